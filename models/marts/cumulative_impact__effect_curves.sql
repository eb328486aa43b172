with points as (

    select
        cohort_key,
        {{ unnest_pair('curve_effects', 'effect', 'curve_densities', 'density') }}
    from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_figures') }}

),

cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}

)

select
    cohorts.cohort_id || '-' || cast(points.point as string) as curve_point_id,
    {{ cohort_columns('cohorts') }},
    cast(points.point as bigint) as point,
    points.effect,
    points.density,
    {{ build_id() }} as build_id
from points
inner join cohorts on points.cohort_key = cohorts.cohort_key
-- A distribution with no spread has no curve.
where points.effect is not null and points.density is not null
