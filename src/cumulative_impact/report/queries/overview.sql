select
    0 as part,
    part as metric_part,
    summary.time_frame,
    scope,
    status,
    experiments_run,
    launches,
    experiments_shipped,
    experiments_rolled_back,
    shipped_not_counted,
    naive_impact,
    cumulative_impact,
    impact_lower,
    impact_upper,
    probability_of_improvement,
    health_checks_flagged,
    cohort_id in (
        select cohort_id from health_checks where check_name = 'winners_only' and status = 'flagged'
    ) as winners_only
from summary
inner join chosen_views using (cohort_id)
where is_headline
order by view_key, scope
