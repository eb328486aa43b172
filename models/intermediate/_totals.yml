version: 2

models:
  - name: int_cumulative_impact__total_definitions
    description: One row per cohort or roll-up.
    columns:
      - name: total_key
        description: "{{ doc('cumulative_impact__total_key') }}"
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: cohort_id
        description: "{{ doc('cumulative_impact__cohort_id') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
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
      - name: experiments_run
        description: "{{ doc('cumulative_impact__experiments_run') }}"
      - name: experiments_eligible
        description: "{{ doc('cumulative_impact__experiments_eligible') }}"
      - name: results_excluded
        description: "{{ doc('cumulative_impact__results_excluded') }}"
      - name: shipped_in_input
        description: "{{ doc('cumulative_impact__shipped_in_input') }}"
      - name: shipped_in_local
        description: "{{ doc('cumulative_impact__shipped_in_local') }}"
      - name: shipped_in_global
        description: "{{ doc('cumulative_impact__shipped_in_global') }}"
      - name: is_headline
        description: "{{ doc('cumulative_impact__is_headline') }}"

  - name: int_cumulative_impact__counted_results
    description: Each shipped result, once for every total that it counts in, with the correction that
      applies there.
    columns:
      - name: total_key
        description: "{{ doc('cumulative_impact__total_key') }}"
      - name: source_key
        description: The cohort whose fit corrected the result.
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: variant
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: end_date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: coverage
        description: "{{ doc('cumulative_impact__coverage') }}"
      - name: lift
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: corrected_lift
        description: "{{ doc('cumulative_impact__corrected_lift') }}"
      - name: posterior_centre
        description: "{{ doc('cumulative_impact__posterior_centre') }}"
      - name: own_variance
        description: "{{ doc('cumulative_impact__own_variance') }}"
      - name: third_moment
        description: "{{ doc('cumulative_impact__third_moment') }}"
      - name: loading_1
        description: "{{ doc('cumulative_impact__loading_1') }}"
      - name: loading_2
        description: "{{ doc('cumulative_impact__loading_2') }}"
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
      - name: rolled_back_date
        description: "{{ doc('cumulative_impact__rolled_back_date') }}"
      - name: is_relative
        description: "{{ doc('cumulative_impact__is_relative') }}"
      - name: direction
        description: 1 if higher is better, else -1.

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

  - name: int_cumulative_impact__totals
    description: The final figures of each cohort or roll-up, and scope. Every mart waits for its guards.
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
      - name: is_headline
        description: "{{ doc('cumulative_impact__is_headline') }}"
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
