version: 2

models:
  - name: cumulative_impact__method_comparison
    description: Every model's all-time total, side by side. One row per all-time cohort or roll-up, and
      model.
    data_tests:
      - unique_grain:
          name: cumulative_impact__method_comparison_unique_grain
          arguments:
            columns: [cohort_id, model]
      - no_value_under_minimum:
          name: cumulative_impact__method_comparison_no_value_under_minimum
          arguments:
            values: [cumulative_impact, effect_mean]
    columns:
      - name: comparison_id
        data_type: string
        description: The key of the row.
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
      - name: model
        data_type: string
        description: The model that gave this row.
      - name: status
        data_type: string
        description: "{{ doc('cumulative_impact__status') }}"
      - name: is_headline
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_headline') }}"
      - name: is_selected
        data_type: boolean
        description: True for the model that the `model` setting names.
      - name: launches
        data_type: bigint
        description: "{{ doc('cumulative_impact__launches') }}"
      - name: experiments_shipped
        data_type: bigint
        description: Launches that the local total counts.
      - name: global_experiments_shipped
        data_type: bigint
        description: Launches that the global total counts.
      - name: naive_impact
        data_type: double
        description: "{{ doc('cumulative_impact__naive_impact') }}"
      - name: cumulative_impact
        data_type: double
        description: This model's local total.
      - name: global_impact
        data_type: double
        description: This model's global total.
      - name: effect_mean
        data_type: double
        description: "{{ doc('cumulative_impact__effect_mean') }}"
      - name: effect_sd
        data_type: double
        description: "{{ doc('cumulative_impact__effect_sd') }}"
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
