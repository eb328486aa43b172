with headlines as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}
    where is_headline and time_frame = 'all_time' and status = 'ok'

),

steps as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__steps') }}

),

ledger as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__ledger') }}
    where shipped

),

terms as (

    select
        steps.row_key,
        steps.step_date,
        {% for scope in ['local', 'global'] %}
            max(case when steps.scope = '{{ scope }}' then steps.corrected_term end) as {{ scope }}_contribution,
            max(case when steps.scope = '{{ scope }}' then steps.naive_term end) as naive_{{ scope }}_contribution,
        {% endfor %}
        case when steps.is_rollback then 'rolled_back' else 'shipped' end as event
    from steps
    inner join headlines on steps.total_key = headlines.steps_key
    group by steps.row_key, steps.is_rollback, steps.step_date

)

select
    {{ text_key('ledger.result_key') }} || '-' || terms.event as contribution_id,
    ledger.metric,
    ledger.lift_type,
    ledger.experiment_id,
    ledger.variant,
    ledger.experiment_name,
    terms.event,
    terms.step_date as date,
    ledger.end_date,
    ledger.is_target,
    ledger.deciding_metric_name as deciding_metric,
    ledger.category,
    {% for grouping in grouping_columns(model.name) %}
        ledger.{{ grouping.value }} as {{ quoted_name(grouping.column) }},
    {% endfor %}
    terms.local_contribution,
    terms.global_contribution,
    terms.naive_local_contribution,
    terms.naive_global_contribution,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from terms
inner join ledger on terms.row_key = ledger.row_key
