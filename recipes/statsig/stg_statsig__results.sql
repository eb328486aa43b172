-- A metric is a name and a type together.
with loads as (

    select
        *,
        max(ds) over (partition by experimentname, metricname, metrictype, testgroupname) as latest_load
    from {{ source('statsig', 'statsig_daily_results') }}

),

-- The lift comes from the absolute figures, as the unit of relativeDelta is not documented.
-- Sequential intervals and p-values have columns of their own, which are left alone.
results as (

    select
        *,
        min(metrictype) over (partition by lower(metricname))
        <> max(metrictype) over (partition by lower(metricname)) as shares_name,
        min(metrictype) over (partition by experimentname, metricname)
        <> max(metrictype) over (partition by experimentname, metricname) as shares_name_in_experiment,
        cast(absolutedeltapvalue as double) as p_value,
        case when controlmean > 0 then cast(absolutedelta as double) / controlmean end as lift,
        coalesce(cast(relativedeltaci as double) * absolutedelta / nullif(relativedelta, 0), absolutedeltaci)
        / nullif(controlmean, 0) as margin
    from loads
    where ds = latest_load

),

experiments as (

    select * from {{ source('statsig', 'experiments') }}

),

metrics as (

    select
        *,
        count(*) over (partition by experiment_name, metric_name) > 1 as shares_name
    from {{ source('statsig', 'experiment_metrics') }}

),

tags as (

    select * from {{ source('statsig', 'primary_metric_tags') }}

),

tagged as (

    select distinct
        results.experimentname,
        results.metricname,
        results.metrictype
    from results
    inner join tags on results.experimentname = tags.experiment_name and array_contains(results.metrictags, tags.tag)

),

-- The API may spell a type otherwise than the export does, so types are compared only where they must be.
joined as (

    select
        results.*,
        experiments.status,
        experiments.launched_group,
        experiments.analysis,
        cast(coalesce(experiments.decision_time, results.experimentendts) as double) as end_time,
        cast(experiments.confidence_level as double) / 100 as confidence_level,
        cast(experiments.bonferroni_correction as boolean)
        or cast(experiments.benjamini_hochberg as boolean) as is_corrected,
        metrics.metric_name is not null and cast(metrics.is_one_sided as boolean) as is_one_sided,
        coalesce(metrics.metric_role = 'primary', false) or tagged.metricname is not null as is_target
    from results
    left join experiments on results.experimentname = experiments.name
    left join metrics
        on
            results.experimentname = metrics.experiment_name
            and results.metricname = metrics.metric_name
            and (
                results.metrictype = metrics.metric_type
                or not (results.shares_name_in_experiment or metrics.shares_name)
            )
    left join tagged
        on
            results.experimentname = tagged.experimentname
            and results.metricname = tagged.metricname
            and results.metrictype = tagged.metrictype

),

-- A corrected or one-sided interval is not at the stated level. The p-value then gives the error.
estimates as (

    select
        *,
        case when not (is_corrected or is_one_sided) and confidence_level > 0 then margin end as plain_margin,
        -- A Bayesian estimate may have been shrunk already, so it is withheld.
        case when analysis = 'frequentist' then lift end as measured_lift
    from joined

)

select
    experimentname as experiment_id,
    testgroupname as variant,
    case when shares_name then {{ dbt.concat(['metricname', "' ('", 'metrictype', "')'"]) }} else metricname end
        as metric,
    experimentteam as team,
    cast(higherisbetter as boolean) as higher_is_better,
    measured_lift as lift,
    measured_lift - plain_margin as ci_lower,
    measured_lift + plain_margin as ci_upper,
    confidence_level,
    case when is_one_sided then 2 * least(p_value, 1 - p_value) when not is_one_sided then p_value end as p_value,
    case
        when status not in ('setup', 'active', 'assignment_stopped')
            then cast({{ dbt.dateadd('day', 'cast(floor(end_time / 86400000) as int)', "date '1970-01-01'") }} as date)
    end as end_date,
    case
        when launched_group <> '' then testgroupname = launched_group
        when status = 'abandoned' then false
    end as shipped,
    is_target
from estimates
