{{ config(materialized='view') }}

{% set day = 'coalesce(end_date, ' ~ date_literal('0001-01-01') ~ ')' %}

with results as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
    where is_attempt

),

frames as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__time_frames') }}

),

days as (

    select distinct end_date from results

),

-- Matching days first turns a range join on every result into an equality join.
-- A bad row with no date is counted in all_time alone.
frame_days as (

    select
        {{ day }} as day,
        frames.frame_key,
        frames.time_frame_type
    from days
    cross join frames
    where
        frames.time_frame_type = 'all_time'
        or days.end_date between frames.time_frame_start and frames.time_frame_end

),

members as (

    select
        results.*,
        frame_days.frame_key,
        case
            when slots.slot = 0 then 0
            {% for grouping in groupings() %}
                when slots.slot = {{ loop.index }} then results.{{ grouping.key }}
            {% endfor %}
        end as group_key
    from results
    inner join frame_days on {{ day }} = frame_days.day
    cross join {{ slots() }} as slots

)

select
    metric_key + frame_key + group_key as cohort_key,
    metric_key,
    frame_key,
    group_key,
    {% for grouping in groupings() %}
        {{ grouping.key }},
    {% endfor %}
    row_key,
    result_key,
    experiment_key,
    experiment_id,
    variant,
    end_date,
    rolled_back_date,
    is_launch as shipped,
    is_target,
    lift,
    standard_error,
    control_share,
    coverage,
    planned_mde,
    is_eligible,
    coalesce(reason = 'guardrail', false) as is_only_watched,
    is_lost,
    lost_launch_key,
    reason = 'invalid_coverage' as has_invalid_coverage
from members
where group_key is not null
