-- The last two recordings of each total. The causes of a relative change are stored as logs.
select
    part,
    time_frame,
    scope,
    as_of_date,
    cast(recorded_at as date) as recorded_on,
    launches,
    experiments_shipped,
    cumulative_impact,
    if(lift_type = 'relative', exp(columns('^change')) - 1, columns('^change')) as '\0'
from history
inner join chosen_metrics using (metric, lift_type)
qualify row_number() over (partition by series_id order by recording desc) <= 2
order by part, series_id, recording desc
