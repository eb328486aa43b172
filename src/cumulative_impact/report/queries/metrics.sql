select
    0 as part,
    part as metric_part,
    metric,
    lift_type,
    higher_is_better,
    view_count,
    (select count(*) from chosen_views where chosen_views.part = chosen_metrics.part) as views_kept
from chosen_metrics
order by metric_part
