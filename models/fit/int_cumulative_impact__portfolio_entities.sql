{{ config(enabled=has_input('portfolio')) }}

with changes as (

    select
        *,
        min(case when problem is not null then recency end) over (partition by entity_key) as latest_problem,
        min(case when sampling_variance is not null then recency end) over (partition by entity_key) as latest_variance
    from {{ ref('cumulative_impact', 'int_cumulative_impact__portfolio_changes') }}

),

{% set periods = setting('portfolio_periods') | int %}

histories as (

    select
        portfolio_key,
        entity_key,
        min(portfolio) as portfolio,
        min(entity) as entity,
        max(exclusion_reason) as exclusion_reason,
        max(case when recency = 1 then period end) as latest_period,
        max(case when recency = 1 then value end) as latest_value,
        min(case when recency = latest_problem then problem end) as problem,
        min(case when recency = latest_problem then period end) as problem_period,
        -- A row that cannot be placed in time might be the latest.
        case
            when
                count(case when recency <= {{ periods }} then growth end) = {{ periods }}
                and {{ count_if("problem = 'invalid_period'") }} = 0
                then avg(case when recency <= {{ periods }} then growth end)
        end as growth,
        coalesce(
            min(case when recency = latest_variance then sampling_variance end),
            case when count(growth) >= 4 then var_samp(growth) end
        ) / {{ periods }} as own_noise
    from changes
    group by portfolio_key, entity_key

),

pooling as (

    select
        *,
        growth is not null and problem is null and exclusion_reason is null as is_pooled
    from histories

),

pools as (

    select
        portfolio_key,
        min(portfolio) as portfolio,
        {{ count_if('is_pooled') }} as entities_pooled,
        avg(case when is_pooled then own_noise end) as pool_noise
    from pooling
    group by portfolio_key

)

select
    pooling.portfolio_key,
    pooling.entity_key,
    pools.portfolio,
    pooling.entity,
    pooling.latest_period,
    pooling.latest_value,
    pooling.growth,
    pooling.is_pooled,
    pools.entities_pooled,
    pools.pool_noise as portfolio_sampling_variance,
    coalesce(pooling.own_noise, pools.pool_noise) as sampling_variance,
    coalesce(pooling.exclusion_reason, pooling.problem_period) as detail,
    case
        when pooling.exclusion_reason is not null then 'excluded'
        when pooling.problem is not null then pooling.problem
        when pooling.growth is null then 'too_few_periods'
        when pools.entities_pooled < 5 then 'too_few_entities'
        when pools.pool_noise is null then 'no_noise_estimate'
        else 'ok'
    end as status,
    -- A fault in an old period keeps an entity out of the pool, but its latest growth still stands.
    pooling.growth is not null
    and pooling.exclusion_reason is null
    and pools.entities_pooled >= 5
    and pools.pool_noise is not null as is_shrunk
from pooling
inner join pools on pooling.portfolio_key = pools.portfolio_key
