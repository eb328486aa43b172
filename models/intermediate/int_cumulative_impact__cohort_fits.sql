with cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }}

),

fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_figures') }}

),

settings as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

)

select
    cohorts.*,
    fits.model,
    fits.effect_mean,
    fits.effect_mean_se,
    fits.effect_sd,
    fits.effect_p05,
    fits.effect_p25,
    fits.effect_p50,
    fits.effect_p75,
    fits.effect_p95,
    fits.share_improving,
    fits.typical_error,
    fits.probability_normal,
    fits.precision_link_z,
    case
        when cohorts.input_status = 'ok' and fits.cohort_key is null then 'fit_failed'
        else cohorts.input_status
    end as status,
    -- A small group's own spread is too unsteady for the programme's total to rest on.
    case
        when fits.cohort_key is not null and cohorts.experiments_eligible >= settings.min_group_experiments
            then cohorts.cohort_key
        else cohorts.pooled_key
    end as rollup_source_key
from cohorts
cross join settings
left join fits on cohorts.cohort_key = fits.cohort_key
