with results as (

    select
        *,
        lower(metric) as metric_name,
        metric as spelling
    from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
    where is_attempt

),

names as (

    {{ usual_spellings('results', 'metric_name') }}

),

directions as (

    select
        metric_name,
        {{ count_if('is_eligible and higher_is_better') }} as votes_higher,
        {{ count_if('is_eligible and not higher_is_better') }} as votes_lower
    from results
    group by metric_name

),

metrics as (

    select
        metric_key,
        metric_name,
        lift_type,
        min(case when is_eligible then end_date end) as first_end_date,
        count(distinct case when is_eligible then experiment_key end) as experiments_eligible,
        count(distinct case when is_eligible and is_target then experiment_key end) as experiments_targeted,
        count(distinct case when is_eligible and not is_target then experiment_key end) as experiments_watched
    from results
    group by metric_key, metric_name, lift_type

)

select
    metrics.metric_key,
    names.spelling as metric,
    metrics.lift_type,
    metrics.first_end_date,
    metrics.experiments_eligible,
    -- A handful of results could not support a prior of their own.
    least(metrics.experiments_targeted, metrics.experiments_watched) >= {{ contract().settings.min_experiments.least }}
        as has_two_priors,
    directions.votes_higher >= directions.votes_lower as higher_is_better,
    directions.votes_higher > 0 and directions.votes_lower > 0 as has_mixed_directions
from metrics
inner join names on metrics.metric_name = names.metric_name
inner join directions on metrics.metric_name = directions.metric_name
