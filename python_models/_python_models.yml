version: 2

models:
  - name: int_cumulative_impact__fits
    description: The fitted models. One row per result in each cohort that could be fitted.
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
      - name: cohort_figures
        description: On a cohort's first row, a list of one struct that holds the cohort's figures.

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
