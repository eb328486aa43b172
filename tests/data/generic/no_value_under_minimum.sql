{% test no_value_under_minimum(model, values, size=none) %}
{% call cumulative_impact.if_all_are_built() %}

select cohort_id
from {{ model }}
where
    ({{ values | join(' is not null or ') }} is not null)
    and (
        {% if size %} {{ size }} < 5 or {% endif %}
        cohort_id in (
            select totals.cohort_id
            from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }} as totals
            cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
            where totals.experiments_eligible < greatest(5, settings.min_experiments)
        )
    )

{% endcall %}
{% endtest %}
