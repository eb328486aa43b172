select 0 as part, part as metric_part, metric, lift_type, higher_is_better, view_count
from chosen_metrics
order by metric_part
