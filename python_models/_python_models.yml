version: 2

models:
  - name: int_cumulative_impact__cohort_fits
    description: One row per fitted cohort, with its distribution of effects and what that implies for
      its next test.
    config: &diagnostics
      tags: [cumulative_impact_working]
      enabled: "{{ var('cumulative_impact__marts', none) is none or 'diagnostics' in var('cumulative_impact__marts') }}"
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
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
      - name: share_reaching_mde
        description: "{{ doc('cumulative_impact__share_reaching_mde') }}"
      - name: share_reaching_mde_lower
        description: Its lower bound.
      - name: share_reaching_mde_upper
        description: Its upper bound.
      - name: wrong_sign_rate
        description: "{{ doc('cumulative_impact__wrong_sign_rate') }}"
      - name: wrong_sign_rate_lower
        description: Its lower bound.
      - name: wrong_sign_rate_upper
        description: Its upper bound.
      - name: real_power
        description: "{{ doc('cumulative_impact__real_power') }}"
      - name: real_power_lower
        description: Its lower bound.
      - name: real_power_upper
        description: Its upper bound.
      - name: real_power_2x
        description: The same, with twice the sample in each test.
      - name: real_power_2x_lower
        description: Its lower bound.
      - name: real_power_2x_upper
        description: Its upper bound.
      - name: real_power_4x
        description: The same, with four times the sample.
      - name: real_power_4x_lower
        description: Its lower bound.
      - name: real_power_4x_upper
        description: Its upper bound.
      - name: gain_per_experiment
        description: What a typical test is expected to add, if it ships when it wins.
      - name: gain_per_experiment_lower
        description: Its lower bound.
      - name: gain_per_experiment_upper
        description: Its upper bound.
      - name: gain_per_experiment_2x
        description: The same, with twice the sample in each test.
      - name: gain_per_experiment_2x_lower
        description: Its lower bound.
      - name: gain_per_experiment_2x_upper
        description: Its upper bound.
      - name: gain_per_experiment_4x
        description: The same, with four times the sample.
      - name: gain_per_experiment_4x_lower
        description: Its lower bound.
      - name: gain_per_experiment_4x_upper
        description: Its upper bound.

  - name: int_cumulative_impact__comparison_fits
    description: The models that were not chosen. One row per model, all-time fit and result, for each
      launch and for one result besides.
    config: *diagnostics
    columns:
      - name: model
        description: The model.
      - name: fit_key
        description: "{{ doc('cumulative_impact__fit_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: corrected_lift
        description: "{{ doc('cumulative_impact__corrected_lift') }}"
      - name: effect_mean
        description: "{{ doc('cumulative_impact__effect_mean') }}"
      - name: effect_sd
        description: "{{ doc('cumulative_impact__effect_sd') }}"

  - name: int_cumulative_impact__curve_points
    description: One row per fitted cohort and point on the density of its effects.
    config: *diagnostics
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: point
        description: The position on the curve, from 1.
      - name: effect
        description: A true effect.
      - name: density
        description: The density of effects there.

  - name: int_cumulative_impact__portfolio_fits
    description: The shrunk growth of each entity in a portfolio that is large enough.
    config:
      tags: [cumulative_impact_working]
      # The demo has a portfolio, and sets no var.
      enabled: >-
        {{ var('cumulative_impact__portfolio', none) is not none
        or (project_name == 'cumulative_impact' and var('cumulative_impact__results', none) is none) }}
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

  - name: int_cumulative_impact__result_fits
    description: One row per result of each fit that succeeded, with its prior and its posterior.
    config:
      tags: [cumulative_impact_working]
    columns:
      - name: fit_key
        description: "{{ doc('cumulative_impact__fit_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: quarter
        description: "{{ doc('cumulative_impact__quarter') }}"
      - name: deciding_metric
        description: The key of the metric that decided the result's experiment, or 0.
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
      - name: posterior_mean
        description: "{{ doc('cumulative_impact__posterior_mean') }}"
      - name: own_variance
        description: "{{ doc('cumulative_impact__own_variance') }}"
      - name: own_third_moment
        description: "{{ doc('cumulative_impact__own_third_moment') }}"
      - name: fit_loading
        description: "{{ doc('cumulative_impact__fit_loading') }}"
      - name: skew_loading
        description: "{{ doc('cumulative_impact__skew_loading') }}"
      - name: trend_loading
        description: "{{ doc('cumulative_impact__trend_loading') }}"
      - name: planned_mde_loading
        description: "{{ doc('cumulative_impact__planned_mde_loading') }}"
      - name: quarter_loading
        description: "{{ doc('cumulative_impact__quarter_loading') }}"
      - name: group_1_loading
        description: "{{ doc('cumulative_impact__group_1_loading') }}"
      - name: relation_loading
        description: What the effect shares with others that the same metric decided.
      - name: prior_mean
        description: "{{ doc('cumulative_impact__prior_mean') }}"
      - name: prior_sd
        description: "{{ doc('cumulative_impact__prior_sd') }}"
      - name: noise_correlation
        description: How far luck on the deciding metric is luck on this one, from -1 to 1.
      - name: effect_slope
        description: How far this metric's true effect moves with each unit of the deciding one's, among
          ordinary results.
      - name: noise_correlation_sd
        description: The posterior sd of the correlation.
      - name: effect_slope_sd
        description: The posterior sd of the slope.
      - name: shape_weight_1
        description: "{{ doc('cumulative_impact__shape_weight') }}"
      - name: shape_weight_2
        description: "{{ doc('cumulative_impact__shape_weight') }}"
      - name: shape_weight_3
        description: "{{ doc('cumulative_impact__shape_weight') }}"
      - name: shape_weight_4
        description: "{{ doc('cumulative_impact__shape_weight') }}"
      - name: shape_weight_5
        description: "{{ doc('cumulative_impact__shape_weight') }}"
      - name: shape_mean_1
        description: "{{ doc('cumulative_impact__shape_mean') }}"
      - name: shape_mean_2
        description: "{{ doc('cumulative_impact__shape_mean') }}"
      - name: shape_mean_3
        description: "{{ doc('cumulative_impact__shape_mean') }}"
      - name: shape_mean_4
        description: "{{ doc('cumulative_impact__shape_mean') }}"
      - name: shape_mean_5
        description: "{{ doc('cumulative_impact__shape_mean') }}"
      - name: shape_sd_1
        description: "{{ doc('cumulative_impact__shape_sd') }}"
      - name: shape_sd_2
        description: "{{ doc('cumulative_impact__shape_sd') }}"
      - name: shape_sd_3
        description: "{{ doc('cumulative_impact__shape_sd') }}"
      - name: shape_sd_4
        description: "{{ doc('cumulative_impact__shape_sd') }}"
      - name: shape_sd_5
        description: "{{ doc('cumulative_impact__shape_sd') }}"
