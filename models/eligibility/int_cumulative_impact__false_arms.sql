-- Any one arm can look like these by chance, so only a habit across five experiments counts.
with results as (

    select
        measurements.row_key,
        measurements.result_key,
        measurements.metric_key,
        measurements.experiment_key,
        measurements.lift,
        lower(measurements.variant) as arm,
        coalesce(measurements.lift = 0, measurements.value_problem = 'missing_lift', false) as has_no_lift
    from {{ ref('cumulative_impact', 'int_cumulative_impact__measurements') }} as measurements
    left join {{ ref('cumulative_impact', 'int_cumulative_impact__copies') }} as copies
        on measurements.row_key = copies.row_key
    where
        not measurements.is_control
        and measurements.experiment_id is not null
        and coalesce(copies.standing, 'current') = 'current'

),

experiments as (

    select
        metric_key,
        experiment_key,
        {{ count_if('lift = 0') }} = 1 as has_one_zero,
        -- B against A, turned round, is -x or, as a ratio, 1 / (1 + x) - 1.
        max(lift) > 0
        and least(abs(max(lift) + min(lift)), abs((1 + max(lift)) * (1 + min(lift)) - 1)) <= 0.05 * max(lift)
            as is_mirrored
    from results
    group by metric_key, experiment_key
    having min(result_key) <> max(result_key)

),

habits as (

    select
        metric_key,
        {{ count_if('has_one_zero') }} >= 0.9 * count(*) as lists_baselines,
        {{ count_if('is_mirrored') }} >= 0.8 * count(*) as lists_both_ways
    from experiments
    group by metric_key
    having count(*) >= 5

),

arms as (

    select
        results.*,
        habits.lists_baselines and experiments.has_one_zero and results.lift = 0 as is_lone_zero,
        habits.lists_both_ways as is_mirrored
    from results
    inner join experiments
        on results.metric_key = experiments.metric_key and results.experiment_key = experiments.experiment_key
    inner join habits on results.metric_key = habits.metric_key

),

baseline_names as (

    select
        metric_key,
        arm
    from arms
    group by metric_key, arm
    having count(*) >= 5 and {{ count_if('has_no_lift') }} = count(*)

)

select
    arms.row_key,
    case when baseline_names.arm is not null or arms.is_lone_zero then 'control' else 'mirrored_pair' end as arm_reason
from arms
left join baseline_names on arms.metric_key = baseline_names.metric_key and arms.arm = baseline_names.arm
where baseline_names.arm is not null or arms.is_lone_zero or arms.is_mirrored
