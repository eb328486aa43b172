version: 2

models:
  - name: cumulative_impact__experiments
    description: One row per eligible result, raw and with the correction that the all-time headline used.
    data_tests:
      - unique_grain:
          name: cumulative_impact__experiments_unique_grain
          arguments:
            columns: [experiment_result_id]
      - no_failed_experiment:
          name: cumulative_impact__experiments_no_failed_experiment
    columns:
      - name: experiment_result_id
        data_type: string
        description: The key of the row.
      - name: metric
        data_type: string
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        data_type: string
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: experiment_id
        data_type: string
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: variant
        data_type: string
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: experiment_name
        data_type: string
        description: "{{ doc('cumulative_impact__experiment_name') }}"
      - name: experiment_url
        data_type: string
        description: "{{ doc('cumulative_impact__experiment_url') }}"
      - name: category
        data_type: string
        description: The kind of change, or `(none)`. Each further grouping adds a column after this one.
      - name: change_id
        data_type: string
        description: "{{ doc('cumulative_impact__change_id') }}"
      - name: is_target
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_target') }}"
      - name: deciding_metric
        data_type: string
        description: "{{ doc('cumulative_impact__deciding_metric') }}"
      - name: end_date
        data_type: date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: shipped
        data_type: boolean
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: ship_date
        data_type: date
        description: "{{ doc('cumulative_impact__ship_date') }}"
      - name: rolled_back_date
        data_type: date
        description: "{{ doc('cumulative_impact__rolled_back_date') }}"
      - name: diagnostic_status
        data_type: string
        description: "{{ doc('cumulative_impact__diagnostic_status') }}"
      - name: coverage
        data_type: double
        description: "{{ doc('cumulative_impact__coverage') }}"
      - name: planned_mde
        data_type: double
        description: "{{ doc('cumulative_impact__planned_mde') }}"
      - name: lift
        data_type: double
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        data_type: double
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: weight
        data_type: double
        description: "{{ doc('cumulative_impact__weight') }}"
      - name: corrected_lift
        data_type: double
        description: "{{ doc('cumulative_impact__corrected_lift') }}"
      - name: corrected_lower
        data_type: double
        description: "{{ doc('cumulative_impact__corrected_lower') }}"
      - name: corrected_upper
        data_type: double
        description: "{{ doc('cumulative_impact__corrected_upper') }}"
      - name: probability_of_improvement
        data_type: double
        description: "{{ doc('cumulative_impact__probability_of_improvement') }}"
      - name: raw_rank
        data_type: bigint
        description: "{{ doc('cumulative_impact__raw_rank') }}"
      - name: corrected_rank
        data_type: bigint
        description: "{{ doc('cumulative_impact__corrected_rank') }}"
      - name: is_large_and_imprecise
        data_type: boolean
        description: True if the lift is at least twice the metric's median error, its own error is above
          that median, and it keeps under half its weight.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
