with results as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
    where is_attempt

),

launches as (

    select distinct
        experiment_key,
        arm
    from results
    where is_launch

),

-- A row that says the launch's arm did not ship is taken at its word. An earlier run's is not.
measured as (

    select distinct
        results.metric_key,
        results.experiment_key
    from results
    inner join launches on results.experiment_key = launches.experiment_key
    where results.shipped or (results.arm = launches.arm and results.change_id is null)

),

slices as (

    select distinct
        frame_key + group_key as slice_key,
        experiment_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    where shipped

),

counts as (

    select
        measured.metric_key + slices.slice_key as cohort_key,
        count(*) as launches
    from slices
    inner join measured on slices.experiment_key = measured.experiment_key
    group by measured.metric_key + slices.slice_key

),

totals as (

    select
        slice_key,
        count(experiment_key) as launches
    from slices
    group by slice_key

)

select
    cohorts.cohort_key,
    coalesce(totals.launches, 0) - coalesce(counts.launches, 0) as launches_not_measured
from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }} as cohorts
left join totals on cohorts.frame_key + cohorts.group_key = totals.slice_key
left join counts on cohorts.cohort_key = counts.cohort_key
