select
    part,
    view_key,
    effect_mean,
    effect_sd,
    share_improving,
    median_planned_mde,
    share_reaching_mde,
    real_power,
    winner_measured_lift,
    winner_true_lift,
    wrong_sign_rate,
    effect_worth_powering,
    sample_multiple,
    ship_threshold,
    gain_left_unshipped,
    loss_avoided,
    observed_win_rate,
    expected_win_rate,
    gain_from_ten_more,
    previous_time_frame,
    mean_change,
    mean_change_lower,
    mean_change_upper
from chosen_fits
inner join effect_distributions using (cohort_id)
left join planning using (cohort_id)
order by view_key
