{{ config(enabled=builds_marts('diagnostics')) }}

with checks as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__health_checks') }}

),

totals as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}

)

select
    totals.cohort_id || '-' || checks.check_name as health_check_id,
    {{ cohort_columns('totals') }},
    checks.check_name,
    checks.status,
    checks.value,
    case
        when checks.status = 'ok' then 'Nothing to do.'
        when checks.status = 'inconclusive' then 'The data is too noisy to tell, so this confirms nothing.'
        when checks.status = 'not_applicable' then 'Nothing to do: this check does not apply here.'
        {% for check in health_checks() %}
            when checks.check_name = '{{ check.name }}' then {{ text_literal(check.advice) }}
        {% endfor %}
    end as advice,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from checks
inner join totals on checks.total_key = totals.total_key
