version: 2

models:
  - name: int_cumulative_impact__cohorts
    description: One row per cohort, with its counts and whether it can be fitted.
    data_tests:
      - unique_grain:
          name: int_cumulative_impact__cohorts_unique_grain
          arguments:
            columns: [cohort_key]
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
      - name: results
        description: The number of eligible results.
      - name: experiments_targeted
        description: "{{ doc('cumulative_impact__experiments_targeted') }}"
      - name: results_excluded
        description: "{{ doc('cumulative_impact__results_excluded') }}"
      - name: shipped_in_input
        description: "{{ doc('cumulative_impact__shipped_in_input') }}"
      - name: shipped_in_local
        description: "{{ doc('cumulative_impact__shipped_in_local') }}"
      - name: shipped_in_global
        description: "{{ doc('cumulative_impact__shipped_in_global') }}"
      - name: launches_lost
        description: "{{ doc('cumulative_impact__launches_lost') }}"
      - name: coverages_lost
        description: "{{ doc('cumulative_impact__coverages_lost') }}"
      - name: input_status
        description: "{{ doc('cumulative_impact__input_status') }}"
      - name: cohort_id
        description: "{{ doc('cumulative_impact__cohort_id') }}"
      - name: all_time_key
        description: "{{ doc('cumulative_impact__all_time_key') }}"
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
      - name: status_detail
        description: "{{ doc('cumulative_impact__status_detail') }}"
      - name: stands_alone
        description: True if a model that fits each cohort would use this one's own fit in a roll-up.
      - name: observed_win_rate
        description: "{{ doc('cumulative_impact__observed_win_rate') }}"

  - name: int_cumulative_impact__copies
    description: Each row of a result that has several, and whether it is current.
    columns:
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: standing
        description: '`current`, `superseded` or `segment`.'
      - name: telling_column
        description: The unused column that tells the result's rows apart, if one does.
      - name: telling_value
        description: The row's value in that column.

  - name: int_cumulative_impact__deciders
    description: The results that are corrected in the light of another, each with the one that decided
      its experiment.
    columns:
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: deciding_key
        description: The key of the result that decided the experiment.
      - name: deciding_metric_key
        description: The key of that result's metric.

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

  - name: int_cumulative_impact__extra_copies
    description: The input rows that lose to, or conflict with, another row for the same result.
    columns:
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: copy_reason
        description: '`segment`, `superseded`, `duplicate` or `conflicting_copies`.'
      - name: copy_column
        description: The first column in which conflicting copies differ.
      - name: copy_detail
        description: The segment, the superseded copy's time, or the values that conflict.

  - name: int_cumulative_impact__false_arms
    description: The rows that are listed as variants, but are the control or a comparison turned round.
    columns:
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: arm_reason
        description: '`control` or `mirrored_pair`.'

  - name: int_cumulative_impact__groups
    description: One row per value of each grouping, and one for the pooled cohort.
    columns:
      - name: group_key
        description: "{{ doc('cumulative_impact__group_key') }}"
      - name: rollup_group_key
        description: The integer key of the grouping itself.
      - name: grouped_by
        description: "{{ doc('cumulative_impact__grouped_by') }}"
      - name: group_name
        description: "{{ doc('cumulative_impact__group_name') }}"

  - name: int_cumulative_impact__holdouts
    description: One row per holdout and metric, checked.
    columns:
      - name: holdout_key
        description: "{{ doc('cumulative_impact__holdout_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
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

  - name: int_cumulative_impact__measurements
    description: Each input row with one lift and one standard error, from the first usable way of giving
      uncertainty.
    columns:
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: source_row
        description: "{{ doc('cumulative_impact__source_row') }}"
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
      - name: segment
        description: "{{ doc('cumulative_impact__segment') }}"
      - name: group_1
        description: "{{ doc('cumulative_impact__group_1') }}"
      - name: group_1_key
        description: "{{ doc('cumulative_impact__group_1_key') }}"
      - name: change_id
        description: "{{ doc('cumulative_impact__change_id') }}"
      - name: end_date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: ship_date
        description: "{{ doc('cumulative_impact__ship_date') }}"
      - name: rolled_back_date
        description: "{{ doc('cumulative_impact__rolled_back_date') }}"
      - name: updated_at
        description: "{{ doc('cumulative_impact__updated_at') }}"
      - name: shipped
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: has_unreadable_decision
        description: "{{ doc('cumulative_impact__has_unreadable_decision') }}"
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
      - name: has_known_unit
        description: "{{ doc('cumulative_impact__has_known_unit') }}"
      - name: has_unitless_error
        description: "{{ doc('cumulative_impact__has_unitless_error') }}"
      - name: disagreeing_source
        description: "{{ doc('cumulative_impact__disagreeing_source') }}"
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
      - name: value_problem
        description: Why the row's values cannot be used, if they cannot.
      - name: value_problem_column
        description: The column at fault, where the reason does not say.
      - name: value_problem_detail
        description: The value at fault.

  - name: int_cumulative_impact__members
    description: Each attempt at a metric, once for every cohort that it belongs to.
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: frame_key
        description: "{{ doc('cumulative_impact__frame_key') }}"
      - name: group_key
        description: "{{ doc('cumulative_impact__group_key') }}"
      - name: group_1_key
        description: "{{ doc('cumulative_impact__group_1_key') }}"
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: experiment_key
        description: "{{ doc('cumulative_impact__experiment_key') }}"
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: variant
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: end_date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: rolled_back_date
        description: "{{ doc('cumulative_impact__rolled_back_date') }}"
      - name: shipped
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: is_target
        description: "{{ doc('cumulative_impact__is_target') }}"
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
      - name: is_eligible
        description: "{{ doc('cumulative_impact__is_eligible') }}"
      - name: is_only_watched
        description: True if the model leaves the result out because it is no target.
      - name: is_lost
        description: "{{ doc('cumulative_impact__is_lost') }}"
      - name: lost_launch_key
        description: "{{ doc('cumulative_impact__lost_launch_key') }}"
      - name: has_invalid_coverage
        description: True if the coverage cannot be used.

  - name: int_cumulative_impact__metric_faults
    description: One row per metric, with the fault that would make all of its totals wrong, if it has
      one.
    columns:
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: status
        description: "{{ doc('cumulative_impact__status') }}"
      - name: status_detail
        description: "{{ doc('cumulative_impact__status_detail') }}"
      - name: commonest_fault
        description: A sentence on the commonest kind of bad row, with its mend.

  - name: int_cumulative_impact__metrics
    description: One row per metric and lift type, with its usual spelling and its direction.
    columns:
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: first_end_date
        description: The end date of the metric's earliest eligible result.
      - name: experiments_eligible
        description: "{{ doc('cumulative_impact__experiments_eligible') }}"
      - name: has_two_priors
        description: True if targets and watched results are both enough for a prior.
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: has_mixed_directions
        description: True if rows disagree on `higher_is_better`. The majority is used.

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
        description: What is wrong with the row, `ended` if its entity stopped reporting, or `gap` if it follows one.
      - name: problem_period
        description: The row's period, or after a gap the first period that is missing.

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
      - name: source_row
        description: "{{ doc('cumulative_impact__source_row') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: experiment_key
        description: "{{ doc('cumulative_impact__experiment_key') }}"
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: change_id
        description: "{{ doc('cumulative_impact__change_id') }}"
      - name: variant
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: arm
        description: "{{ doc('cumulative_impact__arm') }}"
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
      - name: ship_date
        description: "{{ doc('cumulative_impact__ship_date') }}"
      - name: rolled_back_date
        description: "{{ doc('cumulative_impact__rolled_back_date') }}"
      - name: shipped
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: is_launch
        description: "{{ doc('cumulative_impact__is_launch') }}"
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
      - name: has_known_unit
        description: "{{ doc('cumulative_impact__has_known_unit') }}"
      - name: has_unitless_error
        description: "{{ doc('cumulative_impact__has_unitless_error') }}"
      - name: disagreeing_source
        description: "{{ doc('cumulative_impact__disagreeing_source') }}"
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
      - name: is_lost
        description: "{{ doc('cumulative_impact__is_lost') }}"
      - name: lost_launch_key
        description: "{{ doc('cumulative_impact__lost_launch_key') }}"
      - name: reason
        description: "{{ doc('cumulative_impact__reason') }}"
      - name: column_name
        description: "{{ doc('cumulative_impact__column_name') }}"
      - name: mend
        description: "{{ doc('cumulative_impact__mend') }}"
      - name: detail
        description: "{{ doc('cumulative_impact__detail') }}"

  - name: int_cumulative_impact__screened
    description: Each input row, with the first reason for which it cannot count.
    columns:
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: source_row
        description: "{{ doc('cumulative_impact__source_row') }}"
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
      - name: segment
        description: "{{ doc('cumulative_impact__segment') }}"
      - name: group_1
        description: "{{ doc('cumulative_impact__group_1') }}"
      - name: group_1_key
        description: "{{ doc('cumulative_impact__group_1_key') }}"
      - name: change_id
        description: "{{ doc('cumulative_impact__change_id') }}"
      - name: end_date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: ship_date
        description: "{{ doc('cumulative_impact__ship_date') }}"
      - name: rolled_back_date
        description: "{{ doc('cumulative_impact__rolled_back_date') }}"
      - name: updated_at
        description: "{{ doc('cumulative_impact__updated_at') }}"
      - name: shipped
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: has_unreadable_decision
        description: "{{ doc('cumulative_impact__has_unreadable_decision') }}"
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
      - name: has_known_unit
        description: "{{ doc('cumulative_impact__has_known_unit') }}"
      - name: has_unitless_error
        description: "{{ doc('cumulative_impact__has_unitless_error') }}"
      - name: disagreeing_source
        description: "{{ doc('cumulative_impact__disagreeing_source') }}"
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
      - name: value_problem
        description: Why the row's values cannot be used, if they cannot.
      - name: value_problem_column
        description: The column at fault, where the reason does not say.
      - name: value_problem_detail
        description: The value at fault.
      - name: as_of_date
        description: "{{ doc('cumulative_impact__as_of_date') }}"
      - name: copy_reason
        description: '`segment`, `superseded`, `duplicate` or `conflicting_copies`.'
      - name: copy_column
        description: The first column in which conflicting copies differ.
      - name: copy_detail
        description: The segment, the superseded copy's time, or the values that conflict.
      - name: arm_reason
        description: '`control` or `mirrored_pair`.'
      - name: failure
        description: The check that failed, and its status.
      - name: diagnostic_status
        description: "{{ doc('cumulative_impact__diagnostic_status') }}"
      - name: screen_reason
        description: Why the row cannot count, before reruns are pooled.

  - name: int_cumulative_impact__time_frames
    description: The configured time frames, and each calendar period in which an input row ends.
    columns:
      - name: time_frame
        description: "{{ doc('cumulative_impact__time_frame') }}"
      - name: time_frame_type
        description: "{{ doc('cumulative_impact__time_frame_type') }}"
      - name: time_frame_start
        description: "{{ doc('cumulative_impact__time_frame_start') }}"
      - name: time_frame_end
        description: "{{ doc('cumulative_impact__time_frame_end') }}"
      - name: frame_key
        description: "{{ doc('cumulative_impact__frame_key') }}"

  - name: int_cumulative_impact__unmeasured
    description: One row per cohort, with the launches of its slice that have no row for its metric.
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: launches_not_measured
        description: "{{ doc('cumulative_impact__launches_not_measured') }}"
