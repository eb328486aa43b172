version: 2

models:
  - name: int_cumulative_impact__fits
    description: The fitted models. A row with a `result_key` is one result in one cohort; a row without
      is the cohort.
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: raw_rank
        description: "{{ doc('cumulative_impact__raw_rank') }}"
      - name: corrected_rank
        description: "{{ doc('cumulative_impact__corrected_rank') }}"
      - name: corrected_lift
        description: "{{ doc('cumulative_impact__corrected_lift') }}"
      - name: weight
        description: "{{ doc('cumulative_impact__weight') }}"
      - name: corrected_lower
        description: "{{ doc('cumulative_impact__corrected_lower') }}"
      - name: corrected_upper
        description: "{{ doc('cumulative_impact__corrected_upper') }}"
      - name: probability_of_improvement
        description: "{{ doc('cumulative_impact__probability_of_improvement') }}"
      - name: posterior_centre
        description: "{{ doc('cumulative_impact__posterior_centre') }}"
      - name: own_variance
        description: "{{ doc('cumulative_impact__own_variance') }}"
      - name: loading_1
        description: "{{ doc('cumulative_impact__loading_1') }}"
      - name: loading_2
        description: "{{ doc('cumulative_impact__loading_2') }}"
      - name: third_moment
        description: "{{ doc('cumulative_impact__third_moment') }}"
      - name: auto_lift
        description: "{{ doc('cumulative_impact__auto_lift') }}"
      - name: normal_lift
        description: "{{ doc('cumulative_impact__normal_lift') }}"
      - name: adaptive_lift
        description: "{{ doc('cumulative_impact__adaptive_lift') }}"
      - name: moments_lift
        description: "{{ doc('cumulative_impact__moments_lift') }}"
      - name: moments_zero_lift
        description: "{{ doc('cumulative_impact__moments_zero_lift') }}"
      - name: james_stein_lift
        description: "{{ doc('cumulative_impact__james_stein_lift') }}"
      - name: model
        description: "{{ doc('cumulative_impact__model') }}"
      - name: is_fitted
        description: On a cohort's row, true if the fit gave finite numbers.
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

  - name: int_cumulative_impact__portfolio_fits
    description: The shrunk growth of each entity in a portfolio that is large enough.
    columns:
      - name: entity_key
        description: "{{ doc('cumulative_impact__entity_key') }}"
      - name: portfolio_mean
        description: "{{ doc('cumulative_impact__portfolio_mean') }}"
      - name: between_variance
        description: "{{ doc('cumulative_impact__between_variance') }}"
      - name: noise_share
        description: "{{ doc('cumulative_impact__noise_share') }}"
      - name: weight
        description: The share of its distance from the mean that growth keeps, with the portfolio's noise
          for all.
      - name: shrunk_growth
        description: "{{ doc('cumulative_impact__shrunk_growth') }}"
      - name: james_stein_weight
        description: "{{ doc('cumulative_impact__james_stein_weight') }}"
      - name: james_stein_growth
        description: "{{ doc('cumulative_impact__james_stein_growth') }}"
      - name: own_weight
        description: "{{ doc('cumulative_impact__own_weight') }}"
      - name: own_shrunk_growth
        description: "{{ doc('cumulative_impact__own_shrunk_growth') }}"
