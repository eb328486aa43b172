{{ config(enabled=builds_marts('diagnostics'), materialized='view') }}

with members as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    where is_eligible and is_target and frame_key = {{ all_time_frame_key() }}

),

cohorts as (

    select cohorts.*
    from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }} as cohorts
    cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
    where cohorts.input_status = 'ok' and cohorts.experiments_targeted >= settings.min_experiments

)

{% if has_one_ledger() %}

    -- The other models read no more than this.
    select
        members.cohort_key as fit_key,
        members.result_key,
        members.shipped,
        members.lift,
        members.standard_error
    from members
    inner join cohorts on members.cohort_key = cohorts.cohort_key

{% else %}

    {% set deciders = ref('cumulative_impact', 'int_cumulative_impact__deciders') %}

    select
        members.cohort_key as fit_key,
        members.cohort_key = cohorts.all_time_key as is_pooled,
        false as has_own_prior,
        members.cohort_key = cohorts.all_time_key and deciding_metrics.deciding_metric_key is not null as decides,
        members.shipped,
        {{ fit_columns('members', 'cohorts', 'deciders') }}
    from members
    inner join cohorts on members.cohort_key = cohorts.cohort_key
    left join {{ deciders }} as deciders on members.result_key = deciders.result_key
    left join (select distinct deciding_metric_key from {{ deciders }}) as deciding_metrics
        on members.metric_key = deciding_metrics.deciding_metric_key

{% endif %}
