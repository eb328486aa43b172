with holdouts as (

    select
        predictions.*,
        predictions.lift_type = 'relative' as is_relative,
        settings.credible_z * predictions.naive_error as naive_margin,
        case
            when predictions.standard_error > 0 then settings.credible_z * predictions.standard_error
        end as measured_margin,
        -- The prediction's interval is lopsided, so take the side that faces the measurement.
        case
            when predictions.lift > predictions.cumulative_impact then predictions.impact_upper
            else predictions.impact_lower
        end - predictions.cumulative_impact as predicted_margin
    from {{ ref('cumulative_impact', 'int_cumulative_impact__holdout_predictions') }} as predictions
    cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings

),

naive_bounds as (

    select
        *,
        {{ to_additive('naive_impact', 'is_relative') }} - naive_margin as naive_low,
        {{ to_additive('naive_impact', 'is_relative') }} + naive_margin as naive_high
    from holdouts

)

select
    {{ text_key('holdout_key') }} as reconciliation_id,
    holdout_id,
    metric,
    lift_type,
    start_date,
    end_date,
    status,
    detail,
    experiments_shipped,
    shipped_without_coverage,
    shipped_not_counted,
    lift as measured_impact,
    lift - measured_margin as measured_lower,
    lift + measured_margin as measured_upper,
    case when status = 'ok' then cumulative_impact end as predicted_impact,
    case when status = 'ok' then impact_lower end as predicted_lower,
    case when status = 'ok' then impact_upper end as predicted_upper,
    case when status = 'ok' then naive_impact end as naive_impact,
    case
        when status = 'ok' and naive_impact is not null then {{ from_additive('naive_low', 'is_relative') }}
    end as naive_lower,
    case
        when status = 'ok' and naive_impact is not null then {{ from_additive('naive_high', 'is_relative') }}
    end as naive_upper,
    case
        when status = 'ok'
            then power(lift - cumulative_impact, 2) <= power(measured_margin, 2) + power(predicted_margin, 2)
    end as is_consistent,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from naive_bounds
