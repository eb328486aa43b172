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

{% set of_results = {
    'results': 'is_eligible',
    'results_excluded': 'not is_eligible and not is_only_watched',
    'results_lost': 'is_lost',
    'coverages_lost': 'shipped and has_invalid_coverage',
} %}
{% set of_experiments = {
    'experiments_listed': 'members.experiment_key is not null',
    'experiments_run': 'members.experiment_key is not null and not is_only_watched',
    'experiments_eligible': 'is_eligible',
    'experiments_targeted': 'is_eligible and is_target',
    'launches_lost': 'lost_launch_key is not null',
    'shipped_in_input': 'shipped',
    'shipped_in_local': 'shipped and is_eligible',
    'shipped_in_global': 'shipped and is_eligible and coverage is not null',
    'experiments_risen': 'is_eligible and ' ~ is_win(1, 'lift', 'standard_error'),
    'experiments_fallen': 'is_eligible and ' ~ is_win(-1, 'lift', 'standard_error'),
} %}

several_arms as (

    select
        metric_key,
        experiment_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
    where is_attempt
    group by metric_key, experiment_key
    having count(*) > 1

),

-- Arms share a control, so five arms of one test are still one piece of evidence.
-- Lone results are counted together, under a null key, which is far quicker.
counts as (

    select
        {% for name, holds in dict(of_results, **of_experiments).items() %}
            {{ count_if(holds) }} as {{ name }},
        {% endfor %}
        members.metric_key,
        members.frame_key,
        members.group_key,
        several_arms.experiment_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }} as members
    left join several_arms
        on members.metric_key = several_arms.metric_key and members.experiment_key = several_arms.experiment_key
    group by members.metric_key, members.frame_key, members.group_key, several_arms.experiment_key

    union all

    -- A metric with no recent results still has a row that says so.
    select
        {% for name in dict(of_results, **of_experiments) %}
            0 as {{ name }},
        {% endfor %}
        metrics.metric_key,
        frames.frame_key,
        0 as group_key,
        null as experiment_key
    from metrics
    cross join frames
    where frames.time_frame_type in ('all_time', 'trailing', 'custom')

),

sizes as (

    select
        {% for name in of_results %}
            cast(sum({{ name }}) as {{ dbt.type_bigint() }}) as {{ name }},
        {% endfor %}
        {% for name in of_experiments %}
            cast(
                sum(case when experiment_key is null then {{ name }} else least({{ name }}, 1) end)
                as {{ dbt.type_bigint() }}
            ) as {{ name }},
        {% endfor %}
        metric_key + frame_key + group_key as cohort_key,
        metric_key,
        frame_key,
        group_key
    from counts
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
                    when sizes.experiments_listed > sizes.experiments_run
                        then 'Only the model auto counts results that are not targets.'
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
