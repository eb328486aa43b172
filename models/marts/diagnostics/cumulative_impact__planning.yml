version: 2

models:
  - name: cumulative_impact__planning
    description: What each cohort's fitted distribution implies for its next tests. One row per cohort.
      A win is significant at 5%, two-sided, in the metric's good direction. A cohort with under 30 experiments,
      or whose effects might not vary at all, has no forecasts.
    data_tests:
      - unique_grain:
          name: cumulative_impact__planning_unique_grain
          arguments:
            columns: [cohort_id]
      - no_value_under_minimum:
          name: cumulative_impact__planning_no_value_under_minimum
          arguments:
            values: [typical_error, real_power, gain_from_ten_more, mean_change]
    columns:
      - name: cohort_id
        data_type: string
        description: "{{ doc('cumulative_impact__cohort_id') }}"
      - name: metric
        data_type: string
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        data_type: string
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: time_frame
        data_type: string
        description: "{{ doc('cumulative_impact__time_frame') }}"
      - name: time_frame_type
        data_type: string
        description: "{{ doc('cumulative_impact__time_frame_type') }}"
      - name: grouped_by
        data_type: string
        description: "{{ doc('cumulative_impact__grouped_by') }}"
      - name: group_name
        data_type: string
        description: "{{ doc('cumulative_impact__group_name') }}"
      - name: status
        data_type: string
        description: "{{ doc('cumulative_impact__status') }}"
      - name: model
        data_type: string
        description: "{{ doc('cumulative_impact__model') }}"
      - name: higher_is_better
        data_type: boolean
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: typical_error
        data_type: double
        description: "{{ doc('cumulative_impact__typical_error') }}"
      - name: median_planned_mde
        data_type: double
        description: "{{ doc('cumulative_impact__median_planned_mde') }}"
      - name: observed_win_rate
        data_type: double
        description: "{{ doc('cumulative_impact__observed_win_rate') }}"
      - name: share_reaching_mde
        data_type: double
        description: "{{ doc('cumulative_impact__share_reaching_mde') }}"
      - name: share_reaching_mde_lower
        data_type: double
        description: Its lower bound.
      - name: share_reaching_mde_upper
        data_type: double
        description: Its upper bound.
      - name: wrong_sign_rate
        data_type: double
        description: "{{ doc('cumulative_impact__wrong_sign_rate') }}"
      - name: wrong_sign_rate_lower
        data_type: double
        description: Its lower bound.
      - name: wrong_sign_rate_upper
        data_type: double
        description: Its upper bound.
      - name: real_power
        data_type: double
        description: "{{ doc('cumulative_impact__real_power') }}"
      - name: real_power_lower
        data_type: double
        description: Its lower bound.
      - name: real_power_upper
        data_type: double
        description: Its upper bound.
      - name: real_power_2x
        data_type: double
        description: The same, with twice the sample in each test.
      - name: real_power_2x_lower
        data_type: double
        description: Its lower bound.
      - name: real_power_2x_upper
        data_type: double
        description: Its upper bound.
      - name: real_power_4x
        data_type: double
        description: The same, with four times the sample.
      - name: real_power_4x_lower
        data_type: double
        description: Its lower bound.
      - name: real_power_4x_upper
        data_type: double
        description: Its upper bound.
      - name: gain_from_ten_more
        data_type: double
        description: The expected local total of ten more typical tests, shipping the winners.
      - name: gain_from_ten_more_lower
        data_type: double
        description: Its lower bound.
      - name: gain_from_ten_more_upper
        data_type: double
        description: Its upper bound.
      - name: gain_from_ten_more_2x
        data_type: double
        description: The same, with twice the sample in each test.
      - name: gain_from_ten_more_2x_lower
        data_type: double
        description: Its lower bound.
      - name: gain_from_ten_more_2x_upper
        data_type: double
        description: Its upper bound.
      - name: gain_from_ten_more_4x
        data_type: double
        description: The same, with four times the sample.
      - name: gain_from_ten_more_4x_lower
        data_type: double
        description: Its lower bound.
      - name: gain_from_ten_more_4x_upper
        data_type: double
        description: Its upper bound.
      - name: previous_time_frame
        data_type: string
        description: The calendar frame just before this one, if the cohort has results in it.
      - name: mean_change
        data_type: double
        description: The change in mean true effect since that frame.
      - name: mean_change_lower
        data_type: double
        description: The lower bound of that change.
      - name: mean_change_upper
        data_type: double
        description: The upper bound of that change.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
