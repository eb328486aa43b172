{{ config(enabled=has_input('baselines')) }}

-- The settings are checked first.
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

with given as (

    {{ read_input('baselines') }}

)

select
    cast(source_row as {{ dbt.type_bigint() }}) as source_row,
    metric,
    lift_type,
    start_date,
    end_date,
    total,
    units,
    unit,
    {{ first_unreadable(['lift_type', 'start_date', 'end_date']) }},
    unreadable_total,
    unreadable_units
from given
