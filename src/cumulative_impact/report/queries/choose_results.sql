-- Each stage is a table, so that the planner knows its size and never hashes the whole mart.

create or replace temp table listed_cohorts as
select view_key, cohort_id, allowed
from view_cohorts
inner join results_allowed on view_key = results_allowed.list
where allowed > 0;

-- A long list keeps shipped results first, then the largest. max_by holds only those in memory.
create or replace temp table kept_results as
select
    view_key,
    unnest(max_by(
        experiment_result_id,
        (coalesce(shipped, false), abs(coalesce(rollup_lift, lift)), hash(experiment_result_id)),
        allowed
    )) as experiment_result_id
from experiments
inner join listed_cohorts using (cohort_id)
group by view_key;

create or replace temp table kept_rows as
select view_key, cohort_id, experiment_id, variant, group_name, prior_source
from experiments
inner join kept_results using (experiment_result_id);

-- Where a roll-up used the pooled fit, the weight and the interval come from the pooled row too.
create or replace temp table chosen_results as
select
    part,
    view_key,
    experiment_id,
    variant,
    kept_rows.group_name,
    is_rollup and prior_source = 'overall' as borrows_pooled_fit,
    case
        when is_rollup and prior_source is distinct from 'group' then pooled.cohort_id
        else kept_rows.cohort_id
    end as cohort_id
from kept_rows
inner join chosen_views using (view_key)
inner join effect_distributions as pooled using (metric, lift_type, time_frame)
where pooled.grouped_by = 'overall';
