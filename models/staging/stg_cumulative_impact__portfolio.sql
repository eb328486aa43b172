{{ config(enabled=has_input('portfolio')) }}

-- The settings are checked first.
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

with given as (

    {{ read_input('portfolio') }}

)

select
    {{ integer_key(["lower(coalesce(portfolio, '(all)'))"]) }} as portfolio_key,
    {{ integer_key(["lower(coalesce(portfolio, '(all)'))", 'lower(entity)']) }} as entity_key,
    coalesce(portfolio, '(all)') as portfolio,
    entity,
    coalesce(cast(period_date as {{ dbt.type_string() }}), period) as period,
    -- Periods need only an order.
    cast(case
        when period_date is not null
            then
                extract(year from period_date) * 10000 + extract(month from period_date) * 100
                + extract(day from period_date)
        when period_number = floor(period_number) and abs(period_number) < 1e15 then period_number
    end as {{ dbt.type_bigint() }}) as period_order,
    value,
    sampling_variance,
    exclusion_reason,
    unreadable_value,
    unreadable_sampling_variance
from given
