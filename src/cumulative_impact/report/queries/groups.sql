-- Of every metric, as the time frames are.
select 0 as part, summary.grouped_by, summary.group_name, bool_or(is_headline) as is_headline
from summary
inner join chosen_views using (cohort_id)
group by summary.grouped_by, summary.group_name
order by bool_or(is_headline) desc, summary.group_name <> '(all)', summary.grouped_by, summary.group_name
