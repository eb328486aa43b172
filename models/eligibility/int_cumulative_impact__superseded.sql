with results as (

    select * from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}
    where experiment_id is not null and metric is not null

),

-- One update time that cannot be read leaves the order of all of a result's copies unknown.
revised as (

    select
        result_key,
        max(updated_at) as latest_update
    from results
    group by result_key
    having count(*) > 1 and count(unreadable_updated_at) = 0 and count(updated_at) > 0

)

select results.row_key
from results
inner join revised on results.result_key = revised.result_key
where results.updated_at is null or results.updated_at < revised.latest_update
