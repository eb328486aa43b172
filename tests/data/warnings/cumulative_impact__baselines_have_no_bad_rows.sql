-- depends_on: {{ ref('cumulative_impact', 'cumulative_impact__earnings') }}
{{ config(severity='warn') }}

{% call if_all_are_built() %}

    select baselines.*
    from {{ ref('cumulative_impact', 'int_cumulative_impact__baselines') }} as baselines
    where
        baselines.problem is not null
        or lower(baselines.metric) not in (
            select lower(metrics.metric) from {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }} as metrics
        )

{% endcall %}
