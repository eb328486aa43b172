{# What the Python models read of a result, and of its metric. #}
{% macro fit_columns(results, metrics) %}
    {{ results }}.result_key,
    {{ results }}.experiment_key,
    {{ results }}.end_date,
    {% for grouping in groupings() %}
        coalesce({{ results }}.{{ grouping.key }}, 0) as {{ grouping.key }},
    {% endfor %}
    {{ results }}.lift,
    {{ results }}.standard_error,
    {{ results }}.control_share,
    {{ results }}.planned_mde,
    coalesce({{ results }}.shipped, false) as shipped,
    coalesce(not {{ results }}.shipped, false) as declined,
    {{ metrics }}.higher_is_better,
    {{ metrics }}.lift_type = 'relative' as is_relative
{% endmacro %}
