with pairs as (

    select
        comparison.comparison_id,
        comparison.cumulative_impact as compared,
        summary.cumulative_impact as published
    from {{ ref('cumulative_impact', 'cumulative_impact__method_comparison') }} as comparison
    inner join {{ ref('cumulative_impact', 'cumulative_impact__summary') }} as summary
        on comparison.cohort_id = summary.cohort_id
    where comparison.is_selected and summary.scope = 'local' and summary.status = 'ok'

)

select * from pairs
where compared is null or abs(compared - published) > 1e-6 * (1 + abs(published))
