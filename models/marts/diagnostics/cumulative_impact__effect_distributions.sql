{{ config(enabled=builds_marts('diagnostics')) }}

with cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}
    where not is_rollup

),

fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}

),

statistics as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_input') }}

)

select
    {{ cohort_columns('cohorts') }},
    cohorts.status,
    case when cohorts.status = 'ok' then {{ text_literal(setting('model')) }} end as model,
    cohorts.experiments_eligible,
    fits.effect_mean,
    statistics.effect_mean_se,
    fits.effect_sd,
    fits.effect_p05,
    fits.effect_p25,
    fits.effect_p50,
    fits.effect_p75,
    fits.effect_p95,
    fits.share_improving,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from cohorts
left join fits on cohorts.cohort_key = fits.cohort_key
left join statistics on cohorts.cohort_key = statistics.cohort_key
