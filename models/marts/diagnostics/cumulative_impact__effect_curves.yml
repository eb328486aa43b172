version: 2

models:
  - name: cumulative_impact__effect_curves
    description: Points for drawing each cohort's distribution of true effects, from its 0.1th to its
      99.9th percentile.
    data_tests:
      - unique_grain:
          name: cumulative_impact__effect_curves_unique_grain
          arguments:
            columns: [cohort_id, point]
      - no_value_under_minimum:
          name: cumulative_impact__effect_curves_no_value_under_minimum
          arguments:
            values: [density]
    columns:
      - name: curve_point_id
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
      - name: point
        data_type: bigint
        description: The position along the curve, from 1.
      - name: effect
        data_type: double
        description: A true effect.
      - name: density
        data_type: double
        description: The probability density at that effect.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
