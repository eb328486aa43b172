{{ config(materialized='view') }}

with results as (

    select * from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}

),

-- Conversions stand for a rate's mean and variance.
rates as (

    select
        {% for side in ['control', 'variant'] %}
            {% set rate = '(' ~ side ~ '_conversions / nullif(' ~ side ~ '_n, 0))' %}
            coalesce({{ side }}_mean, {{ rate }}) as {{ side }}_average,
            coalesce({{ side }}_variance, {{ rate }} * (1 - {{ rate }})) as {{ side }}_spread,
        {% endfor %}
        *
    from results

),

-- A relative lift has no meaning, and would change sign, unless the control's mean is positive.
arms as (

    select
        *,
        case when lift_type = 'absolute' then 1 when control_average > 0 then control_average end as baseline,
        case when control_n > 0 and control_spread >= 0 then control_spread / control_n end as control_noise,
        case when variant_n > 0 and variant_spread >= 0 then variant_spread / variant_n end as variant_noise
    from rates

),

-- For a relative lift, this is the delta method.
arm_estimates as (

    select
        *,
        (variant_average - control_average) / baseline as arm_lift,
        case
            when lift_type = 'absolute' then control_noise
            else control_noise * (variant_average / baseline) * (variant_average / baseline)
        end as control_term
    from arms

),

lifts as (

    select
        *,
        coalesce(lift, {{ finite('arm_lift') }}) as measured_lift,
        sqrt(variant_noise + control_term) / baseline as arm_error,
        -- A one-sided interval leaves all of its alpha in one tail.
        (1 - confidence_level) * case when has_no_lower_bound or has_no_upper_bound then 2 else 1 end as alpha
    from arm_estimates
    {{ computed_once() }}

),

quantiles as (

    select
        *,
        {{ two_sided_z('alpha') }} as confidence_z
    from lifts
    {{ computed_once() }}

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
            when measured_lift between ci_lower and ci_upper then (ci_upper - ci_lower) / 2
            when has_no_upper_bound then measured_lift - ci_lower
            when has_no_lower_bound then ci_upper - measured_lift
        end / confidence_z as error_from_interval,
        abs(margin_of_error) / confidence_z as error_from_margin,
        abs(measured_lift) / {{ two_sided_z('p_value') }} as error_from_p_value
    from quantiles
    {{ computed_once() }}

),

{% set sources = ['standard_error', 'z_score', 'arms', 'interval', 'margin', 'p_value'] %}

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
    {{ computed_once() }}

),

problems as (

    select
        *,
        case
            when measured_lift is not null and measured_error is not null
                then case when lift_type = 'relative' and measured_lift <= -1 then 'impossible_relative_lift' end
            when lift_type = 'relative' and control_average <= 0 then 'control_mean_not_positive'
            when measured_lift is null then 'missing_lift'
            when arm_error > 0 and error_from_arms is null then 'lift_disagrees_with_arms'
            else 'no_usable_standard_error'
        end as problem,
        case
            when unreadable_uncertainty_column in {{ text_list(arm_columns()) }} then unreadable_uncertainty_value
        end as unreadable_arm,
        -- Tests of a difference and of a ratio part ways as a relative lift grows.
        1.15 + case when lift_type = 'relative' then abs(measured_lift) else 0 end as tolerance
    from measurements

)

select
    row_key,
    source_row,
    result_key,
    metric_key,
    experiment_key,
    experiment_id,
    variant,
    metric,
    lift_type,
    segment,
    {% for grouping in groupings() %}
        {{ grouping.value }},
        {{ grouping.key }},
    {% endfor %}
    change_id,
    end_date,
    ship_date,
    rolled_back_date,
    updated_at,
    shipped,
    has_unreadable_decision,
    is_control,
    is_target,
    higher_is_better,
    measured_lift as lift,
    measured_error as standard_error,
    {{ finite('control_term / nullif(control_term + variant_noise, 0)') }} as control_share,
    lift_has_percent_sign or error_from_arms is not null or lift is null as has_known_unit,
    -- These three cannot be given in the wrong unit.
    coalesce(error_from_z_score, error_from_arms, error_from_p_value) is not null as has_unitless_error,
    coalesce(
        {% for source in sources[1:] %}
            case
                when
                    error_from_{{ source }} > 0
                    and error_from_{{ source }} not between measured_error / tolerance and measured_error * tolerance
                    then '{{ source }}'
            end{{ ',' if not loop.last }}
        {% endfor %}
    ) as disagreeing_source,
    coverage,
    planned_mde,
    category,
    experiment_name,
    experiment_url,
    unreadable_coverage,
    coalesce('invalid_' || unreadable_column, problem) as value_problem,
    {% set single = ['standard_error', 'z_score', 'ci_lower', 'margin_of_error', 'p_value'] %}
    case
        when unreadable_column is not null then unreadable_column
        when problem = 'missing_lift' and unreadable_arm is not null then unreadable_uncertainty_column
        when problem = 'control_mean_not_positive' and control_mean is null then 'control_conversions'
        when problem = 'no_usable_standard_error'
            then case
                    when unreadable_uncertainty_column is not null then unreadable_uncertainty_column
                    {% for name in single %}
                        when {{ name }} is not null then '{{ name }}'
                    {% endfor %}
                    else 'uncertainty'
                end
    end as value_problem_column,
    case
        when unreadable_column is not null then unreadable_value
        when problem = 'impossible_relative_lift' then {{ as_text('measured_lift') }}
        when problem = 'control_mean_not_positive' then {{ as_text('control_average') }}
        when problem = 'lift_disagrees_with_arms' then {{ as_text('lift') }}
        when problem = 'missing_lift' then unreadable_arm
        when problem = 'no_usable_standard_error'
            then coalesce(unreadable_uncertainty_value, {{ as_text('coalesce(' ~ single | join(', ') ~ ')') }})
    end as value_problem_detail
from problems
