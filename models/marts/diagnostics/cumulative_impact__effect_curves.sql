{{ config(enabled=builds_marts('diagnostics')) }}

with cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}
    where not is_rollup

),

points as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__curve_points') }}

)

select
    cohorts.cohort_id || '-' || cast(points.point as {{ dbt.type_string() }}) as curve_point_id,
    {{ cohort_columns('cohorts') }},
    points.point,
    points.effect,
    points.density,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from points
inner join cohorts on points.cohort_key = cohorts.cohort_key
