{% test no_value_under_minimum(model, values, size=none) %}

select cohort_id
from {{ model }}
where
    coalesce({{ values | join(', ') }}, null) is not null
    and (
        {% if size %} {{ size }} < 5 or {% endif %}
        cohort_id in (
            select totals.cohort_id
            from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }} as totals
            cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
            where totals.experiments_eligible < greatest(5, settings.min_experiments)
        )
    )

{% endtest %}
