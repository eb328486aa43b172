-- A long timeline keeps evenly spaced steps, always with the last. Each is an exact running total.
with lengths as (

    select cohort_id, scope, max(step) as step_count from timeline group by all

)

select
    part,
    view_key,
    scope,
    step,
    event,
    experiment_id,
    end_date,
    step_size,
    naive_impact,
    cumulative_impact,
    impact_lower,
    impact_upper
from view_steps
inner join lengths using (cohort_id, scope)
inner join steps_allowed on view_key = steps_allowed.list
-- The two scopes share a view's allowance.
where step * (allowed // 2) // step_count > (step - 1) * (allowed // 2) // step_count
order by view_key, scope, step
