{{ config(enabled=has_input('portfolio'), materialized='view') }}

with observations as (

    select
        *,
        max(exclusion_reason) over (partition by entity_key) as entity_exclusion,
        case
            when entity is null then 'missing_entity'
            when period_order is null then 'invalid_period'
            when count(*) over (partition by entity_key, period_order) > 1 then 'repeated_period'
            when value is null then 'invalid_value'
            when value <= 0 then 'value_not_positive'
            when sampling_variance < 0 or unreadable_sampling_variance is not null then 'invalid_sampling_variance'
        end as row_problem
    from {{ ref('cumulative_impact', 'stg_cumulative_impact__portfolio') }}

),

-- Only sound rows of pooled entities put a period on the calendar, so that no other row makes a gap.
periods as (

    select
        portfolio_key,
        period_order,
        min(period) as period,
        {{ count_if('row_problem is null and entity_exclusion is null') }} as entities,
        max(case when row_problem is null and entity_exclusion is null then 1 else 0 end) as on_calendar
    from observations
    group by portfolio_key, period_order

),

calendar as (

    select
        *,
        sum(on_calendar) over (partition by portfolio_key order by period_order nulls first) as periods_through
    from periods

),

-- A few entities that report early do not move the present. Editions, unlike years and dates, have none.
presents as (

    select
        later.portfolio_key,
        max(later.period_order) as period_order
    from calendar as later
    inner join calendar as earlier
        on later.portfolio_key = earlier.portfolio_key and later.periods_through = earlier.periods_through + 1
    where
        later.period_order >= 1000 and earlier.on_calendar = 1
        and later.entities > 1 and 2 * later.entities >= earlier.entities
    group by later.portfolio_key

),

{% set in_history = 'over (partition by observations.entity_key order by observations.period_order nulls first, '
    ~ 'observations.value)' %}

pairs as (

    select
        observations.*,
        coalesce(
            max(observations.period_order) over (partition by observations.entity_key) < presents.period_order, false
        ) as has_ended,
        lag(case when observations.row_problem is null then observations.value end) {{ in_history }} as previous_value,
        lag(observations.period_order) {{ in_history }} is not null
        and calendar.periods_through - calendar.on_calendar > lag(calendar.periods_through) {{ in_history }}
            as follows_gap,
        lag(calendar.periods_through) {{ in_history }} + 1 as expected_place,
        count(*) over (partition by observations.entity_key) - row_number() {{ in_history }} + 1 as recency
    from observations
    inner join calendar
        on
            observations.portfolio_key = calendar.portfolio_key
            and coalesce(observations.period_order, -1e15) = coalesce(calendar.period_order, -1e15)
    left join presents on observations.portfolio_key = presents.portfolio_key

)

select
    pairs.portfolio_key,
    pairs.entity_key,
    pairs.portfolio,
    pairs.entity,
    pairs.period,
    pairs.recency,
    pairs.entity_exclusion as exclusion_reason,
    case when pairs.row_problem is null then pairs.value end as value,
    case when pairs.row_problem is null then pairs.sampling_variance end as sampling_variance,
    case
        when pairs.row_problem is null and not pairs.follows_gap and not pairs.has_ended
            then pairs.value / pairs.previous_value - 1
    end as growth,
    coalesce(pairs.row_problem, case when pairs.has_ended then 'ended' when pairs.follows_gap then 'gap' end)
        as problem,
    coalesce(missing.period, pairs.period) as problem_period
from pairs
left join calendar as missing
    on
        pairs.portfolio_key = missing.portfolio_key and pairs.expected_place = missing.periods_through
        and missing.on_calendar = 1 and pairs.follows_gap and pairs.row_problem is null and not pairs.has_ended
