version: 2

models:
  - name: cumulative_impact__health_checks
    description: Whether a total can be trusted, and what to do if not. One row per cohort or roll-up,
      and check.
    data_tests:
      - unique_grain:
          name: cumulative_impact__health_checks_unique_grain
          arguments:
            columns: [cohort_id, check_name]
    columns:
      - name: health_check_id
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
      - name: check_name
        data_type: string
        description: "{{ doc('cumulative_impact__check_name') }}"
      - name: status
        data_type: string
        description: '`ok`, `flagged` or `not_applicable`.'
      - name: value
        data_type: double
        description: 'The figure behind the check: the share of winners, the number of experiments, the
          largest result''s share, the widest group''s spread over the narrowest''s, or the kurtosis.'
      - name: advice
        data_type: string
        description: What to do.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
