version: 2

models:
  - name: cumulative_impact__portfolio_forecasts
    description: Shrunk growth and next-period forecasts. One row per portfolio and entity.
    data_tests:
      - unique_grain:
          name: cumulative_impact__portfolio_forecasts_unique_grain
          arguments:
            columns: [portfolio, entity]
      - holds:
          name: cumulative_impact__portfolio_forecasts_holds
          arguments:
            rules:
              - weight between 0 and 1
              - own_weight between 0 and 1
              - james_stein_weight between 0 and 1
              - portfolio_mean is null or entities_pooled >= 5
    columns:
      - name: forecast_id
        data_type: string
        description: The key of the row.
      - name: portfolio
        data_type: string
        description: "{{ doc('cumulative_impact__portfolio') }}"
      - name: entity
        data_type: string
        description: "{{ doc('cumulative_impact__entity') }}"
      - name: status
        data_type: string
        description: '`ok`, `excluded`, or what is wrong with the entity''s history or its portfolio.'
      - name: detail
        data_type: string
        description: The exclusion reason, or the period at fault. That is the first one missing for a `gap`, and
          the last one reported for `ended`.
      - name: is_pooled
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_pooled') }}"
      - name: entities_pooled
        data_type: bigint
        description: "{{ doc('cumulative_impact__entities_pooled') }}"
      - name: latest_period
        data_type: string
        description: "{{ doc('cumulative_impact__latest_period') }}"
      - name: latest_value
        data_type: double
        description: "{{ doc('cumulative_impact__latest_value') }}"
      - name: growth
        data_type: double
        description: "{{ doc('cumulative_impact__growth') }}"
      - name: portfolio_mean
        data_type: double
        description: "{{ doc('cumulative_impact__portfolio_mean') }}"
      - name: sampling_variance
        data_type: double
        description: "{{ doc('cumulative_impact__sampling_variance') }}"
      - name: portfolio_sampling_variance
        data_type: double
        description: "{{ doc('cumulative_impact__portfolio_sampling_variance') }}"
      - name: between_variance
        data_type: double
        description: "{{ doc('cumulative_impact__between_variance') }}"
      - name: noise_share
        data_type: double
        description: "{{ doc('cumulative_impact__noise_share') }}"
      - name: weight
        data_type: double
        description: The share of its distance from the mean that growth keeps, with the portfolio's noise
          for all.
      - name: shrunk_growth
        data_type: double
        description: "{{ doc('cumulative_impact__shrunk_growth') }}"
      - name: james_stein_weight
        data_type: double
        description: "{{ doc('cumulative_impact__james_stein_weight') }}"
      - name: james_stein_growth
        data_type: double
        description: "{{ doc('cumulative_impact__james_stein_growth') }}"
      - name: own_weight
        data_type: double
        description: "{{ doc('cumulative_impact__own_weight') }}"
      - name: own_shrunk_growth
        data_type: double
        description: "{{ doc('cumulative_impact__own_shrunk_growth') }}"
      - name: raw_forecast
        data_type: double
        description: The latest value times one plus `growth`.
      - name: shrunk_forecast
        data_type: double
        description: The latest value times one plus `shrunk_growth`.
      - name: james_stein_forecast
        data_type: double
        description: The latest value times one plus `james_stein_growth`.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
