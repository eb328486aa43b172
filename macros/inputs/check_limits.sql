{# Refuses, before the results are multiplied into cohorts, what would not fit in memory. #}
{% macro check_limits(results) %}
    {% if not execute or flags.WHICH not in ['build', 'run', 'retry'] %}
        {{ return('') }}
    {% endif %}
    {% set query %}
        select
            (select max(size) from (select count(*) as size from {{ results }} where is_eligible group by metric_key) as sizes) as largest
            {% for grouping in groupings() %}
                , (select count(*) from (select distinct metric_key, {{ grouping.key }} from {{ results }}) as pairs) as groups_{{ loop.index }}
            {% endfor %}
    {% endset %}
    {% set counts = run_query(query).rows[0] %}

    {% if (counts[0] or 0) > contract().limits.cohort_results %}
        {{ stop('One metric has ' ~ counts[0] ~ ' eligible results, and a cohort may hold '
            ~ contract().limits.cohort_results ~ '. Check that the input has one row per experiment, variant and metric.') }}
    {% endif %}
    {% for grouping in groupings() %}
        {% if counts[loop.index] > contract().limits.groups_times_metrics %}
            {{ stop('Grouping by `' ~ grouping.name ~ '` makes ' ~ counts[loop.index] ~ ' groups over all metrics, and the limit is '
                ~ contract().limits.groups_times_metrics ~ '. In `' ~ setting_name('groupings') ~ '`, name a column whose values many experiments share.') }}
        {% endif %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}
