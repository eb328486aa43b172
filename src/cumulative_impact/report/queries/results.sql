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
    rolled_back_date,
    diagnostic_status = 'warn' as has_warning,
    coverage,
    lift,
    weight,
    corrected_lift,
    corrected_lower,
    corrected_upper,
    is_large_and_imprecise
from grouped_experiments
inner join chosen_results using (experiment_result_id, grouped_by)
-- A result's copies in other views then lie together, and compress to almost nothing.
order by part, experiment_id, variant, view_key
