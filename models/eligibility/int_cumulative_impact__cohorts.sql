with metrics as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }}

),

faults as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__metric_faults') }}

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
        {{ count_if('is_eligible') }} as results,
        {{ count_if('not is_eligible and not is_only_watched') }} as results_excluded,
        {{ count_if('is_lost') }} as results_lost,
        count(distinct lost_launch_key) as launches_lost,
        {{ count_if('shipped and has_invalid_coverage') }} as coverages_lost,
        {{ dbt.bool_or('not is_only_watched') }} as was_run,
        {{ dbt.bool_or('is_eligible') }} as is_eligible,
        {{ dbt.bool_or('is_eligible and is_target') }} as is_target,
        {{ dbt.bool_or('shipped') }} as was_shipped,
        {{ dbt.bool_or('shipped and is_eligible') }} as is_in_local,
        {{ dbt.bool_or('shipped and is_eligible and coverage is not null') }} as is_in_global,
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
        0 as results,
        0 as results_excluded,
        0 as results_lost,
        0 as launches_lost,
        0 as coverages_lost,
        false as was_run,
        false as is_eligible,
        false as is_target,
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
        count(case when was_run then experiment_key end) as experiments_run,
        {{ count_if('is_target') }} as experiments_targeted,
        {{ count_if('experiment_key is not null and not was_run') }} as experiments_watched,
        {{ count_if('is_eligible') }} as experiments_eligible,
        {{ count_if('was_shipped') }} as shipped_in_input,
        {{ count_if('is_in_local') }} as shipped_in_local,
        {{ count_if('is_in_global') }} as shipped_in_global,
        {% for name in ['results', 'results_excluded', 'results_lost', 'launches_lost', 'coverages_lost'] %}
            cast(sum({{ name }}) as {{ dbt.type_bigint() }}) as {{ name }},
        {% endfor %}
        cast(sum(has_rise) as {{ dbt.type_bigint() }}) as experiments_risen,
        cast(sum(has_fall) as {{ dbt.type_bigint() }}) as experiments_fallen
    from experiments
    group by metric_key, frame_key, group_key

),

judged as (

    select
        sizes.*,
        faults.status_detail as metric_detail,
        faults.commonest_fault,
        case
            when faults.status is not null then faults.status
            when {{ is_incomplete('sizes') }} then 'incomplete_input'
            when sizes.experiments_eligible < settings.min_experiments then 'too_few_experiments'
            else 'ok'
        end as input_status
    from sizes
    cross join settings
    left join faults on sizes.metric_key = faults.metric_key

)

select
    {% for name in [
        'cohort_key', 'metric_key', 'frame_key', 'group_key', 'experiments_run', 'experiments_eligible', 'results',
        'experiments_targeted',
        'results_excluded', 'shipped_in_input', 'shipped_in_local', 'shipped_in_global', 'launches_lost',
        'coverages_lost', 'input_status',
    ] %}
        sizes.{{ name }},
    {% endfor %}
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
    case
        when sizes.metric_detail is not null then sizes.metric_detail
        when sizes.input_status = 'incomplete_input'
            then {{ losses("this slice's", 'sizes.') }} || sizes.commonest_fault
        when sizes.input_status = 'too_few_experiments'
            then
                {{ sentence(
                    'A total takes <settings.min_experiments> usable experiments, and there are <sizes.experiments_eligible> here. '
                ) }}
                || case
                    when sizes.experiments_watched > 0 then 'Only the model auto counts results that are not targets.'
                    when metrics.experiments_eligible < settings.min_experiments
                        then 'Load older results, if you have any.'
                    when frames.time_frame_type = 'all_time' then 'Look at a wider group.'
                    when sizes.group_key = 0 then 'Look at a longer time frame.'
                    else 'Look at a longer time frame or a wider group.'
                end
    end as status_detail,
    -- Fitted alone, a small group's spread is too unsteady for the programme's total to rest on.
    sizes.input_status = 'ok'
    and sizes.experiments_targeted >= greatest(settings.min_experiments, settings.min_group_experiments)
        as stands_alone,
    case when metrics.higher_is_better then sizes.experiments_risen else sizes.experiments_fallen end
    * {{ as_double(1) }} / nullif(sizes.experiments_eligible, 0) as observed_win_rate
from judged as sizes
cross join settings
inner join metrics on sizes.metric_key = metrics.metric_key
inner join frames on sizes.frame_key = frames.frame_key
inner join cohort_groups on sizes.group_key = cohort_groups.group_key
