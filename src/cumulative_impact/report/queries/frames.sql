-- Of every metric, so that choosing a metric takes no option away.
select 0 as part, summary.time_frame
from summary
inner join chosen_views using (cohort_id)
group by summary.time_frame, time_frame_type
order by
    list_position(['all_time', 'trailing', 'year', 'half', 'quarter', 'custom'], time_frame_type),
    max(summary.time_frame_end) desc, min(summary.time_frame_start), summary.time_frame
