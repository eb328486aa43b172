with cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}

),

groupings as (

    select distinct
        grouped_by,
        rollup_group_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__groups') }}

),

headline as (

    select case when bool_or(grouped_by = 'category') then 'category' else 'overall' end as grouped_by
    from groupings

),

-- A roll-up holds the same results as the pooled cohort, so it has its counts and its status.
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
    cohorts.metric_key,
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
    cohorts.status,
    cohorts.experiments_run,
    cohorts.experiments_eligible,
    cohorts.results_excluded,
    cohorts.shipped_in_input,
    cohorts.shipped_in_local,
    cohorts.shipped_in_global,
    totals.grouped_by = headline.grouped_by and cohorts.group_name = '(all)' as is_headline
from totals
cross join headline
inner join cohorts on totals.cohort_key = cohorts.cohort_key
