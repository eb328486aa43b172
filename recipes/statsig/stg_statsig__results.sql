with loads as (

    select
        *,
        max(ds) over (partition by experimentname, metricname, testgroupname) as latest_load
    from {{ source('statsig', 'statsig_daily_results') }}

),

-- The lift comes from the absolute figures, as the unit of relativeDelta is not documented.
-- Sequential intervals and p-values have columns of their own, which are left alone.
results as (

    select
        *,
        case when controlmean > 0 then absolutedelta / controlmean end as lift,
        case
            when controlmean > 0
                then coalesce(relativedeltaci * absolutedelta / nullif(relativedelta, 0), absolutedeltaci) / controlmean
        end as margin
    from loads
    where ds = latest_load

),

experiments as (

    select * from {{ source('statsig', 'experiments') }}

),

metrics as (

    select * from {{ source('statsig', 'experiment_metrics') }}

)

select
    results.experimentname as experiment_id,
    results.testgroupname as variant,
    results.metricname as metric,
    results.experimentteam as team,
    results.higherisbetter as higher_is_better,
    results.absolutedeltapvalue as p_value,
    experiments.confidence_level,
    -- A Bayesian estimate may have been shrunk already, so it is withheld.
    case when experiments.analysis = 'frequentist' then results.lift end as lift,
    -- A Bonferroni interval is wider than its level says. The p-value then gives the error.
    case when not experiments.bonferroni_correction then results.lift - results.margin end as ci_lower,
    case when not experiments.bonferroni_correction then results.lift + results.margin end as ci_upper,
    case
        when experiments.status not in ('setup', 'active', 'assignment_stopped')
            then
                cast('1970-01-01' as date)
                + cast(floor(coalesce(experiments.decision_time, results.experimentendts) / 86400000) as int)
    end as end_date,
    case
        when experiments.launched_group <> '' then results.testgroupname = experiments.launched_group
        when experiments.status = 'abandoned' then false
    end as shipped,
    coalesce(metrics.metric_role = 'primary', false) as is_target
from results
left join experiments on results.experimentname = experiments.name
left join metrics on results.experimentname = metrics.experiment_name and results.metricname = metrics.metric_name
