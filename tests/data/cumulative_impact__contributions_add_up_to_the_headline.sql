with sums as (

    select
        metric,
        lift_type,
        sum(local_contribution) as local_sum,
        sum(global_contribution) as global_sum,
        sum(abs(local_contribution)) as gross
    from {{ ref('cumulative_impact', 'cumulative_impact__contributions') }}
    group by metric, lift_type

),

headlines as (

    select
        summary.summary_id,
        summary.lift_type,
        summary.cumulative_impact,
        coalesce(sums.gross, 0) as gross,
        coalesce(case when summary.scope = 'local' then sums.local_sum else sums.global_sum end, 0) as added
    from {{ ref('cumulative_impact', 'cumulative_impact__summary') }} as summary
    left join sums on summary.metric = sums.metric and summary.lift_type = sums.lift_type
    where summary.is_headline and summary.time_frame = 'all_time' and summary.status = 'ok'

)

select * from headlines
where not {{ adds_up_to('added', 'gross', 'cumulative_impact') }}
