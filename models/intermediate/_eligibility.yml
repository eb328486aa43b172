version: 2

models:
  - name: int_cumulative_impact__settings
    description: The checked settings, as one row. Building it is what stops a build whose settings are
      wrong.
    columns:
      - name: package_version
        description: The version of this dbt package, which the Python library must share.
      - name: model
        description: The `model` setting.
      - name: as_of_date
        description: "{{ doc('cumulative_impact__as_of_date') }}"
      - name: min_experiments
        description: The fewest eligible experiments for which a cohort is fitted.
      - name: min_group_experiments
        description: The fewest eligible experiments for which a group takes its own fit in a roll-up.
      - name: portfolio_periods
        description: How many recent changes an entity's growth averages.
      - name: credible_level
        description: "{{ doc('cumulative_impact__credible_level') }}"
      - name: mu_prior_sd
        description: The normal model's prior on the standardised mean.
      - name: tau_prior_scale
        description: The normal model's prior on the standardised spread.
      - name: credible_z
        description: The normal quantile that goes with `credible_level`.

  - name: int_cumulative_impact__measurements
    description: Each input row with one lift and one standard error, from the first usable way of giving
      uncertainty.
    columns:
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: experiment_key
        description: "{{ doc('cumulative_impact__experiment_key') }}"
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: variant
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: group_1
        description: "{{ doc('cumulative_impact__group_1') }}"
      - name: group_1_key
        description: "{{ doc('cumulative_impact__group_1_key') }}"
      - name: end_date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: rolled_back_date
        description: "{{ doc('cumulative_impact__rolled_back_date') }}"
      - name: updated_at
        description: "{{ doc('cumulative_impact__updated_at') }}"
      - name: shipped
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: is_control
        description: "{{ doc('cumulative_impact__is_control') }}"
      - name: is_target
        description: "{{ doc('cumulative_impact__is_target') }}"
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: lift
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: control_share
        description: "{{ doc('cumulative_impact__control_share') }}"
      - name: coverage
        description: "{{ doc('cumulative_impact__coverage') }}"
      - name: planned_mde
        description: "{{ doc('cumulative_impact__planned_mde') }}"
      - name: category
        description: "{{ doc('cumulative_impact__category') }}"
      - name: experiment_name
        description: "{{ doc('cumulative_impact__experiment_name') }}"
      - name: experiment_url
        description: "{{ doc('cumulative_impact__experiment_url') }}"
      - name: unreadable_coverage
        description: "{{ doc('cumulative_impact__unreadable_coverage') }}"
      - name: unreadable_updated_at
        description: "{{ doc('cumulative_impact__unreadable_updated_at') }}"
      - name: value_problem
        description: Why the row's values cannot be used, if they cannot.
      - name: value_problem_detail
        description: The value at fault.

  - name: int_cumulative_impact__extra_copies
    description: The input rows that lose to, or conflict with, another row for the same result.
    columns:
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: copy_reason
        description: '`superseded`, `duplicate` or `conflicting_copies`.'
      - name: copy_detail
        description: The superseded copy's update time, or the conflicting copy's lift.

  - name: int_cumulative_impact__diagnostics
    description: The worst diagnostic status of each experiment and metric, from both inputs.
    columns:
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: metric_name
        description: The metric in lower case. Null means every metric.
      - name: worst_status
        description: '`fail`, `warn` or `pass`. An unknown status counts as `warn`.'
      - name: failure
        description: The check that failed, and its status.
      - name: unknown_status
        description: A status that is not recognised, if there is one.

  - name: int_cumulative_impact__results
    description: Each input row, judged. It is eligible or has a reason, or both if it only lacks coverage.
    data_tests:
      - no_failed_experiment:
          name: int_cumulative_impact__results_no_failed_experiment
          config:
            where: is_eligible
      - unique_grain:
          name: int_cumulative_impact__results_unique_grain
          arguments:
            columns: [result_key]
          config:
            where: is_eligible
    columns:
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: experiment_key
        description: "{{ doc('cumulative_impact__experiment_key') }}"
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: variant
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: group_1
        description: "{{ doc('cumulative_impact__group_1') }}"
      - name: group_1_key
        description: "{{ doc('cumulative_impact__group_1_key') }}"
      - name: end_date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: rolled_back_date
        description: "{{ doc('cumulative_impact__rolled_back_date') }}"
      - name: shipped
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: lift
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: control_share
        description: "{{ doc('cumulative_impact__control_share') }}"
      - name: coverage
        description: "{{ doc('cumulative_impact__coverage') }}"
      - name: planned_mde
        description: "{{ doc('cumulative_impact__planned_mde') }}"
      - name: diagnostic_status
        description: "{{ doc('cumulative_impact__diagnostic_status') }}"
      - name: category
        description: "{{ doc('cumulative_impact__category') }}"
      - name: experiment_name
        description: "{{ doc('cumulative_impact__experiment_name') }}"
      - name: experiment_url
        description: "{{ doc('cumulative_impact__experiment_url') }}"
      - name: is_eligible
        description: "{{ doc('cumulative_impact__is_eligible') }}"
      - name: is_attempt
        description: True for a finished attempt at a metric, usable or not. These rows make up a cohort's
          counts.
      - name: is_bad_row
        description: "{{ doc('cumulative_impact__is_bad_row') }}"
      - name: reason
        description: "{{ doc('cumulative_impact__reason') }}"
      - name: detail
        description: "{{ doc('cumulative_impact__detail') }}"
