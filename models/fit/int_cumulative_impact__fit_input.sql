{{ config(materialized='view') }}

{% if has_one_ledger() %}

    {% set deciders = ref('cumulative_impact', 'int_cumulative_impact__deciders') %}
    {% set has_own_prior = '(metrics.has_two_priors and not results.is_target)' %}

    with deciding_metrics as (

        select distinct deciding_metric_key from {{ deciders }}

    )

    select
        results.metric_key + {{ all_time_frame_key() }} as fit_key,
        true as is_all_time,
        {{ has_own_prior }} as has_own_prior,
        deciding_metrics.deciding_metric_key is not null and not {{ has_own_prior }} as decides,
        results.is_launch as shipped,
        {{ fit_columns('results', 'metrics', 'deciders') }}
    from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }} as results
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }} as metrics
        on results.metric_key = metrics.metric_key
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__metric_faults') }} as faults
        on results.metric_key = faults.metric_key
    left join {{ deciders }} as deciders on results.result_key = deciders.result_key
    left join deciding_metrics on results.metric_key = deciding_metrics.deciding_metric_key
    cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
    where results.is_eligible and faults.status is null and metrics.experiments_eligible >= settings.min_experiments

{% else %}

    select
        members.cohort_key as fit_key,
        cohorts.time_frame_type = 'all_time' as is_all_time,
        false as has_own_prior,
        members.shipped,
        {{ fit_columns('members', 'cohorts') }}
    from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }} as members
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }} as cohorts
        on members.cohort_key = cohorts.cohort_key
    where members.is_eligible and cohorts.input_status = 'ok'

{% endif %}
