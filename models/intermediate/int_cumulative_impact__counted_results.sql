with cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}

),

totals as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}
    where status = 'ok'

),

corrections as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__fits') }}

),

shipped as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    where is_eligible and shipped

),

-- A cohort's results count in its own total, and a group's also in its grouping's roll-up.
routes as (

    select
        cohort_key,
        cohort_key as total_key,
        cohort_key as source_key
    from cohorts

    union all

    select
        cohort_key,
        rollup_key as total_key,
        rollup_source_key as source_key
    from cohorts
    where rollup_key is not null

)

select
    routes.total_key,
    routes.source_key,
    shipped.row_key,
    shipped.experiment_id,
    shipped.variant,
    shipped.end_date,
    shipped.coverage,
    shipped.lift,
    shipped.standard_error,
    corrections.corrected_lift,
    {% for name in posterior_columns() %}
        corrections.{{ name }},
    {% endfor %}
    {% for name in model_names() %}
        corrections.{{ name }}_lift,
    {% endfor %}
    case
        when shipped.rolled_back_date <= totals.time_frame_end then shipped.rolled_back_date
    end as rolled_back_date,
    totals.lift_type = 'relative' as is_relative,
    case when totals.higher_is_better then 1 else -1 end as direction
from shipped
inner join routes on shipped.cohort_key = routes.cohort_key
inner join totals on routes.total_key = totals.total_key
inner join corrections
    on routes.source_key = corrections.cohort_key and shipped.result_key = corrections.result_key
