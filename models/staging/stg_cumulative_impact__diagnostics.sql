with given as (

    {{ read_input('diagnostics') }}

)

select
    experiment_id,
    metric,
    check_name,
    status
from given
