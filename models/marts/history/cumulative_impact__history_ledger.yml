version: 2

models:
  - name: cumulative_impact__history_ledger
    description: The launches behind each series' last row of the history, with which the next build is
      compared. This table is stored data too.
    data_tests:
      - unique_grain:
          name: cumulative_impact__history_ledger_unique_grain
          arguments:
            columns: [entry_id]
    columns:
      - name: entry_id
        data_type: string
        description: The key of the row.
      - name: format_version
        data_type: bigint
        description: "{{ doc('cumulative_impact__format_version') }}"
      - name: history_id
        data_type: string
        description: "{{ doc('cumulative_impact__history_id') }}"
      - name: experiment_id
        data_type: string
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: change_id
        data_type: string
        description: "{{ doc('cumulative_impact__change_id') }}"
      - name: lift
        data_type: double
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        data_type: double
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: coverage
        data_type: double
        description: "{{ doc('cumulative_impact__coverage') }}"
      - name: is_rolled_back
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_rolled_back') }}"
      - name: contribution
        data_type: double
        description: "{{ doc('cumulative_impact__contribution') }}"
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
