with members as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    where is_eligible

),

cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}

),

corrections as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__corrections') }}

)

select
    cohorts.cohort_id || '-' || {{ text_key('members.result_key') }} as experiment_result_id,
    {{ cohort_columns('cohorts') }},
    members.experiment_id,
    members.variant,
    members.experiment_name,
    members.experiment_url,
    members.end_date,
    members.shipped,
    members.rolled_back_date,
    members.diagnostic_status,
    members.coverage,
    members.planned_mde,
    members.lift,
    members.standard_error,
    {% for name in [
        'weight', 'corrected_lift', 'corrected_lower', 'corrected_upper', 'probability_of_improvement',
        'raw_rank', 'corrected_rank',
    ] %}
        case when cohorts.status = 'ok' then own.{{ name }} end as {{ name }},
    {% endfor %}
    abs(members.lift) >= 2 * cohorts.typical_error
    and members.standard_error > cohorts.typical_error
    and own.weight < 0.5 as is_large_and_imprecise,
    case
        when pooled.status <> 'ok' then null
        when cohorts.rollup_source_key = cohorts.pooled_key then 'overall'
        else 'group'
    end as prior_source,
    case when pooled.status = 'ok' then rolled_up.corrected_lift end as rollup_lift,
    {{ build_id() }} as build_id
from members
inner join cohorts on members.cohort_key = cohorts.cohort_key
inner join cohorts as pooled on cohorts.pooled_key = pooled.cohort_key
left join corrections as own on members.cohort_key = own.cohort_key and members.result_key = own.result_key
left join corrections as rolled_up
    on cohorts.rollup_source_key = rolled_up.cohort_key and members.result_key = rolled_up.result_key
