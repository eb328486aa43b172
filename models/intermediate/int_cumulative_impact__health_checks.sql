with totals as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}

),

fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_figures') }}

),

group_spreads as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__group_spreads') }}

),

-- A roll-up answers for pooling only where most of its results took the pooled fit.
spreads as (

    select
        pooled_key as total_key,
        max(spread_ratio) as spread_ratio,
        bool_or(spreads_differ) as is_flagged
    from group_spreads
    group by pooled_key

    union all

    select
        rollup_key as total_key,
        spread_ratio,
        spreads_differ and is_mostly_pooled as is_flagged
    from group_spreads

),

figures as (

    select
        totals.total_key,
        totals.experiments_eligible,
        fits.model,
        fits.largest_share,
        fits.largest_ratio,
        fits.kurtosis,
        fits.kurtosis_z,
        spreads.spread_ratio,
        spreads.is_flagged as spreads_differ,
        case
            when fits.cohort_key is not null
                then greatest(fits.observed_win_rate, totals.shipped_in_local / totals.experiments_eligible)
        end as winner_share
    from totals
    left join fits on totals.cohort_key = fits.cohort_key
    left join spreads on totals.total_key = spreads.total_key

),

checks as (

    {% for check in health_checks() %}
        select
            total_key,
            '{{ check.name }}' as check_name,
            cast({{ check.value }} as double) as value,
            {{ check.is_flagged }} as is_flagged
        from figures
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select
    total_key,
    check_name,
    value,
    case when is_flagged then 'flagged' when not is_flagged then 'ok' else 'not_applicable' end as status
from checks
