select part, view_key, check_name, status, value
from health_checks
inner join chosen_views using (cohort_id)
where status <> 'not_applicable'
order by view_key, check_name
