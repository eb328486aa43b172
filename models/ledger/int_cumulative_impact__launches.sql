with cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }}

),

shipped as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    where is_eligible and shipped

),

-- A cohort's launches count in its own total, and a group's also in its grouping's roll-up.
routes as (

    select
        cohort_key,
        cohort_key as total_key,
        false as is_rollup
    from cohorts
    where input_status = 'ok'

    union all

    select
        cohorts.cohort_key,
        cohorts.rollup_key as total_key,
        true as is_rollup
    from cohorts
    inner join cohorts as pooled on cohorts.pooled_key = pooled.cohort_key
    where cohorts.rollup_key is not null and pooled.input_status = 'ok'

)

select
    routes.total_key,
    routes.is_rollup,
    routes.cohort_key,
    {{ fit_key('cohorts', text_literal(setting('model')), 'routes.is_rollup') }} as fit_key,
    shipped.row_key,
    shipped.result_key,
    shipped.rolled_back_date,
    shipped.is_target,
    shipped.coverage,
    cohorts.lift_type = 'relative' as is_relative
from shipped
inner join routes on shipped.cohort_key = routes.cohort_key
inner join cohorts on shipped.cohort_key = cohorts.cohort_key
