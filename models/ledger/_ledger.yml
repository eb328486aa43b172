version: 2

models:
  - name: int_cumulative_impact__build
    description: One row, which names the build. Every mart waits for it.
    columns:
      - name: build_id
        description: "{{ doc('cumulative_impact__build_id') }}"

  - name: int_cumulative_impact__history_changes
    description: The rows that this build adds to the history.
    columns:
      - name: history_id
        description: "{{ doc('cumulative_impact__history_id') }}"
      - name: series_id
        description: "{{ doc('cumulative_impact__series_id') }}"
      - name: recording
        description: "{{ doc('cumulative_impact__recording') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: scope
        description: "{{ doc('cumulative_impact__scope') }}"
      - name: time_frame
        description: "{{ doc('cumulative_impact__time_frame') }}"
      - name: time_frame_type
        description: "{{ doc('cumulative_impact__time_frame_type') }}"
      - name: launches
        description: "{{ doc('cumulative_impact__launches') }}"
      - name: experiments_shipped
        description: "{{ doc('cumulative_impact__experiments_shipped') }}"
      - name: cumulative_impact
        description: "{{ doc('cumulative_impact__cumulative_impact') }}"
      - name: impact_lower
        description: "{{ doc('cumulative_impact__impact_lower') }}"
      - name: impact_upper
        description: "{{ doc('cumulative_impact__impact_upper') }}"
      - name: change
        description: "{{ doc('cumulative_impact__change') }}"
      - name: change_from_launches
        description: "{{ doc('cumulative_impact__change_from_launches') }}"
      - name: change_from_rollbacks
        description: "{{ doc('cumulative_impact__change_from_rollbacks') }}"
      - name: change_from_revisions
        description: "{{ doc('cumulative_impact__change_from_revisions') }}"
      - name: change_from_refit
        description: "{{ doc('cumulative_impact__change_from_refit') }}"

  - name: int_cumulative_impact__history_entries
    description: One row per headline series and launch in it.
    columns:
      - name: series_id
        description: "{{ doc('cumulative_impact__series_id') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: scope
        description: "{{ doc('cumulative_impact__scope') }}"
      - name: time_frame
        description: "{{ doc('cumulative_impact__time_frame') }}"
      - name: time_frame_type
        description: "{{ doc('cumulative_impact__time_frame_type') }}"
      - name: launches
        description: "{{ doc('cumulative_impact__launches') }}"
      - name: experiments_shipped
        description: "{{ doc('cumulative_impact__experiments_shipped') }}"
      - name: cumulative_impact
        description: "{{ doc('cumulative_impact__cumulative_impact') }}"
      - name: impact_lower
        description: "{{ doc('cumulative_impact__impact_lower') }}"
      - name: impact_upper
        description: "{{ doc('cumulative_impact__impact_upper') }}"
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: change_id
        description: "{{ doc('cumulative_impact__change_id') }}"
      - name: lift
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: coverage
        description: "{{ doc('cumulative_impact__coverage') }}"
      - name: is_rolled_back
        description: "{{ doc('cumulative_impact__is_rolled_back') }}"
      - name: contribution
        description: "{{ doc('cumulative_impact__contribution') }}"

  - name: int_cumulative_impact__holdout_adjustments
    description: The global totals of metrics with holdouts, times the share of their predictions that
      those confirm.
    columns:
      - name: total_key
        description: "{{ doc('cumulative_impact__total_key') }}"
      - name: holdout_adjusted_impact
        description: "{{ doc('cumulative_impact__holdout_adjusted_impact') }}"
      - name: holdout_adjusted_lower
        description: "{{ doc('cumulative_impact__holdout_adjusted_lower') }}"
      - name: holdout_adjusted_upper
        description: "{{ doc('cumulative_impact__holdout_adjusted_upper') }}"

  - name: int_cumulative_impact__holdout_predictions
    description: The global total of what shipped during each holdout.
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
      - name: scope
        description: "{{ doc('cumulative_impact__scope') }}"
      - name: shipped_in_input
        description: "{{ doc('cumulative_impact__shipped_in_input') }}"
      - name: shipped_without_coverage
        description: "{{ doc('cumulative_impact__shipped_without_coverage') }}"
      - name: status
        description: '`ok`, or why the holdout cannot be compared.'
      - name: experiments_shipped
        description: "{{ doc('cumulative_impact__experiments_shipped') }}"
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
      - name: measured
        description: The holdout's lift, where totals add.
      - name: predicted
        description: The prediction, where totals add.
      - name: facing_bound
        description: The prediction's bound on the side of the measurement, where totals add.
      - name: measured_error
        description: Its standard error.
      - name: credible_z
        description: The normal quantile of the credible level.
      - name: gap
        description: How far the measurement lies beyond the prediction, where totals add.
      - name: gap_error
        description: The standard error of that gap.

  - name: int_cumulative_impact__launches
    description: One row per eligible shipped result and total that it counts in, with the fit that corrects
      it there.
    columns:
      - name: total_key
        description: "{{ doc('cumulative_impact__total_key') }}"
      - name: is_rollup
        description: "{{ doc('cumulative_impact__is_rollup') }}"
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: fit_key
        description: "{{ doc('cumulative_impact__fit_key') }}"
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: rolled_back_date
        description: "{{ doc('cumulative_impact__rolled_back_date') }}"
      - name: is_target
        description: "{{ doc('cumulative_impact__is_target') }}"
      - name: coverage
        description: "{{ doc('cumulative_impact__coverage') }}"
      - name: is_relative
        description: "{{ doc('cumulative_impact__is_relative') }}"

  - name: int_cumulative_impact__ledger
    description: One row per eligible result, with the correction that the all-time headline uses. Under
      `auto` every total uses it.
    columns:
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: all_time_key
        description: "{{ doc('cumulative_impact__all_time_key') }}"
      - name: fit_key
        description: "{{ doc('cumulative_impact__fit_key') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: is_relative
        description: "{{ doc('cumulative_impact__is_relative') }}"
      - name: direction
        description: "{{ doc('cumulative_impact__direction') }}"
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: variant
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: experiment_name
        description: "{{ doc('cumulative_impact__experiment_name') }}"
      - name: experiment_url
        description: "{{ doc('cumulative_impact__experiment_url') }}"
      - name: end_date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: shipped
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: rolled_back_date
        description: "{{ doc('cumulative_impact__rolled_back_date') }}"
      - name: ship_date
        description: "{{ doc('cumulative_impact__ship_date') }}"
      - name: is_launch
        description: "{{ doc('cumulative_impact__is_launch') }}"
      - name: is_target
        description: "{{ doc('cumulative_impact__is_target') }}"
      - name: change_id
        description: "{{ doc('cumulative_impact__change_id') }}"
      - name: experiment_key
        description: "{{ doc('cumulative_impact__experiment_key') }}"
      - name: diagnostic_status
        description: "{{ doc('cumulative_impact__diagnostic_status') }}"
      - name: coverage
        description: "{{ doc('cumulative_impact__coverage') }}"
      - name: planned_mde
        description: "{{ doc('cumulative_impact__planned_mde') }}"
      - name: lift
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: group_1_key
        description: "{{ doc('cumulative_impact__group_1_key') }}"
      - name: group_1
        description: The usual spelling of the result's group in the first grouping. Each further grouping
          adds a column.
      - name: weight
        description: "{{ doc('cumulative_impact__weight') }}"
      - name: corrected_lift
        description: "{{ doc('cumulative_impact__corrected_lift') }}"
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
      - name: skew_loading
        description: "{{ doc('cumulative_impact__skew_loading') }}"
      - name: quarter
        description: "{{ doc('cumulative_impact__quarter') }}"
      - name: deciding_metric
        description: The key of the metric that decided the result's experiment, or 0.
      - name: fit_loading
        description: "{{ doc('cumulative_impact__fit_loading') }}"
      - name: trend_loading
        description: "{{ doc('cumulative_impact__trend_loading') }}"
      - name: planned_mde_loading
        description: "{{ doc('cumulative_impact__planned_mde_loading') }}"
      - name: quarter_loading
        description: "{{ doc('cumulative_impact__quarter_loading') }}"
      - name: relation_loading
        description: What the effect shares with others that the same metric decided.
      - name: group_1_loading
        description: "{{ doc('cumulative_impact__group_1_loading') }}"
      - name: deciding_metric_name
        description: The name of the deciding metric.
      - name: category
        description: "{{ doc('cumulative_impact__category') }}"

  - name: int_cumulative_impact__steps
    description: Every running total, a row for each shipment and each rollback.
    columns:
      - name: total_key
        description: "{{ doc('cumulative_impact__total_key') }}"
      - name: scope
        description: "{{ doc('cumulative_impact__scope') }}"
      - name: step
        description: "{{ doc('cumulative_impact__step') }}"
      - name: is_last_step
        description: True for a total's final step.
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: variant
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: step_date
        description: The day of the shipment or rollback.
      - name: is_rollback
        description: True if this step takes a change back.
      - name: live_changes
        description: How many changes count after this step.
      - name: lift
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: corrected_lift
        description: "{{ doc('cumulative_impact__corrected_lift') }}"
      - name: naive_term
        description: What this step adds to the naive total, as a log if relative.
      - name: corrected_term
        description: What this step adds to the corrected total, as a log if relative.
      - name: naive_impact
        description: "{{ doc('cumulative_impact__naive_impact') }}"
      - name: cumulative_impact
        description: "{{ doc('cumulative_impact__cumulative_impact') }}"
      - name: impact_lower
        description: "{{ doc('cumulative_impact__impact_lower') }}"
      - name: impact_upper
        description: "{{ doc('cumulative_impact__impact_upper') }}"
      - name: probability_of_improvement
        description: "{{ doc('cumulative_impact__probability_of_improvement') }}"

  - name: int_cumulative_impact__total_definitions
    description: One row per cohort or roll-up.
    columns:
      - name: total_key
        description: "{{ doc('cumulative_impact__total_key') }}"
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: cohort_id
        description: "{{ doc('cumulative_impact__cohort_id') }}"
      - name: steps_key
        description: "{{ doc('cumulative_impact__steps_key') }}"
      - name: fit_key
        description: "{{ doc('cumulative_impact__fit_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: group_key
        description: "{{ doc('cumulative_impact__group_key') }}"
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
      - name: is_rollup
        description: "{{ doc('cumulative_impact__is_rollup') }}"
      - name: status
        description: "{{ doc('cumulative_impact__status') }}"
      - name: status_detail
        description: "{{ doc('cumulative_impact__status_detail') }}"
      - name: experiments_run
        description: "{{ doc('cumulative_impact__experiments_run') }}"
      - name: experiments_eligible
        description: "{{ doc('cumulative_impact__experiments_eligible') }}"
      - name: results
        description: The number of eligible results.
      - name: results_excluded
        description: "{{ doc('cumulative_impact__results_excluded') }}"
      - name: launches_lost
        description: "{{ doc('cumulative_impact__launches_lost') }}"
      - name: coverages_lost
        description: "{{ doc('cumulative_impact__coverages_lost') }}"
      - name: launches_not_measured
        description: "{{ doc('cumulative_impact__launches_not_measured') }}"
      - name: shipped_in_input
        description: "{{ doc('cumulative_impact__shipped_in_input') }}"
      - name: shipped_in_local
        description: "{{ doc('cumulative_impact__shipped_in_local') }}"
      - name: shipped_in_global
        description: "{{ doc('cumulative_impact__shipped_in_global') }}"
      - name: observed_win_rate
        description: "{{ doc('cumulative_impact__observed_win_rate') }}"
      - name: is_headline
        description: "{{ doc('cumulative_impact__is_headline') }}"

  - name: int_cumulative_impact__totals
    description: The final figures of each cohort or roll-up, and scope.
    data_tests:
      - unique_grain:
          name: int_cumulative_impact__totals_unique_grain
          arguments:
            columns: [total_key, scope]
      - no_value_under_minimum:
          name: int_cumulative_impact__totals_no_value_under_minimum
          arguments:
            values: [naive_impact, cumulative_impact, impact_lower, impact_upper]
            size: experiments_eligible
    columns:
      - name: total_key
        description: "{{ doc('cumulative_impact__total_key') }}"
      - name: steps_key
        description: "{{ doc('cumulative_impact__steps_key') }}"
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: group_key
        description: "{{ doc('cumulative_impact__group_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: cohort_id
        description: "{{ doc('cumulative_impact__cohort_id') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: time_frame
        description: "{{ doc('cumulative_impact__time_frame') }}"
      - name: time_frame_type
        description: "{{ doc('cumulative_impact__time_frame_type') }}"
      - name: grouped_by
        description: "{{ doc('cumulative_impact__grouped_by') }}"
      - name: group_name
        description: "{{ doc('cumulative_impact__group_name') }}"
      - name: scope
        description: "{{ doc('cumulative_impact__scope') }}"
      - name: status
        description: "{{ doc('cumulative_impact__status') }}"
      - name: status_detail
        description: "{{ doc('cumulative_impact__status_detail') }}"
      - name: is_headline
        description: "{{ doc('cumulative_impact__is_headline') }}"
      - name: is_lead_scope
        description: "{{ doc('cumulative_impact__is_lead_scope') }}"
      - name: is_rollup
        description: "{{ doc('cumulative_impact__is_rollup') }}"
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: time_frame_start
        description: "{{ doc('cumulative_impact__time_frame_start') }}"
      - name: time_frame_end
        description: "{{ doc('cumulative_impact__time_frame_end') }}"
      - name: experiments_run
        description: "{{ doc('cumulative_impact__experiments_run') }}"
      - name: experiments_eligible
        description: "{{ doc('cumulative_impact__experiments_eligible') }}"
      - name: launches
        description: "{{ doc('cumulative_impact__launches') }}"
      - name: launches_not_measured
        description: "{{ doc('cumulative_impact__launches_not_measured') }}"
      - name: experiments_shipped
        description: "{{ doc('cumulative_impact__experiments_shipped') }}"
      - name: experiments_rolled_back
        description: "{{ doc('cumulative_impact__experiments_rolled_back') }}"
      - name: results_excluded
        description: "{{ doc('cumulative_impact__results_excluded') }}"
      - name: shipped_not_counted
        description: "{{ doc('cumulative_impact__shipped_not_counted') }}"
      - name: experiments_excluded
        description: "{{ doc('cumulative_impact__experiments_excluded') }}"
      - name: naive_impact
        description: "{{ doc('cumulative_impact__naive_impact') }}"
      - name: cumulative_impact
        description: "{{ doc('cumulative_impact__cumulative_impact') }}"
      - name: impact_lower
        description: "{{ doc('cumulative_impact__impact_lower') }}"
      - name: impact_upper
        description: "{{ doc('cumulative_impact__impact_upper') }}"
      - name: probability_of_improvement
        description: "{{ doc('cumulative_impact__probability_of_improvement') }}"
