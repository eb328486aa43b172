version: 2

models:
  - name: cumulative_impact__effect_distributions
    description: The fitted distribution of true effects. One row per cohort.
    data_tests:
      - unique_grain:
          name: cumulative_impact__effect_distributions_unique_grain
          arguments:
            columns: [cohort_id]
      - no_value_under_minimum:
          name: cumulative_impact__effect_distributions_no_value_under_minimum
          arguments:
            values: [effect_mean, effect_sd]
            size: experiments_eligible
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
      - name: experiments_eligible
        data_type: bigint
        description: "{{ doc('cumulative_impact__experiments_eligible') }}"
      - name: effect_mean
        data_type: double
        description: "{{ doc('cumulative_impact__effect_mean') }}"
      - name: effect_mean_se
        data_type: double
        description: "{{ doc('cumulative_impact__effect_mean_se') }}"
      - name: effect_sd
        data_type: double
        description: "{{ doc('cumulative_impact__effect_sd') }}"
      - name: effect_p05
        data_type: double
        description: "{{ doc('cumulative_impact__effect_p05') }}"
      - name: effect_p25
        data_type: double
        description: "{{ doc('cumulative_impact__effect_p25') }}"
      - name: effect_p50
        data_type: double
        description: "{{ doc('cumulative_impact__effect_p50') }}"
      - name: effect_p75
        data_type: double
        description: "{{ doc('cumulative_impact__effect_p75') }}"
      - name: effect_p95
        data_type: double
        description: "{{ doc('cumulative_impact__effect_p95') }}"
      - name: share_improving
        data_type: double
        description: "{{ doc('cumulative_impact__share_improving') }}"
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
