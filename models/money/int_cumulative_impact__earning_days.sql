{{ config(enabled=has_input('baselines')) }}

with frames as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__earning_frames') }}
    where has_baselines

),

-- Nothing is earned before the first launch, and a run rate looks back a year.
needed as (

    select
        metric_key,
        min(first_day) as first_day
    from (
        select
            metric_key,
            last_day - 364 as first_day
        from frames
        union all
        select
            metric_key,
            first_day
        from {{ ref('cumulative_impact', 'int_cumulative_impact__earning_launches') }}
    ) as starts
    group by metric_key

),

baselines as (

    select
        given.*,
        given.last_day - given.first_day + 1 as days,
        case
            when given.last_day = given.first_day then 1 when given.last_day - given.first_day < 64 then 64 else 4096
        end as most_days
    from {{ ref('cumulative_impact', 'int_cumulative_impact__baselines') }} as given
    inner join needed on given.metric_key = needed.metric_key
    where given.amount is not null and given.last_day >= needed.first_day

),

sizes as (

    select 1 as most_days
    union all
    select 64 as most_days
    union all
    select 4096 as most_days

),

-- Matching on a size first keeps daily baselines from meeting thousands of numbers each.
offsets as (

    select
        sizes.most_days,
        numbers.n
    from {{ whole_numbers(6) }} as numbers
    cross join sizes
    where numbers.n < sizes.most_days

),

-- A row for each day with a baseline, a launch or a rollback, and for each edge of a time frame.
events as (

    select
        baselines.metric_key,
        baselines.first_day + offsets.n as day,
        baselines.amount / baselines.days as amount,
        0 as launches,
        {{ as_double(0) }} as corrected_term,
        {{ as_double(0) }} as naive_term
    from baselines
    inner join offsets on baselines.most_days = offsets.most_days and baselines.days > offsets.n

    {% for day, sign in [('first_day', 1), ('stop_day', -1)] %}
        union all
        select
            metric_key,
            {{ day }} as day,
            null as amount,
            {{ sign }} as launches,
            {{ sign }} * growth * corrected_term as corrected_term,
            {{ sign }} * growth * naive_term as naive_term
        from {{ ref('cumulative_impact', 'int_cumulative_impact__earning_launches') }}
    {% endfor %}

    {% for day in ['first_day', 'last_day - 364', 'last_day', 'last_day + 1'] %}
        union all
        select
            metric_key,
            {{ day }} as day,
            null as amount,
            0 as launches,
            {{ as_double(0) }} as corrected_term,
            {{ as_double(0) }} as naive_term
        from frames
    {% endfor %}

),

{% set up_to_here = 'rows between unbounded preceding and current row' %}
{% set so_far = 'over (partition by events.metric_key order by events.day ' ~ up_to_here ~ ')' %}
{% set from_here = 'over (partition by metric_key order by day desc ' ~ up_to_here ~ ')' %}

days as (

    select
        events.metric_key,
        events.day,
        metrics.lift_type = 'relative' as is_relative,
        case when events.day <= frames.through_day then max(events.amount) end as amount,
        {{ growth('events.day', 'frames.through_day') }} as growth,
        lead(events.day) over (partition by events.metric_key order by events.day) as next_day,
        sum(sum(events.launches)) {{ so_far }} as live_changes,
        sum(sum(events.corrected_term)) {{ so_far }} as corrected_sum,
        sum(sum(events.naive_term)) {{ so_far }} as naive_sum
    from events
    inner join frames on events.metric_key = frames.metric_key and frames.time_frame = 'all_time'
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }} as metrics
        on events.metric_key = metrics.metric_key
    group by events.metric_key, events.day, metrics.lift_type, frames.through_day

),

-- An absolute effect leaves its base alone, as a relative one of 0 would.
levels as (

    select
        *,
        case when is_relative and live_changes > 0 then corrected_sum / growth else 0 end as log_total,
        case when is_relative and live_changes > 0 then naive_sum / growth else 0 end as naive_log_total
    from days

),

bases as (

    select
        *,
        coalesce(amount, 0) * exp(greatest(least(-log_total, 200), -200)) as base
    from levels

)

select
    metric_key,
    day,
    growth,
    log_total,
    case when live_changes > 0 and amount is null then day when live_changes > 0 then day + 1 end as gap_from,
    next_day - 1 as gap_through,
    -- The gain is the sum of the live terms, times a rate that they all share.
    sum(coalesce(amount, 0) * {{ exp_over('-log_total') }} / growth) {{ from_here }} as later_rate,
    sum(coalesce(amount, 0) * {{ exp_over('-naive_log_total') }} / growth) {{ from_here }} as later_naive_rate,
    sum(base / growth) {{ from_here }} as later_slope,
    sum(base) {{ from_here }} as later_base,
    count(amount) {{ from_here }} as later_days
from bases
