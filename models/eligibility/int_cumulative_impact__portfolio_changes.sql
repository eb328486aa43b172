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

{% set in_history = 'over (partition by observations.entity_key order by observations.period_order nulls first, '
    ~ 'observations.value)' %}

pairs as (

    select
        observations.*,
        lag(case when observations.row_problem is null then observations.value end) {{ in_history }} as previous_value,
        lag(observations.period_order) {{ in_history }} is not null
        and calendar.periods_through - calendar.on_calendar > lag(calendar.periods_through) {{ in_history }} as follows_gap,
        count(*) over (partition by observations.entity_key) - row_number() {{ in_history }} + 1 as recency
    from observations
    inner join calendar
        on
            observations.portfolio_key = calendar.portfolio_key
            and coalesce(observations.period_order, -1e15) = coalesce(calendar.period_order, -1e15)

)

select
    portfolio_key,
    entity_key,
    portfolio,
    entity,
    period,
    recency,
    entity_exclusion as exclusion_reason,
    case when row_problem is null then value end as value,
    case when row_problem is null then sampling_variance end as sampling_variance,
    case when row_problem is null and not follows_gap then value / previous_value - 1 end as growth,
    coalesce(row_problem, case when follows_gap then 'gap' end) as problem
from pairs
