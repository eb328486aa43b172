select part, view_key, model, status, is_selected, cumulative_impact, global_impact
from method_comparison
inner join chosen_views using (cohort_id)
where status <> 'too_few_experiments'
order by view_key, model
