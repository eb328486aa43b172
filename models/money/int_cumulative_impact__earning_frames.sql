{{ config(enabled=has_input('baselines')) }}

with baselines as (

    select
        metric_key,
        min(unit) as unit,
        min(first_day) as first_day,
        max(last_day) as last_day
    from {{ ref('cumulative_impact', 'int_cumulative_impact__baselines') }}
    group by metric_key

),

-- Actuals arrive late, so the figures stop where the baselines do.
metrics as (

    select
        metrics.metric_key,
        baselines.unit,
        baselines.metric_key is not null as has_baselines,
        least(coalesce(baselines.last_day, 0), {{ day_number('settings.as_of_date') }}) as through_day,
        settings.as_of_date
    from {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }} as metrics
    cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
    left join baselines on metrics.metric_key = baselines.metric_key

)

select
    metrics.metric_key,
    frames.frame_key,
    frames.time_frame,
    frames.time_frame_type,
    frames.time_frame_start,
    frames.time_frame_end,
    metrics.unit,
    metrics.has_baselines,
    metrics.through_day,
    coalesce({{ day_number('frames.time_frame_start') }}, -999999) as first_day,
    least({{ day_number('frames.time_frame_end') }}, metrics.through_day) as last_day
from metrics
cross join {{ ref('cumulative_impact', 'int_cumulative_impact__time_frames') }} as frames
where coalesce(frames.time_frame_start <= metrics.as_of_date, true)
