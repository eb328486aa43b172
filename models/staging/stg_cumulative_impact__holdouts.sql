{{ config(enabled=has_input('holdouts')) }}

-- The settings are checked first.
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

with given as (

    {{ read_input('holdouts') }}

)

select
    {{ integer_key([
        'holdout_id', 'lower(metric)', "coalesce(lift_type, unreadable_lift_type, 'relative')",
    ]) }} as holdout_key,
    {{ integer_key(['lower(metric)', "coalesce(lift_type, 'relative')"]) }} as metric_key,
    holdout_id,
    metric,
    coalesce(lift_type, unreadable_lift_type, 'relative') as lift_type,
    start_date,
    end_date,
    lift,
    standard_error,
    {{ first_unreadable(['lift_type', 'start_date', 'end_date', 'lift', 'standard_error']) }}
from given
