version: 2

models:
  - name: int_cumulative_impact__cohort_input
    description: One row per fitted cohort, with the statistics of its results and of their priors.
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: results
        description: The number of eligible results.
      - name: typical_error
        description: "{{ doc('cumulative_impact__typical_error') }}"
      - name: median_planned_mde
        description: "{{ doc('cumulative_impact__median_planned_mde') }}"
      - name: prior_mean
        description: The mean of its results' prior means.
      - name: prior_mean_variance
        description: The variance of its results' prior means.
      - name: prior_sd
        description: The root mean square of its results' prior standard deviations.
      - name: effect_mean_se
        description: "{{ doc('cumulative_impact__effect_mean_se') }}"
      - name: local_largest
        description: The size of the largest live launch's contribution to the local total.
      - name: local_net
        description: The size of the sum of those contributions.
      - name: local_gross
        description: The sum of their sizes.
      - name: global_largest
        description: The size of the largest live launch's contribution to the global total.
      - name: global_net
        description: The size of the sum of those contributions.
      - name: global_gross
        description: The sum of their sizes.
      - name: second_moment
        description: The mean square of the lifts, standardised by their priors and errors.
      - name: fourth_moment
        description: The mean fourth power of those.
      - name: shape_weight_1
        description: "{{ doc('cumulative_impact__shape_weight') }}"
      - name: shape_mean_1
        description: "{{ doc('cumulative_impact__shape_mean') }}"
      - name: shape_sd_1
        description: "{{ doc('cumulative_impact__shape_sd') }}"
      - name: shape_weight_2
        description: "{{ doc('cumulative_impact__shape_weight') }}"
      - name: shape_mean_2
        description: "{{ doc('cumulative_impact__shape_mean') }}"
      - name: shape_sd_2
        description: "{{ doc('cumulative_impact__shape_sd') }}"
      - name: shape_weight_3
        description: "{{ doc('cumulative_impact__shape_weight') }}"
      - name: shape_mean_3
        description: "{{ doc('cumulative_impact__shape_mean') }}"
      - name: shape_sd_3
        description: "{{ doc('cumulative_impact__shape_sd') }}"
      - name: shape_weight_4
        description: "{{ doc('cumulative_impact__shape_weight') }}"
      - name: shape_mean_4
        description: "{{ doc('cumulative_impact__shape_mean') }}"
      - name: shape_sd_4
        description: "{{ doc('cumulative_impact__shape_sd') }}"
      - name: shape_weight_5
        description: "{{ doc('cumulative_impact__shape_weight') }}"
      - name: shape_mean_5
        description: "{{ doc('cumulative_impact__shape_mean') }}"
      - name: shape_sd_5
        description: "{{ doc('cumulative_impact__shape_sd') }}"
      - name: fit_key
        description: "{{ doc('cumulative_impact__fit_key') }}"
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: experiments
        description: The experiments behind the priors. Those that only watched the metric count if targets are too few.
      - name: credible_z
        description: Half the width of a range, in standard errors.
      - name: is_log
        description: True if the prior describes log(1 + effect).

  - name: int_cumulative_impact__comparison_input
    description: One row per eligible result and all-time cohort, for the models that were not chosen.
      Where `auto` is among them, it has the columns of the fit's input too.
    columns:
      - name: fit_key
        description: "{{ doc('cumulative_impact__fit_key') }}"
      - name: shipped
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: lift
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"

  - name: int_cumulative_impact__fit_input
    description: One row per eligible result and fit that it enters. Under `auto` that is one fit per
      metric; under the other models, one per cohort.
    columns:
      - name: fit_key
        description: "{{ doc('cumulative_impact__fit_key') }}"
      - name: is_all_time
        description: True if the fit spans all time. Only such fits give each result its bounds.
      - name: has_own_prior
        description: True for a watched result that is fitted apart from its metric's targets.
      - name: decides
        description: True if the result is in a fit that other metrics' fits read.
      - name: shipped
        description: True if this variant was released.
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: experiment_key
        description: "{{ doc('cumulative_impact__experiment_key') }}"
      - name: end_date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: group_1_key
        description: "{{ doc('cumulative_impact__group_1_key') }}"
      - name: lift
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: control_share
        description: "{{ doc('cumulative_impact__control_share') }}"
      - name: planned_mde
        description: "{{ doc('cumulative_impact__planned_mde') }}"
      - name: deciding_key
        description: The key of the result that decided the experiment.
      - name: deciding_metric
        description: The key of the metric that decided the result's experiment, or 0.
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: is_relative
        description: "{{ doc('cumulative_impact__is_relative') }}"

  - name: int_cumulative_impact__group_spreads
    description: For each grouping of each pooled cohort, whether its groups differ in spread. It is empty
      under `auto`.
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
