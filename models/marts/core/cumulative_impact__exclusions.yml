version: 2

models:
  - name: cumulative_impact__exclusions
    description: Every input row that was left out of the fit or of the global totals, and why.
    data_tests:
      - unique_grain:
          name: cumulative_impact__exclusions_unique_grain
          arguments:
            columns: [exclusion_id]
    columns:
      - name: exclusion_id
        data_type: string
        description: The key of the row.
      - name: experiment_id
        data_type: string
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: variant
        data_type: string
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: metric
        data_type: string
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        data_type: string
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: experiment_name
        data_type: string
        description: "{{ doc('cumulative_impact__experiment_name') }}"
      - name: end_date
        data_type: date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: shipped
        data_type: boolean
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: excluded_from
        data_type: string
        description: '`fit` (and so from every total), or only `global`.'
      - name: reason
        data_type: string
        description: "{{ doc('cumulative_impact__reason') }}"
      - name: detail
        data_type: string
        description: "{{ doc('cumulative_impact__detail') }}"
      - name: source_row
        data_type: bigint
        description: "{{ doc('cumulative_impact__source_row') }}"
      - name: column_name
        data_type: string
        description: "{{ doc('cumulative_impact__column_name') }}"
      - name: mend
        data_type: string
        description: "{{ doc('cumulative_impact__mend') }}"
      - name: is_bad_row
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_bad_row') }}"
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
