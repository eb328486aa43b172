with loads as (

    select
        *,
        max(loaded_at) over (partition by tracking_key) as latest_load
    from {{ source('growthbook', 'results') }}

),

-- percentChange and its bounds may be Bayesian or sequential, and the export does not say.
-- The arms' own statistics are neither, so the package derives the lift and its error from them.
arms as (

    select distinct
        tracking_key,
        metric,
        variation,
        users as n,
        peruservalue as mean,
        power(peruservaluestddev, 2) as variance
    from loads
    where loaded_at = latest_load

),

experiments as (

    select * from {{ source('growthbook', 'experiments') }}

),

metrics as (

    select * from {{ source('growthbook', 'experiment_metrics') }}

)

select
    arms.tracking_key as experiment_id,
    experiments.name as experiment_name,
    arms.variation as variant,
    arms.metric,
    controls.n as control_n,
    controls.mean as control_mean,
    controls.variance as control_variance,
    arms.n as variant_n,
    arms.mean as variant_mean,
    arms.variance as variant_variance,
    arms.variation = experiments.control_variation as is_control,
    case when experiments.status = 'stopped' then experiments.date_ended end as end_date,
    case when experiments.status = 'stopped' then arms.variation = nullif(experiments.released_variation, '') end
        as shipped,
    coalesce(metrics.metric_role = 'goal', false) as is_target,
    not metrics.inverse as higher_is_better
from arms
left join experiments on arms.tracking_key = experiments.tracking_key
left join metrics on arms.tracking_key = metrics.tracking_key and arms.metric = metrics.metric
left join arms as controls
    on
        arms.tracking_key = controls.tracking_key
        and arms.metric = controls.metric
        and experiments.control_variation = controls.variation
