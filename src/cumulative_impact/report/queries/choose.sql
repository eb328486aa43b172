-- Ranks metrics and views by how likely a reader is to want them, and counts each one's rows.

create or replace temp table chosen_metrics as
select
    row_number() over (
        order by bool_or(status = 'ok') desc, max(experiments_run) desc, metric, lift_type desc
    ) as part,
    metric,
    lift_type,
    any_value(higher_is_better) as higher_is_better,
    count(*) filter (where scope = 'local') as view_count
from summary
group by metric, lift_type
qualify part <= getvariable('most_metrics');

create or replace temp table chosen_views as
select
    row_number() over (
        order by
            case
                when group_name = '(all)' and time_frame_type = 'all_time' then 1
                when group_name = '(all)' and (is_headline or not is_rollup) then 2
                when time_frame_type = 'all_time' then 3
                else 4
            end,
            part, time_frame, is_rollup, cohort_id
    ) as view_key,
    part,
    cohort_id,
    metric,
    lift_type,
    time_frame,
    time_frame_start,
    time_frame_end,
    grouped_by,
    group_name,
    is_rollup,
    case when is_headline and time_frame_type = 'all_time' then 10 else 1 end as weight
from summary
inner join chosen_metrics using (metric, lift_type)
where scope = 'local'
order by view_key
limit getvariable('most_views');

delete from chosen_metrics where part not in (select part from chosen_views);

create or replace temp table chosen_fits as
select view_key, part, cohort_id
from chosen_views
inner join effect_distributions using (cohort_id)
where status = 'ok'
order by view_key
limit getvariable('most_fits');

-- A view lists the results that ended in its time frame and lie in its group.
create or replace temp view view_results as
select view_key, results.* exclude (grouped_by, group_name)
from grouped_experiments as results
inner join chosen_views as views
    on results.metric = views.metric and results.lift_type = views.lift_type
    and results.grouped_by = case when views.is_rollup then 'overall' else views.grouped_by end
    and results.group_name = views.group_name
    and results.end_date between views.time_frame_start and views.time_frame_end;

create or replace temp table results_lists as
select view_key as list, size, weight
from (select view_key, count(*) as size from view_results group by view_key)
inner join chosen_views using (view_key);

-- What each step did to its total: a ratio for relative lifts, which compound, and else a difference.
create or replace temp view view_steps as
select
    part,
    view_key,
    timeline.*,
    lag(cumulative_impact, 1, 0) over (partition by view_key, scope order by step) as impact_before,
    (cumulative_impact - impact_before)
    / if(timeline.lift_type = 'relative', nullif(1 + impact_before, 0), 1) as step_size
from timeline
inner join chosen_views using (cohort_id);

create or replace temp table steps_lists as
select view_key as list, max(step) * 2 as size, any_value(weight) as weight
from timeline
inner join chosen_views using (cohort_id)
group by view_key;

-- A row without a metric, or whose metric has no total, goes in part 0.
create or replace temp view placed_exclusions as
select exclusions.*, coalesce(part, 0) as part
from exclusions
left join chosen_metrics using (metric, lift_type);

create or replace temp table exclusions_lists as
select part as list, count(*) as size, 1 as weight
from placed_exclusions
group by part;
