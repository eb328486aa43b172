-- A long list keeps shipped results first, then the largest. max_by holds only those in memory.
with kept as (

    select
        view_key,
        unnest(max_by(
            experiment_result_id,
            (coalesce(shipped, false), abs(coalesce(rollup_lift, lift)), hash(experiment_result_id)),
            allowed
        )) as experiment_result_id
    from experiments
    inner join view_cohorts using (cohort_id)
    inner join results_allowed on view_key = results_allowed.list
    where allowed > 0
    group by view_key

),

-- Where a roll-up used the pooled fit, the weight and the interval come from the pooled row too.
listed as materialized (

    select
        part,
        view_key,
        experiment_id,
        variant,
        case
            when is_rollup and prior_source is distinct from 'group' then pooled.cohort_id
            else experiments.cohort_id
        end as cohort_id,
        group_name,
        is_rollup and prior_source = 'overall' as borrows_pooled_fit
    from kept
    inner join experiments using (experiment_result_id)
    inner join chosen_views using (view_key)
    inner join (
        select cohort_id, metric, lift_type, time_frame from effect_distributions where grouped_by = 'overall'
    ) as pooled
        on (chosen_views.metric, chosen_views.lift_type, chosen_views.time_frame)
        = (pooled.metric, pooled.lift_type, pooled.time_frame)

)

select
    part,
    view_key,
    experiment_id,
    variant,
    experiment_name,
    case when regexp_matches(experiment_url, '^https?://', 'i') then experiment_url end as experiment_url,
    listed.group_name,
    end_date,
    shipped,
    rolled_back_date,
    diagnostic_status = 'warn' as has_warning,
    coverage,
    lift,
    weight,
    corrected_lift,
    corrected_lower,
    corrected_upper,
    is_large_and_imprecise,
    borrows_pooled_fit
from listed
inner join experiments using (cohort_id, experiment_id, variant)
-- A result's copies in other views then lie together, and compress to almost nothing.
order by part, experiment_id, variant, view_key
