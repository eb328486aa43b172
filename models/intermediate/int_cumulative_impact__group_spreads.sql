{{ config(materialized='view') }}

with cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}
    where status = 'ok'

),

-- The quartiles give the pooled spread without the tails; 1.349 is a normal's interquartile range.
group_cohorts as (

    select
        cohorts.cohort_key,
        cohorts.effect_p50,
        power((pooled.effect_p75 - pooled.effect_p25) / 1.349, 2) as pooled_variance
    from cohorts
    inner join cohorts as pooled on cohorts.pooled_key = pooled.cohort_key
    where cohorts.rollup_key is not null and cohorts.experiments_eligible >= 10

),

-- Capped, so that one outlier does not pass for a wide group.
distances as (

    select
        members.cohort_key,
        least(
            3,
            abs(members.lift - group_cohorts.effect_p50)
            / nullif(sqrt(group_cohorts.pooled_variance + power(members.standard_error, 2)), 0)
        ) as distance
    from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }} as members
    inner join group_cohorts on members.cohort_key = group_cohorts.cohort_key
    where members.is_eligible

),

group_distances as (

    select
        cohorts.rollup_key,
        cohorts.pooled_key,
        max(cohorts.effect_sd) as effect_sd,
        bool_or(cohorts.rollup_source_key = cohorts.pooled_key) as takes_pooled_fit,
        count(*) as results,
        avg(distances.distance) as mean_distance,
        var_pop(distances.distance) as distance_variance
    from distances
    inner join cohorts on distances.cohort_key = cohorts.cohort_key
    group by cohorts.cohort_key, cohorts.rollup_key, cohorts.pooled_key

),

-- Levene's test: do the groups lie at different distances from their own centres?
groupings as (

    select
        rollup_key,
        pooled_key,
        count(*) - 1 as freedom,
        max(effect_sd) / nullif(min(effect_sd), 0) as spread_ratio,
        sum(case when takes_pooled_fit then results else 0 end) > sum(results) / 2
            as is_mostly_pooled,
        (sum(results * power(mean_distance, 2)) - power(sum(results * mean_distance), 2) / sum(results))
        * (sum(results) - count(*))
        / greatest(sum(results * distance_variance), 1e-6) as chi_square
    from group_distances
    group by rollup_key, pooled_key
    having count(*) > 1

)

-- Wilson and Hilferty's approximation to the 99.5th percentile of chi-square.
select
    rollup_key,
    pooled_key,
    spread_ratio,
    is_mostly_pooled,
    chi_square > freedom * power(1 - 2 / (9 * freedom) + 2.576 * sqrt(2 / (9 * freedom)), 3) as spreads_differ
from groupings
