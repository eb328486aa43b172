with results as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
    where is_eligible

),

cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}

),

unfitted as (

    select * from cohorts
    where status <> 'ok'

),

small_groups as (

    select * from cohorts
    where rollup_source_key <> cohort_key

),

{% set corrected = [
    'weight', 'corrected_lift', 'corrected_lower', 'corrected_upper', 'probability_of_improvement',
    'raw_rank', 'corrected_rank',
] %}

-- This is the largest table. Streaming it, and joining only smaller ones to it, bounds memory.
members as (

    select
        cohort_key,
        result_key,
        {{ corrected | join(', ') }}
    from {{ ref('cumulative_impact', 'int_cumulative_impact__fits') }}

    union all

    select
        cohort_key,
        result_key,
        null as {{ corrected | join(', null as ') }}
    from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    where is_eligible and cohort_key in (select unfitted.cohort_key from unfitted)

),

-- The pooled corrections that small groups take in their roll-up.
lent as (

    select
        cohort_key,
        result_key,
        corrected_lift
    from {{ ref('cumulative_impact', 'int_cumulative_impact__fits') }}
    where cohort_key in (select small_groups.pooled_key from small_groups)

),

routes as (

    select
        cohorts.*,
        case
            when pooled.status <> 'ok' then null
            when cohorts.rollup_source_key = cohorts.pooled_key then 'overall'
            else 'group'
        end as prior_source
    from cohorts
    inner join cohorts as pooled on cohorts.pooled_key = pooled.cohort_key

)

select
    routes.cohort_id || '-' || {{ text_key('members.result_key') }} as experiment_result_id,
    {{ cohort_columns('routes') }},
    results.experiment_id,
    results.variant,
    results.experiment_name,
    results.experiment_url,
    results.end_date,
    results.shipped,
    results.rolled_back_date,
    results.diagnostic_status,
    results.coverage,
    results.planned_mde,
    results.lift,
    results.standard_error,
    {% for name in corrected %}
        members.{{ name }},
    {% endfor %}
    case
        when routes.status = 'ok'
            then
                abs(results.lift) >= 2 * routes.typical_error
                and results.standard_error > routes.typical_error
                and members.weight < 0.5
    end as is_large_and_imprecise,
    routes.prior_source,
    case
        when routes.prior_source is null then null
        when routes.rollup_source_key = routes.cohort_key then members.corrected_lift
        else lent.corrected_lift
    end as rollup_lift,
    {{ build_id() }} as build_id
from members
inner join routes on members.cohort_key = routes.cohort_key
left join lent on routes.rollup_source_key = lent.cohort_key and members.result_key = lent.result_key
inner join results on members.result_key = results.result_key
