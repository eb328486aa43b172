{{ config(materialized='view') }}

-- Under `auto` groups have no fits of their own, and no need of them, so there are no rows.
with cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }}
    where rollup_key is not null and experiments_eligible >= 10

),

fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__result_fits') }}

),

-- Capped, so that one outlier does not pass for a wide group.
distances as (

    select
        cohorts.cohort_key,
        own.prior_sd,
        least(3, coalesce(
            abs(results.lift - own.prior_mean)
            / nullif(sqrt(power(pooled.prior_sd, 2) + power(results.standard_error, 2)), 0),
            3
        )) as distance
    from cohorts
    inner join fits as own on cohorts.cohort_key = own.fit_key
    inner join fits as pooled on cohorts.pooled_key = pooled.fit_key and own.result_key = pooled.result_key
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__results') }} as results
        on own.result_key = results.result_key
    where results.is_eligible

),

group_distances as (

    select
        cohorts.rollup_key,
        cohorts.pooled_key,
        max(distances.prior_sd) as effect_sd,
        cohorts.stands_alone,
        count(*) as results,
        avg(distances.distance) as mean_distance,
        var_pop(distances.distance) as distance_variance
    from distances
    inner join cohorts on distances.cohort_key = cohorts.cohort_key
    group by cohorts.cohort_key, cohorts.rollup_key, cohorts.pooled_key, cohorts.stands_alone

),

-- Levene's test: do the groups lie at different distances from their own centres?
groupings as (

    select
        rollup_key,
        pooled_key,
        count(*) - 1 as freedom,
        max(effect_sd) / nullif(min(effect_sd), 0) as spread_ratio,
        sum(case when stands_alone then 0 else results end) * 2 > sum(results)
            as is_mostly_pooled,
        (sum(results * power(mean_distance, 2)) - power(sum(results * mean_distance), 2) / sum(results))
        * (sum(results) - count(*))
        / greatest(sum(results * distance_variance), 1e-6) as chi_square
    from group_distances
    group by rollup_key, pooled_key
    having count(*) > 1

)

{% set ninth = as_double(2) ~ ' / (9 * freedom)' %}

-- Wilson and Hilferty's approximation to the 99.5th percentile of chi-square.
select
    rollup_key,
    pooled_key,
    spread_ratio,
    is_mostly_pooled,
    chi_square > freedom * power(1 - {{ ninth }} + 2.576 * sqrt({{ ninth }}), 3) as spreads_differ
from groupings
