{{ config(enabled=has_input('baselines')) }}

-- A row without a lift type serves whichever it has a value for. An exact repeat counts once.
with periods as (

    select
        {{ integer_key(['lower(given.metric)', 'kinds.lift_type']) }} as metric_key,
        {{ day_number('given.start_date') }} as first_day,
        {{ day_number('given.end_date') }} as last_day,
        case when kinds.lift_type = 'relative' then given.total else given.units end as amount,
        given.unit,
        min(given.metric) as metric,
        min(given.unreadable_value) as unreadable_value,
        min(
            coalesce('row ' || {{ as_text('given.source_row') }} || ', ', '')
            || coalesce({{ as_text('given.start_date') }}, '?')
            || ' to ' || coalesce({{ as_text('given.end_date') }}, '?')
        ) as place
    from {{ ref('cumulative_impact', 'stg_cumulative_impact__baselines') }} as given
    cross join {{ rows_of('lift_type', ['relative', 'absolute']) }} as kinds
    where
        given.lift_type = kinds.lift_type
        or (given.lift_type is null and kinds.lift_type = 'relative' and given.total is not null)
        or (given.lift_type is null and kinds.lift_type = 'absolute' and given.units is not null)
        or (given.lift_type is null and coalesce(given.unreadable_total, given.unreadable_units) is not null)
    group by 1, 2, 3, 4, 5

),

{% set in_order = 'partition by metric_key order by first_day, last_day, amount, unit' %}

compared as (

    select
        *,
        max(last_day) over ({{ in_order }} rows between unbounded preceding and 1 preceding) as covered_through,
        lag(place) over ({{ in_order }}) as previous_place,
        min(lower(unit)) over (partition by metric_key) as first_unit,
        not coalesce(unreadable_value is null and last_day - first_day between 0 and 4095, false) as is_unplaced
    from periods

)

select
    metric_key,
    metric,
    case when not is_unplaced then first_day end as first_day,
    case when not is_unplaced then last_day end as last_day,
    case when amount > 0 then amount end as amount,
    unit,
    case
        when is_unplaced or lower(unit) <> first_unit or not coalesce(amount > 0, false) then 'invalid_baseline'
        when first_day <= covered_through then 'overlapping_baselines'
    end as problem,
    case
        when is_unplaced then {{ sentence(
            'The baseline (<place>) needs a start_date and an end_date such as 2026-12-31, in that order and under '
            ~ '11 years apart, and a lift_type of relative, absolute or a blank.'
        ) }}
        when lower(unit) <> first_unit
            then {{ sentence('The baseline (<place>) is in <unit>, and others are not. Give them all in one unit.') }}
        when not coalesce(amount > 0, false) then {{ sentence(
            'The baseline (<place>) needs a number above 0: `total` for a relative metric, `units` for an absolute one.'
        ) }}
        when first_day <= covered_through then {{ sentence(
            'The baseline (<place>) overlaps an earlier one, such as (<previous_place>). Give each day one baseline.'
        ) }}
    end as problem_detail,
    -- The days that the problem spoils. Null stands for all of them.
    case when not is_unplaced and coalesce(lower(unit) = first_unit, true) then first_day end as spoiled_from,
    case when amount > 0 then least(last_day, covered_through) else last_day end as spoiled_through
from compared
