version: 2

models:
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
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: has_mixed_directions
        description: True if rows disagree on `higher_is_better`. The majority is used.
      - name: looks_like_percent
        description: True if relative lifts seem to be typed as 4.2 for 4.2%.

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

  - name: int_cumulative_impact__time_frames
    description: The configured time frames, and each calendar period that holds a result.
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
      - name: experiment_name
        description: "{{ doc('cumulative_impact__experiment_name') }}"
      - name: experiment_url
        description: "{{ doc('cumulative_impact__experiment_url') }}"
      - name: is_eligible
        description: "{{ doc('cumulative_impact__is_eligible') }}"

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
      - name: shipped_in_input
        description: "{{ doc('cumulative_impact__shipped_in_input') }}"
      - name: shipped_in_local
        description: "{{ doc('cumulative_impact__shipped_in_local') }}"
      - name: shipped_in_global
        description: "{{ doc('cumulative_impact__shipped_in_global') }}"
      - name: results_excluded
        description: "{{ doc('cumulative_impact__results_excluded') }}"
      - name: cohort_id
        description: "{{ doc('cumulative_impact__cohort_id') }}"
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
      - name: input_status
        description: "{{ doc('cumulative_impact__input_status') }}"
