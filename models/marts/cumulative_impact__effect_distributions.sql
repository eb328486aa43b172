select
    {{ cohort_columns('cohorts') }},
    status,
    model,
    experiments_eligible,
    effect_mean,
    effect_mean_se,
    effect_sd,
    effect_p05,
    effect_p25,
    effect_p50,
    effect_p75,
    effect_p95,
    share_improving,
    probability_normal,
    precision_link_z,
    {{ build_id() }} as build_id
from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }} as cohorts
