select
    part,
    view_key,
    effect_mean,
    effect_sd,
    share_improving,
    median_planned_mde,
    typical_error,
    observed_win_rate,
    columns('^(share_reaching_mde|wrong_sign_rate|real_power|gain_from_ten_more)'),
    previous_time_frame,
    mean_change,
    mean_change_lower,
    mean_change_upper
from chosen_fits
inner join effect_distributions using (cohort_id)
left join planning using (cohort_id)
order by view_key
