{{ config(enabled=has_input('holdouts')) }}

with holdouts as (

    select
        predictions.*,
        predictions.lift_type = 'relative' as is_relative,
        predictions.credible_z * predictions.naive_error as naive_margin,
        case
            when predictions.standard_error > 0 then predictions.credible_z * predictions.standard_error
        end as measured_margin,
        case
            when predictions.status <> 'ok' then null
            when predictions.gap > predictions.credible_z * predictions.gap_error then 'above_prediction'
            when -predictions.gap > predictions.credible_z * predictions.gap_error then 'below_prediction'
            -- It could not have told the prediction from nothing.
            when predictions.credible_z * predictions.measured_error > abs(predictions.predicted) then 'inconclusive'
            else 'consistent'
        end as verdict
    from {{ ref('cumulative_impact', 'int_cumulative_impact__holdout_predictions') }} as predictions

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
    scope,
    experiments_shipped,
    shipped_without_coverage,
    shipped_in_input - experiments_shipped as shipped_not_counted,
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
    verdict,
    case when verdict <> 'inconclusive' then verdict = 'consistent' end as is_consistent,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from naive_bounds
