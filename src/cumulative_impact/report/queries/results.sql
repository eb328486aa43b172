-- A launch contributes its own step, or nothing once it has been rolled back.
with launches as (

    select
        view_key,
        experiment_id,
        variant,
        scope,
        if(bool_or(event = 'rolled_back'), 0, any_value(step_size)) as contribution
    from view_steps
    group by all

),

contributions as (

    select
        view_key,
        experiment_id,
        coalesce(variant, '') as arm,
        any_value(contribution) filter (where scope = 'local') as local_contribution,
        any_value(contribution) filter (where scope = 'global') as global_contribution
    from launches
    group by all

)

select
    part,
    view_key,
    experiment_id,
    variant,
    experiment_name,
    case when regexp_matches(experiment_url, '^https?://', 'i') then experiment_url end as experiment_url,
    group_name,
    end_date,
    shipped,
    is_target,
    rolled_back_date,
    diagnostic_status = 'warn' as has_warning,
    coverage,
    lift,
    weight,
    corrected_lift,
    corrected_lower,
    corrected_upper,
    is_large_and_imprecise,
    local_contribution,
    global_contribution
from (select *, coalesce(variant, '') as arm from grouped_experiments)
inner join chosen_results using (experiment_result_id, grouped_by)
left join contributions using (view_key, experiment_id, arm)
-- A result's copies in other views then lie together, and compress to almost nothing.
order by part, experiment_id, variant, view_key
