version: 2

models:
  - name: cumulative_impact__timeline
    description: Each summary row's running total. One row per shipment or rollback, by date.
    data_tests:
      - unique_grain:
          name: cumulative_impact__timeline_unique_grain
          arguments:
            columns: [summary_id, step]
      - no_value_under_minimum:
          name: cumulative_impact__timeline_no_value_under_minimum
          arguments:
            values: [step]
      - no_failed_experiment:
          name: cumulative_impact__timeline_no_failed_experiment
      - only_shipped_variants:
          name: cumulative_impact__timeline_only_shipped_variants
    columns:
      - name: timeline_id
        data_type: string
        description: The key of the row.
      - name: summary_id
        data_type: string
        description: "{{ doc('cumulative_impact__summary_id') }}"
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
      - name: scope
        data_type: string
        description: "{{ doc('cumulative_impact__scope') }}"
      - name: step
        data_type: bigint
        description: "{{ doc('cumulative_impact__step') }}"
      - name: is_headline
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_headline') }}"
      - name: event
        data_type: string
        description: "{{ doc('cumulative_impact__event') }}"
      - name: experiment_id
        data_type: string
        description: The experiment that shipped or was rolled back.
      - name: variant
        data_type: string
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: end_date
        data_type: date
        description: 'The day of this step: the experiment''s end, or the rollback.'
      - name: lift
        data_type: double
        description: The measured lift of this step's own result, before coverage. A rollback repeats it.
      - name: corrected_lift
        data_type: double
        description: That result's corrected lift, as this total uses it, before coverage.
      - name: naive_impact
        data_type: double
        description: "{{ doc('cumulative_impact__naive_impact') }}"
      - name: cumulative_impact
        data_type: double
        description: "{{ doc('cumulative_impact__cumulative_impact') }}"
      - name: impact_lower
        data_type: double
        description: "{{ doc('cumulative_impact__impact_lower') }}"
      - name: impact_upper
        data_type: double
        description: "{{ doc('cumulative_impact__impact_upper') }}"
      - name: probability_of_improvement
        data_type: double
        description: "{{ doc('cumulative_impact__probability_of_improvement') }}"
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
