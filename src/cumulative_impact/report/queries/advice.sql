select distinct 0 as part, check_name, advice
from health_checks
where status = 'flagged'
order by all
