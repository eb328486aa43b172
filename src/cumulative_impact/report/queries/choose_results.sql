-- Each stage is a table, so that the planner knows its size and never hashes the whole mart.

-- A long list keeps shipped results first, then the largest. max_by holds only those in memory.
create or replace temp table kept_results as
select
    view_key,
    unnest(max_by(
        experiment_result_id,
        (coalesce(shipped, false), abs(coalesce(corrected_lift, lift)), hash(experiment_result_id)),
        allowed
    )) as experiment_result_id
from view_results
inner join results_allowed on view_key = results_allowed.list
where allowed > 0
group by view_key;

create or replace temp table chosen_results as
select part, view_key, experiment_result_id, grouped_by
from kept_results
inner join chosen_views using (view_key);
