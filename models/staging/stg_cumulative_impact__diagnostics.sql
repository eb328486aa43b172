-- The settings are checked first.
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

with given as (

    {{ read_input('diagnostics') }}

)

select
    experiment_id,
    metric,
    check_name,
    status
from given
