with steps as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__steps') }}

),

totals as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__totals') }}
    where status = 'ok'

)

select
    totals.cohort_id || '-' || steps.scope || '-' || cast(steps.step as {{ dbt.type_string() }}) as timeline_id,
    totals.cohort_id || '-' || steps.scope as summary_id,
    {{ cohort_columns('totals') }},
    steps.scope,
    steps.step,
    totals.is_headline,
    case when steps.is_rollback then 'rolled_back' else 'shipped' end as event,
    steps.experiment_id,
    steps.variant,
    steps.step_date as end_date,
    steps.lift,
    steps.corrected_lift,
    steps.naive_impact,
    steps.cumulative_impact,
    steps.impact_lower,
    steps.impact_upper,
    steps.probability_of_improvement,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from steps
inner join totals on steps.total_key = totals.steps_key and steps.scope = totals.scope
