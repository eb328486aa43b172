{{ config(materialized='view') }}

with results as (

    select * from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}

),

-- A relative lift has no meaning, and would change sign, unless the control's mean is positive.
arms as (

    select
        *,
        case when lift_type = 'absolute' then 1 when control_mean > 0 then control_mean end as baseline,
        case when control_n > 0 and control_variance >= 0 then control_variance / control_n end as control_noise,
        case when variant_n > 0 and variant_variance >= 0 then variant_variance / variant_n end as variant_noise
    from results

),

-- For a relative lift, this is the delta method.
arm_estimates as (

    select
        *,
        (variant_mean - control_mean) / baseline as arm_lift,
        case
            when lift_type = 'absolute' then control_noise
            else control_noise * (variant_mean / baseline) * (variant_mean / baseline)
        end as control_term
    from arms

),

lifts as (

    select
        *,
        coalesce(lift, {{ finite('arm_lift') }}) as measured_lift,
        sqrt(variant_noise + control_term) / baseline as arm_error
    from arm_estimates

),

candidates as (

    select
        *,
        standard_error as error_from_standard_error,
        abs(measured_lift / nullif(z_score, 0)) as error_from_z_score,
        -- Rounding aside, a lift that the means do not give was made another way, as by CUPED.
        case
            when abs(measured_lift - arm_lift) <= 0.1 * arm_error + 0.01 * abs(arm_lift) then arm_error
        end as error_from_arms,
        -- Bounds that miss the lift are in another unit, or belong to another estimate.
        case
            when measured_lift between ci_lower and ci_upper
                then (ci_upper - ci_lower) / 2 / {{ two_sided_z('(1 - confidence_level)') }}
        end as error_from_interval,
        abs(measured_lift) / {{ two_sided_z('p_value') }} as error_from_p_value
    from lifts

),

{% set sources = ['standard_error', 'z_score', 'arms', 'interval', 'p_value'] %}

measurements as (

    select
        *,
        coalesce(
            {% for source in sources %}
                case
                    when error_from_{{ source }} > 0 then {{ finite('error_from_' ~ source) }}
                end{{ ',' if not loop.last }}
            {% endfor %}
        ) as measured_error
    from candidates

),

problems as (

    select
        *,
        case
            when measured_lift is not null and measured_error is not null
                then case when lift_type = 'relative' and measured_lift <= -1 then 'impossible_relative_lift' end
            when lift_type = 'relative' and control_mean <= 0 then 'control_mean_not_positive'
            when measured_lift is null then 'missing_lift'
            when arm_error > 0 and error_from_arms is null then 'lift_disagrees_with_arms'
            else 'no_usable_standard_error'
        end as problem
    from measurements

)

select
    row_key,
    result_key,
    metric_key,
    experiment_key,
    experiment_id,
    variant,
    metric,
    lift_type,
    {% for grouping in groupings() %}
        {{ grouping.value }},
        {{ grouping.key }},
    {% endfor %}
    end_date,
    rolled_back_date,
    updated_at,
    shipped,
    is_control,
    is_target,
    higher_is_better,
    measured_lift as lift,
    measured_error as standard_error,
    {{ finite('control_term / nullif(control_term + variant_noise, 0)') }} as control_share,
    coverage,
    planned_mde,
    category,
    experiment_name,
    experiment_url,
    unreadable_coverage,
    coalesce('invalid_' || unreadable_column, problem) as value_problem,
    case
        when unreadable_column is not null then unreadable_value
        when problem = 'impossible_relative_lift' then cast(measured_lift as string)
        when problem = 'control_mean_not_positive' then cast(control_mean as string)
        when problem = 'lift_disagrees_with_arms' then cast(lift as string)
        when problem = 'no_usable_standard_error'
            then coalesce(unreadable_uncertainty, cast(coalesce(standard_error, z_score, p_value, ci_lower) as string))
    end as value_problem_detail
from problems
