{# What the Python models read of a result, of its metric, and of the result that decided it. #}
{% macro fit_columns(results, metrics, deciders=none) %}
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
    {% if deciders %}
        coalesce({{ deciders }}.deciding_key, 0) as deciding_key,
        coalesce({{ deciders }}.deciding_metric_key, 0) as deciding_metric,
    {% endif %}
    {{ metrics }}.higher_is_better,
    {{ metrics }}.lift_type = 'relative' as is_relative
{% endmacro %}
