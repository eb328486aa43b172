select
    part,
    view_key,
    summary.time_frame,
    time_frame_type,
    summary.time_frame_start,
    summary.time_frame_end,
    summary.grouped_by,
    summary.group_name,
    scope,
    status,
    status_detail,
    is_headline,
    is_lead_scope,
    summary.is_rollup,
    experiments_run,
    experiments_eligible,
    launches,
    experiments_shipped,
    experiments_rolled_back,
    shipped_not_counted,
    naive_impact,
    cumulative_impact,
    impact_lower,
    impact_upper,
    probability_of_improvement,
    coalesce(results_lists.size, 0) as result_count
from summary
inner join chosen_views using (cohort_id)
left join results_lists on view_key = results_lists.list
order by part, summary.time_frame, summary.grouped_by, summary.group_name, scope
