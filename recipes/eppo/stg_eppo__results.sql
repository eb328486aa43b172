with loads as (

    select
        *,
        max(results_last_updated) over (partition by experiment_id) as latest_load
    from {{ source('eppo', 'calculated_metrics') }}

),

-- Eppo's intervals are sequential by default, so the error comes from the z-score.
-- A CUPED lift goes only with its own z-score.
results as (

    select
        *,
        cuped_percent_change is not null and cuped_z_score is not null as has_cuped
    from loads
    where results_last_updated = latest_load

),

experiments as (

    select * from {{ source('eppo', 'experiments') }}

),

metrics as (

    select * from {{ source('eppo', 'experiment_metrics') }}

)

select
    results.experiment_id,
    experiments.name as experiment_name,
    results.variant_key as variant,
    results.is_control,
    results.metric_name as metric,
    results.coverage,
    experiments.end_date,
    metrics.higher_is_better,
    -- A Bayesian estimate has been shrunk already, so it is withheld.
    case
        when not experiments.is_bayesian
            then case when results.has_cuped then results.cuped_percent_change else results.percent_change end
    end as lift,
    case when results.has_cuped then results.cuped_z_score else results.z_score end as z_score,
    results.variant_key = nullif(experiments.winning_variant_key, '') as shipped,
    coalesce(metrics.metric_role = 'primary', false) as is_target
from results
left join experiments on results.experiment_id = experiments.id
left join metrics on results.experiment_id = metrics.experiment_id and results.metric_name = metrics.metric_name
