-- How well a z-score predicts a launch is their correlation. Past 4, a z-score adds nothing.
with results as (

    select
        result_key,
        metric_key,
        experiment_key,
        arm,
        is_target,
        case when shipped then {{ as_double(1) }} when not shipped then {{ as_double(0) }} end as shipped,
        greatest(least(lift / standard_error, 4), -4) as z
    from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
    where is_eligible

),

rivals as (

    select
        experiment_key,
        arm,
        count(*) as targets
    from results
    where is_target
    group by experiment_key, arm

),

metrics as (

    select
        results.metric_key,
        count(*) as decisions,
        avg(rivals.targets * {{ as_double(1) }}) as targets,
        {{ correlation_size('results.z', 'results.shipped') }} as skill
    from results
    inner join rivals on results.experiment_key = rivals.experiment_key and results.arm = rivals.arm
    where results.is_target and results.shipped is not null
    group by results.metric_key

),

-- A t-test, made stricter by the number of metrics that could have done as well by chance.
candidates as (

    select
        results.*,
        row_number() over (
            partition by results.experiment_key, results.arm order by metrics.skill desc, results.metric_key asc
        ) as place
    from results
    inner join metrics on results.metric_key = metrics.metric_key
    where
        results.is_target
        and metrics.skill * metrics.skill * (metrics.decisions - 2)
        > power(2 + sqrt(2 * ln(metrics.targets)), 2) * (1 - metrics.skill * metrics.skill)

),

links as (

    select
        results.*,
        candidates.result_key as deciding_key,
        candidates.metric_key as deciding_metric_key,
        candidates.shipped as deciding_shipped,
        candidates.z as deciding_z
    from results
    inner join candidates on results.experiment_key = candidates.experiment_key and results.arm = candidates.arm
    where candidates.place = 1 and results.metric_key <> candidates.metric_key

),

-- Two metrics must share their launches. And a target that predicts them as well decides for itself.
pairs as (

    select
        metric_key,
        deciding_metric_key,
        is_target
    from links
    where shipped is not null
    group by metric_key, deciding_metric_key, is_target
    having
        count(*) >= 5
        and {{ count_if('shipped = 1 and deciding_shipped = 1') }}
        >= greatest(2, 0.8 * {{ count_if('shipped = 1 or deciding_shipped = 1') }})
        and not coalesce(
            is_target
            and {{ correlation_size('z', 'shipped') }} > {{ correlation_size('deciding_z', 'shipped') }} - 0.01,
            false
        )

)

select
    links.result_key,
    links.deciding_key,
    links.deciding_metric_key
from links
inner join pairs
    on
        links.metric_key = pairs.metric_key
        and links.deciding_metric_key = pairs.deciding_metric_key
        and links.is_target = pairs.is_target
