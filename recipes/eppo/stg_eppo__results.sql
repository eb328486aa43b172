with loads as (

    select
        *,
        max(results_last_updated) over (partition by experiment_id) as latest_load
    from {{ source('eppo', 'calculated_metrics') }}

),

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
    cast(results.experiment_id as {{ dbt.type_string() }}) as experiment_id,
    experiments.name as experiment_name,
    cast(results.variant_key as {{ dbt.type_string() }}) as variant,
    cast(results.is_control as boolean) as is_control,
    results.metric_name as metric,
    -- Eppo's coverage counts the enrolled users, and a launch reaches all the eligible ones.
    cast(results.coverage as double) / nullif(cast(experiments.traffic_allocation as double), 0) as coverage,
    try_cast(experiments.end_date as date) as end_date,
    cast(metrics.higher_is_better as boolean) as higher_is_better,
    -- A Bayesian estimate has been shrunk already, so it is withheld.
    case
        when cast(experiments.is_bayesian as boolean) is not false then null
        when results.has_cuped then cast(results.cuped_percent_change as double)
        else cast(results.percent_change as double)
    end as lift,
    -- Eppo's documentation leaves open whether a sequential z-score is the lift over its standard error.
    case
        when
            cast(experiments.is_sequential as boolean) is not false
            and not cast('{{ var("eppo_sequential_z_scores_checked", false) }}' as boolean)
            then null
        when results.has_cuped then cast(results.cuped_z_score as double)
        else cast(results.z_score as double)
    end as z_score,
    results.variant_key = nullif(experiments.winning_variant_key, '') as shipped,
    coalesce(metrics.metric_role = 'primary', false) as is_target
from results
left join experiments on results.experiment_id = experiments.id
left join metrics on results.experiment_id = metrics.experiment_id and results.metric_name = metrics.metric_name
