{# The two-sided normal critical value of each p-value threshold. Add yours if it is missing. #}
{% set critical_values = {
    0.001: 3.290526731,
    0.005: 2.807033768,
    0.01: 2.575829304,
    0.02: 2.326347874,
    0.025: 2.241402728,
    0.05: 1.959963985,
    0.1: 1.644853627,
    0.2: 1.281551566,
} %}

with loads as (

    select
        *,
        max(date_updated) over (partition by tracking_key) as latest_load
    from {{ source('growthbook', 'results') }}

),

experiments as (

    select * from {{ source('growthbook', 'experiments') }}

),

metrics as (

    select * from {{ source('growthbook', 'experiment_metrics') }}

),

arms as (

    select distinct
        tracking_key,
        metric,
        variation,
        engine,
        cast(users as double) as users,
        cast(mean as double) as mean,
        cast(stddev as double) as stddev,
        cast(percent_change as double) as effect,
        (cast(ci_low as double) + cast(ci_high as double)) / 2 as midpoint,
        (cast(ci_high as double) - cast(ci_low as double)) / 2 as margin
    from loads
    where date_updated = latest_load

),

comparisons as (

    select
        arms.*,
        controls.users as control_users,
        controls.mean as control_mean,
        controls.stddev as control_stddev,
        experiments.name as experiment_name,
        experiments.status,
        experiments.result_status,
        experiments.date_ended,
        experiments.control_variation,
        experiments.released_variation,
        metrics.metric_role,
        cast(metrics.inverse as boolean) as inverse,
        cast(experiments.p_value_threshold as double) as alpha,
        cast(experiments.sequential_tuning_parameter as double) as tuning,
        arms.engine = 'frequentist' and cast(experiments.sequential_testing_enabled as boolean) as is_sequential,
        arms.engine = 'bayesian' and cast(metrics.proper_prior as boolean) as has_prior,
        cast(metrics.prior_mean as double) as prior_mean,
        power(cast(metrics.prior_stddev as double), 2) as prior_variance
    from arms
    left join experiments on arms.tracking_key = experiments.tracking_key
    left join metrics on arms.tracking_key = metrics.tracking_key and arms.metric = metrics.metric
    left join arms as controls
        on
            arms.tracking_key = controls.tracking_key
            and arms.metric = controls.metric
            and experiments.control_variation = controls.variation

),

-- This is n times rho squared, in the confidence sequence of Waudby-Smith et al. that GrowthBook uses.
sequences as (

    select
        *,
        case
            when alpha > 0 and alpha < 1 and tuning > 0 and users > 0
                then (users + control_users) * (ln(1 - 2 * ln(alpha)) - 2 * ln(alpha)) / tuning
        end as information
    from comparisons

),

-- Under CUPED `mean` is unadjusted and `stddev` is adjusted, so the error comes from the effect's own
-- interval. The API writes a missing or infinite bound as 0, which leaves it empty or lopsided.
intervals as (

    select
        *,
        case when margin > 0 and abs(midpoint - effect) < 0.01 * margin then margin end
        / case
            when is_sequential then sqrt(2 * (information + 1) * ln(sqrt(information + 1) / alpha) / information)
            {% for threshold, critical_value in critical_values.items() %}
                when not is_sequential and abs(alpha - {{ threshold }}) < 1e-6 then {{ critical_value }}
            {% endfor %}
        end as effect_error
    from sequences

),

-- A proper prior has shrunk the effect already. Undoing the normal update gives back what was measured.
weights as (

    select
        *,
        case
            when engine in ('frequentist', 'bayesian') and not has_prior then 1
            when has_prior and prior_variance > power(effect_error, 2) then 1 - power(effect_error, 2) / prior_variance
        end as data_weight
    from intervals

),

estimates as (

    select
        *,
        case when has_prior then prior_mean + (effect - prior_mean) / data_weight else effect * data_weight end as lift,
        effect_error / sqrt(data_weight) as standard_error
    from weights

)

select
    cast(tracking_key as {{ dbt.type_string() }}) as experiment_id,
    experiment_name,
    variation as variant,
    metric,
    lift,
    case when lift is not null then standard_error end as standard_error,
    -- The arms only say how much noise the variants share. They must not stand in for a missing error.
    case when lift is not null and standard_error is not null then control_mean end as control_mean,
    control_users as control_n,
    power(control_stddev, 2) as control_variance,
    users as variant_n,
    mean as variant_mean,
    power(stddev, 2) as variant_variance,
    variation = control_variation as is_control,
    case when status = 'stopped' then try_cast(date_ended as date) end as end_date,
    case
        when status = 'stopped' and released_variation <> '' then variation = released_variation
        when status = 'stopped' and result_status in ('inconclusive', 'dnf', 'lost') then false
    end as shipped,
    coalesce(metric_role = 'goal', false) as is_target,
    not inverse as higher_is_better
from estimates
