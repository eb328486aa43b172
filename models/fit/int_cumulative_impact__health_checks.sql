with totals as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}

),

statistics as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_input') }}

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
        fits.experiments_eligible as experiments_fitted,
        totals.results * 1e0 / nullif(totals.experiments_eligible, 0) as arms_per_experiment,
        spreads.spread_ratio,
        spreads.is_flagged as spreads_differ,
        statistics.largest_launch / nullif(statistics.all_launches, 0) as largest_share,
        -- Over 4.5 times the root mean square of the others.
        power(statistics.largest_launch / 4.5, 2) * (statistics.results - 1)
        > statistics.sum_of_squares - power(statistics.largest_launch, 2) as largest_stands_out,
        -- Lifts that vary less than their errors say nothing about tails.
        {{ finite('statistics.fourth_moment / power(greatest(statistics.second_moment, 1), 2)') }} as kurtosis,
        sqrt(24e0 / statistics.results) as kurtosis_error,
        case
            when statistics.cohort_key is not null or totals.status = 'winners_only'
                then greatest(totals.observed_win_rate, totals.shipped_in_local * 1e0 / totals.experiments_eligible)
        end as winner_share
    from totals
    inner join totals as fits on totals.fit_key = fits.total_key
    left join statistics on totals.cohort_key = statistics.cohort_key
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
