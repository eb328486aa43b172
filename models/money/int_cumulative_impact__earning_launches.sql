{{ config(enabled=has_input('baselines'), materialized='view') }}

with launches as (

    select
        ledger.*,
        ledger.coverage as exposure,
        frames.through_day
    from {{ ref('cumulative_impact', 'int_cumulative_impact__ledger') }} as ledger
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__earning_frames') }} as frames
        on ledger.metric_key = frames.metric_key
    where
        frames.time_frame = 'all_time' and frames.has_baselines
        and ledger.is_launch and ledger.coverage is not null and ledger.corrected_lift is not null

),

sloped as (

    select
        *,
        {{ exposure_slope() }} as slope,
        {{ day_number('ship_date') }} as first_day
    from launches

)

select
    metric_key,
    fit_key,
    quarter,
    deciding_metric,
    {% for grouping in groupings() %}
        {{ grouping.key }},
    {% endfor %}
    end_date,
    first_day,
    coalesce({{ day_number('rolled_back_date') }}, 999999) as stop_day,
    {{ growth('first_day', 'through_day') }} as growth,
    {% for name, term in exposed_posterior().items() %}
        {{ term }} as {{ name }},
    {% endfor %}
    {{ to_additive('exposure * lift', 'is_relative') }} as naive_term,
    {{ to_additive('exposure * corrected_lift', 'is_relative') }} as corrected_term
from sloped
