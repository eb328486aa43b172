select
    part,
    view_key,
    status,
    status_detail,
    unit,
    launches,
    experiments_shipped,
    earned,
    earned_lower,
    earned_upper,
    naive_earned,
    earned_by_own_launches,
    run_rate,
    run_rate_lower,
    run_rate_upper,
    baseline_through
from earnings
inner join chosen_views on earnings_id = cohort_id
-- A metric that was given no baseline has nothing to explain.
where status <> 'no_baseline' or baseline_through is not null
order by view_key
