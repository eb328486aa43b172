version: 2

models:
  - name: int_cumulative_impact__group_spreads
    description: For each grouping of each pooled cohort, whether its groups differ in spread.
    columns:
      - name: rollup_key
        description: "{{ doc('cumulative_impact__rollup_key') }}"
      - name: pooled_key
        description: "{{ doc('cumulative_impact__pooled_key') }}"
      - name: spread_ratio
        description: The widest group's spread over the narrowest's.
      - name: is_mostly_pooled
        description: True if most results take the pooled fit in the roll-up.
      - name: spreads_differ
        description: True if Levene's test finds a difference at the 0.5% level.

  - name: int_cumulative_impact__health_checks
    description: The outcome of each health check for each cohort or roll-up.
    columns:
      - name: total_key
        description: "{{ doc('cumulative_impact__total_key') }}"
      - name: check_name
        description: "{{ doc('cumulative_impact__check_name') }}"
      - name: value
        description: 'The figure behind the check: the share of winners, the number of experiments, the
          largest result''s share, the widest group''s spread over the narrowest''s, or the kurtosis.'
      - name: status
        description: '`ok`, `flagged` or `not_applicable`.'

  - name: int_cumulative_impact__holdouts
    description: One row per holdout and metric, checked, with the headline that predicts it.
    columns:
      - name: holdout_key
        description: "{{ doc('cumulative_impact__holdout_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: total_key
        description: "{{ doc('cumulative_impact__total_key') }}"
      - name: holdout_id
        description: "{{ doc('cumulative_impact__holdout_id') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: start_date
        description: "{{ doc('cumulative_impact__start_date') }}"
      - name: end_date
        description: The last day of the holdout.
      - name: lift
        description: The lift of everything shipped in the window, against the users held back.
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: detail
        description: The value that could not be read.
      - name: status
        description: '`ok`, or why the holdout cannot be compared.'

  - name: int_cumulative_impact__holdout_predictions
    description: The global total of what shipped during each holdout.
    columns:
      - name: holdout_key
        description: "{{ doc('cumulative_impact__holdout_key') }}"
      - name: holdout_id
        description: "{{ doc('cumulative_impact__holdout_id') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: start_date
        description: "{{ doc('cumulative_impact__start_date') }}"
      - name: end_date
        description: The last day of the holdout.
      - name: lift
        description: The lift of everything shipped in the window, against the users held back.
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: detail
        description: The value that could not be read.
      - name: status
        description: '`ok`, or why the holdout cannot be compared.'
      - name: experiments_shipped
        description: "{{ doc('cumulative_impact__experiments_shipped') }}"
      - name: shipped_without_coverage
        description: "{{ doc('cumulative_impact__shipped_without_coverage') }}"
      - name: shipped_not_counted
        description: "{{ doc('cumulative_impact__shipped_not_counted') }}"
      - name: naive_impact
        description: "{{ doc('cumulative_impact__naive_impact') }}"
      - name: cumulative_impact
        description: "{{ doc('cumulative_impact__cumulative_impact') }}"
      - name: impact_lower
        description: "{{ doc('cumulative_impact__impact_lower') }}"
      - name: impact_upper
        description: "{{ doc('cumulative_impact__impact_upper') }}"
      - name: naive_error
        description: The standard error of the naive prediction, as a log if relative.

  - name: int_cumulative_impact__portfolio_changes
    description: Each portfolio row with its growth on the period before.
    columns:
      - name: portfolio_key
        description: "{{ doc('cumulative_impact__portfolio_key') }}"
      - name: entity_key
        description: "{{ doc('cumulative_impact__entity_key') }}"
      - name: portfolio
        description: "{{ doc('cumulative_impact__portfolio') }}"
      - name: entity
        description: "{{ doc('cumulative_impact__entity') }}"
      - name: period
        description: "{{ doc('cumulative_impact__period') }}"
      - name: recency
        description: 1 for the entity's latest row, 2 for the one before, and so on.
      - name: exclusion_reason
        description: "{{ doc('cumulative_impact__exclusion_reason') }}"
      - name: value
        description: The entity's value in this period, if usable.
      - name: sampling_variance
        description: The variance of one period's growth, if given.
      - name: growth
        description: The change since the previous period. Null after a gap or a bad row.
      - name: problem
        description: What is wrong with the row, or `gap` if it follows one.

  - name: int_cumulative_impact__portfolio_entities
    description: One row per entity, with its recent growth and its noise.
    columns:
      - name: portfolio_key
        description: "{{ doc('cumulative_impact__portfolio_key') }}"
      - name: entity_key
        description: "{{ doc('cumulative_impact__entity_key') }}"
      - name: portfolio
        description: "{{ doc('cumulative_impact__portfolio') }}"
      - name: entity
        description: "{{ doc('cumulative_impact__entity') }}"
      - name: latest_period
        description: "{{ doc('cumulative_impact__latest_period') }}"
      - name: latest_value
        description: "{{ doc('cumulative_impact__latest_value') }}"
      - name: growth
        description: "{{ doc('cumulative_impact__growth') }}"
      - name: is_pooled
        description: "{{ doc('cumulative_impact__is_pooled') }}"
      - name: entities_pooled
        description: "{{ doc('cumulative_impact__entities_pooled') }}"
      - name: portfolio_sampling_variance
        description: "{{ doc('cumulative_impact__portfolio_sampling_variance') }}"
      - name: sampling_variance
        description: "{{ doc('cumulative_impact__sampling_variance') }}"
      - name: detail
        description: The exclusion reason, or the period at fault.
      - name: status
        description: '`ok`, `excluded`, or what is wrong with the entity''s history or its portfolio.'
      - name: is_shrunk
        description: True if the entity's growth can be shrunk.
