-- depends_on: {{ ref('cumulative_impact', 'cumulative_impact__summary') }}
{{ config(severity='warn') }}

{% call if_all_are_built() %}

    select
        metrics.metric,
        metrics.lift_type,
        metrics.has_mixed_directions,
        faults.status,
        faults.status_detail
    from {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }} as metrics
    left join {{ ref('cumulative_impact', 'int_cumulative_impact__metric_faults') }} as faults
        on metrics.metric_key = faults.metric_key
    where metrics.has_mixed_directions or faults.status is not null

{% endcall %}
