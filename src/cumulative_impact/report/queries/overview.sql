select
    0 as part,
    part as metric_part,
    summary.time_frame,
    summary.grouped_by,
    summary.group_name,
    scope,
    status,
    experiments_run,
    launches,
    experiments_shipped,
    experiments_rolled_back,
    naive_impact,
    cumulative_impact,
    impact_lower,
    impact_upper,
    health_checks_flagged,
    cohort_id in (
        select cohort_id from health_checks where check_name = 'winners_only' and status = 'flagged'
    ) as winners_only
from summary
inner join chosen_views using (cohort_id)
order by view_key, scope
