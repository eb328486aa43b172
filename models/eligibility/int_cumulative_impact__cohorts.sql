with metrics as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }}

),

frames as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__time_frames') }}

),

cohort_groups as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__groups') }}

),

settings as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

),

-- Arms share a control, so five arms of one test are still one piece of evidence.
experiments as (

    select
        metric_key,
        frame_key,
        group_key,
        experiment_key,
        count(*) filter (where not is_eligible) as results_excluded,
        bool_or(is_eligible) as is_eligible,
        bool_or(shipped) as was_shipped,
        bool_or(shipped and is_eligible) as is_in_local,
        bool_or(shipped and is_eligible and coverage is not null) as is_in_global,
        max(case when is_eligible and {{ is_win(1, 'lift', 'standard_error') }} then 1 else 0 end) as has_rise,
        max(case when is_eligible and {{ is_win(-1, 'lift', 'standard_error') }} then 1 else 0 end) as has_fall
    from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    group by metric_key, frame_key, group_key, experiment_key

    union all

    -- A metric with no recent results still has a row that says so.
    select
        metrics.metric_key,
        frames.frame_key,
        0 as group_key,
        null as experiment_key,
        0 as results_excluded,
        false as is_eligible,
        false as was_shipped,
        false as is_in_local,
        false as is_in_global,
        0 as has_rise,
        0 as has_fall
    from metrics
    cross join frames
    where frames.time_frame_type in ('all_time', 'trailing', 'custom')

),

sizes as (

    select
        metric_key + frame_key + group_key as cohort_key,
        metric_key,
        frame_key,
        group_key,
        count(experiment_key) as experiments_run,
        count(*) filter (where is_eligible) as experiments_eligible,
        count(*) filter (where was_shipped) as shipped_in_input,
        count(*) filter (where is_in_local) as shipped_in_local,
        count(*) filter (where is_in_global) as shipped_in_global,
        cast(sum(results_excluded) as bigint) as results_excluded,
        cast(sum(has_rise) as bigint) as experiments_risen,
        cast(sum(has_fall) as bigint) as experiments_fallen
    from experiments
    group by metric_key, frame_key, group_key

)

select
    sizes.*,
    {{ text_key('sizes.cohort_key') }} as cohort_id,
    sizes.metric_key + {{ all_time_frame_key() }} as all_time_key,
    sizes.metric_key + sizes.frame_key as pooled_key,
    sizes.metric_key + sizes.frame_key + cohort_groups.rollup_group_key as rollup_key,
    metrics.metric,
    metrics.lift_type,
    metrics.higher_is_better,
    frames.time_frame,
    frames.time_frame_type,
    coalesce(frames.time_frame_start, metrics.first_end_date) as time_frame_start,
    frames.time_frame_end,
    cohort_groups.grouped_by,
    cohort_groups.group_name,
    {{ input_status('metrics', 'sizes.experiments_eligible') }} as input_status,
    -- Fitted alone, a small group's spread is too unsteady for the programme's total to rest on.
    sizes.experiments_eligible >= greatest(settings.min_experiments, settings.min_group_experiments) as stands_alone,
    case when metrics.higher_is_better then sizes.experiments_risen else sizes.experiments_fallen end
    * 1e0 / nullif(sizes.experiments_eligible, 0) as observed_win_rate
from sizes
cross join settings
inner join metrics on sizes.metric_key = metrics.metric_key
inner join frames on sizes.frame_key = frames.frame_key
inner join cohort_groups on sizes.group_key = cohort_groups.group_key
