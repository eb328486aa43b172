select -1 as part, * exclude (row_id, place), place as experiment_key
from chosen_findings
order by place, reason nulls first, metric, lift_type, variant, row_id
