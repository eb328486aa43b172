{% set selected = text_literal(setting('model')) %}

with cohorts as (

    select
        *,
        {{ fit_key('cohorts', selected) }} as fit_key,
        {{ fit_key('cohorts', selected, 'true') }} as rollup_fit_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }} as cohorts

),

fitted as (

    select distinct fit_key from {{ ref('cumulative_impact', 'int_cumulative_impact__result_fits') }}

),

-- Numbers that overflow leave a fit without rows.
failures as (

    select cohorts.cohort_key as total_key
    from cohorts
    left join fitted on cohorts.fit_key = fitted.fit_key
    where fitted.fit_key is null

    union all

    select distinct cohorts.rollup_key as total_key
    from cohorts
    left join fitted on cohorts.rollup_fit_key = fitted.fit_key
    where fitted.fit_key is null

),

groupings as (

    select distinct
        grouped_by,
        rollup_group_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__groups') }}

),

headline as (

    select case when {{ dbt.bool_or("grouped_by = 'category'") }} then 'category' else 'overall' end as grouped_by
    from groupings

),

-- A roll-up holds the same results as the pooled cohort, so it has its counts.
totals as (

    select
        cohort_key,
        cohort_key as total_key,
        grouped_by,
        false as is_rollup
    from cohorts

    union all

    select
        cohorts.cohort_key,
        cohorts.cohort_key + groupings.rollup_group_key as total_key,
        groupings.grouped_by,
        true as is_rollup
    from cohorts
    cross join groupings
    where cohorts.grouped_by = 'overall' and groupings.grouped_by <> 'overall'

)

select
    totals.total_key,
    totals.cohort_key,
    {{ text_key('totals.total_key') }} as cohort_id,
    totals.{{ 'cohort_key' if has_one_ledger() else 'total_key' }} as steps_key,
    cohorts.fit_key,
    cohorts.metric_key,
    cohorts.group_key,
    cohorts.metric,
    cohorts.lift_type,
    cohorts.higher_is_better,
    cohorts.time_frame,
    cohorts.time_frame_type,
    cohorts.time_frame_start,
    cohorts.time_frame_end,
    totals.grouped_by,
    cohorts.group_name,
    totals.is_rollup,
    case
        when cohorts.input_status = 'ok' and failures.total_key is not null then 'fit_failed'
        else cohorts.input_status
    end as status,
    case
        when cohorts.input_status <> 'ok' then cohorts.status_detail
        when failures.total_key is not null
            then 'These numbers are too extreme to fit. Look for a lift or an error that is far from the rest.'
    end as status_detail,
    cohorts.experiments_run,
    cohorts.experiments_eligible,
    cohorts.results,
    cohorts.results_excluded,
    cohorts.launches_lost,
    cohorts.coverages_lost,
    unmeasured.launches_not_measured,
    cohorts.shipped_in_input,
    cohorts.shipped_in_local,
    cohorts.shipped_in_global,
    cohorts.observed_win_rate,
    totals.grouped_by = headline.grouped_by and cohorts.group_name = '(all)' as is_headline
from totals
cross join headline
inner join cohorts on totals.cohort_key = cohorts.cohort_key
inner join {{ ref('cumulative_impact', 'int_cumulative_impact__unmeasured') }} as unmeasured
    on totals.cohort_key = unmeasured.cohort_key
left join failures on totals.total_key = failures.total_key
