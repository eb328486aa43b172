{% test no_failed_experiment(model) %}
{% call cumulative_impact.if_all_are_built() %}

with failures as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__diagnostics') }}
    where worst_status = 'fail'

),

suspects as (

    select distinct experiment_id, metric
    from {{ model }}
    where experiment_id in (select failures.experiment_id from failures)

)

select suspects.*
from suspects
inner join failures
    on suspects.experiment_id = failures.experiment_id and lower(suspects.metric) = failures.metric_name

union all

select suspects.*
from suspects
inner join failures on suspects.experiment_id = failures.experiment_id and failures.metric_name is null

{% endcall %}
{% endtest %}
