version: 2

models:
  - name: int_cumulative_impact__fit_input
    description: 'What the Python model reads: the eligible members of cohorts that can be fitted.'
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: experiment_key
        description: "{{ doc('cumulative_impact__experiment_key') }}"
      - name: lift
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: control_share
        description: "{{ doc('cumulative_impact__control_share') }}"
      - name: planned_mde
        description: "{{ doc('cumulative_impact__planned_mde') }}"
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: shipped
        description: True if this variant was released.
      - name: declined
        description: True if it was decided not to release this variant.
      - name: is_relative
        description: "{{ doc('cumulative_impact__is_relative') }}"
      - name: compare_models
        description: True if every model is fitted, for the method comparison.

  - name: int_cumulative_impact__cohort_figures
    description: Everything that the fit says of each cohort as a whole.
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: model
        description: "{{ doc('cumulative_impact__model') }}"
      - name: effect_mean
        description: "{{ doc('cumulative_impact__effect_mean') }}"
      - name: effect_sd
        description: "{{ doc('cumulative_impact__effect_sd') }}"
      - name: effect_p05
        description: "{{ doc('cumulative_impact__effect_p05') }}"
      - name: effect_p25
        description: "{{ doc('cumulative_impact__effect_p25') }}"
      - name: effect_p50
        description: "{{ doc('cumulative_impact__effect_p50') }}"
      - name: effect_p75
        description: "{{ doc('cumulative_impact__effect_p75') }}"
      - name: effect_p95
        description: "{{ doc('cumulative_impact__effect_p95') }}"
      - name: share_improving
        description: "{{ doc('cumulative_impact__share_improving') }}"
      - name: typical_error
        description: "{{ doc('cumulative_impact__typical_error') }}"
      - name: curve_effects
        description: The effects at which the distribution is drawn.
      - name: curve_densities
        description: The density at each of those effects.
      - name: effect_mean_se
        description: "{{ doc('cumulative_impact__effect_mean_se') }}"
      - name: probability_normal
        description: "{{ doc('cumulative_impact__probability_normal') }}"
      - name: precision_link_z
        description: "{{ doc('cumulative_impact__precision_link_z') }}"
      - name: median_planned_mde
        description: "{{ doc('cumulative_impact__median_planned_mde') }}"
      - name: share_reaching_mde
        description: "{{ doc('cumulative_impact__share_reaching_mde') }}"
      - name: real_power
        description: "{{ doc('cumulative_impact__real_power') }}"
      - name: expected_win_rate
        description: "{{ doc('cumulative_impact__expected_win_rate') }}"
      - name: winner_measured_lift
        description: "{{ doc('cumulative_impact__winner_measured_lift') }}"
      - name: winner_true_lift
        description: "{{ doc('cumulative_impact__winner_true_lift') }}"
      - name: wrong_sign_rate
        description: "{{ doc('cumulative_impact__wrong_sign_rate') }}"
      - name: effect_worth_powering
        description: "{{ doc('cumulative_impact__effect_worth_powering') }}"
      - name: sample_multiple
        description: "{{ doc('cumulative_impact__sample_multiple') }}"
      - name: ship_threshold
        description: "{{ doc('cumulative_impact__ship_threshold') }}"
      - name: gain_per_experiment
        description: The expected effect of running one more typical test and shipping it if it wins.
      - name: unshipped_gain
        description: '`gain_left_unshipped`, on the scale where totals add.'
      - name: unshipped_loss
        description: '`loss_avoided`, on the scale where totals add.'
      - name: observed_win_rate
        description: "{{ doc('cumulative_impact__observed_win_rate') }}"
      - name: largest_share
        description: The largest shipped corrected lift, as a share of all shipped ones, ignoring signs.
      - name: largest_ratio
        description: The largest shipped corrected lift, over the root mean square of the cohort's others.
      - name: kurtosis
        description: The kurtosis of the standardised lifts. It is 3 for a normal distribution.
      - name: kurtosis_z
        description: How many standard errors the kurtosis lies above 3.
      - name: auto_effect_mean
        description: The mean effect under `auto`, for all-time cohorts.
      - name: auto_effect_sd
        description: The spread of effects under `auto`, for all-time cohorts.
      - name: normal_effect_mean
        description: The mean effect under `normal`, for all-time cohorts.
      - name: normal_effect_sd
        description: The spread of effects under `normal`, for all-time cohorts.
      - name: adaptive_effect_mean
        description: The mean effect under `adaptive`, for all-time cohorts.
      - name: adaptive_effect_sd
        description: The spread of effects under `adaptive`, for all-time cohorts.
      - name: moments_effect_mean
        description: The mean effect under `moments`, for all-time cohorts.
      - name: moments_effect_sd
        description: The spread of effects under `moments`, for all-time cohorts.
      - name: moments_zero_effect_mean
        description: The mean effect under `moments_zero`, for all-time cohorts.
      - name: moments_zero_effect_sd
        description: The spread of effects under `moments_zero`, for all-time cohorts.
      - name: james_stein_effect_mean
        description: The mean effect under `james_stein`, for all-time cohorts.
      - name: james_stein_effect_sd
        description: The spread of effects under `james_stein`, for all-time cohorts.

  - name: int_cumulative_impact__cohort_fits
    description: One row per cohort, with its fitted distribution and the fit that its results take in
      the roll-up.
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: frame_key
        description: "{{ doc('cumulative_impact__frame_key') }}"
      - name: group_key
        description: "{{ doc('cumulative_impact__group_key') }}"
      - name: experiments_run
        description: "{{ doc('cumulative_impact__experiments_run') }}"
      - name: experiments_eligible
        description: "{{ doc('cumulative_impact__experiments_eligible') }}"
      - name: shipped_in_input
        description: "{{ doc('cumulative_impact__shipped_in_input') }}"
      - name: shipped_in_local
        description: "{{ doc('cumulative_impact__shipped_in_local') }}"
      - name: shipped_in_global
        description: "{{ doc('cumulative_impact__shipped_in_global') }}"
      - name: results_excluded
        description: "{{ doc('cumulative_impact__results_excluded') }}"
      - name: cohort_id
        description: "{{ doc('cumulative_impact__cohort_id') }}"
      - name: pooled_key
        description: "{{ doc('cumulative_impact__pooled_key') }}"
      - name: rollup_key
        description: "{{ doc('cumulative_impact__rollup_key') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: time_frame
        description: "{{ doc('cumulative_impact__time_frame') }}"
      - name: time_frame_type
        description: "{{ doc('cumulative_impact__time_frame_type') }}"
      - name: time_frame_start
        description: "{{ doc('cumulative_impact__time_frame_start') }}"
      - name: time_frame_end
        description: "{{ doc('cumulative_impact__time_frame_end') }}"
      - name: grouped_by
        description: "{{ doc('cumulative_impact__grouped_by') }}"
      - name: group_name
        description: "{{ doc('cumulative_impact__group_name') }}"
      - name: input_status
        description: "{{ doc('cumulative_impact__input_status') }}"
      - name: model
        description: "{{ doc('cumulative_impact__model') }}"
      - name: effect_mean
        description: "{{ doc('cumulative_impact__effect_mean') }}"
      - name: effect_mean_se
        description: "{{ doc('cumulative_impact__effect_mean_se') }}"
      - name: effect_sd
        description: "{{ doc('cumulative_impact__effect_sd') }}"
      - name: effect_p05
        description: "{{ doc('cumulative_impact__effect_p05') }}"
      - name: effect_p25
        description: "{{ doc('cumulative_impact__effect_p25') }}"
      - name: effect_p50
        description: "{{ doc('cumulative_impact__effect_p50') }}"
      - name: effect_p75
        description: "{{ doc('cumulative_impact__effect_p75') }}"
      - name: effect_p95
        description: "{{ doc('cumulative_impact__effect_p95') }}"
      - name: share_improving
        description: "{{ doc('cumulative_impact__share_improving') }}"
      - name: typical_error
        description: "{{ doc('cumulative_impact__typical_error') }}"
      - name: probability_normal
        description: "{{ doc('cumulative_impact__probability_normal') }}"
      - name: precision_link_z
        description: "{{ doc('cumulative_impact__precision_link_z') }}"
      - name: status
        description: "{{ doc('cumulative_impact__status') }}"
      - name: rollup_source_key
        description: The cohort whose fit corrects these results in the roll-up.
