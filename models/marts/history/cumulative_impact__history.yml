version: 2

models:
  - name: cumulative_impact__history
    description: What was published. A row is added whenever a headline figure changes, and none is ever
      altered. This table is stored data, which no build can make again.
    data_tests:
      - unique_grain:
          name: cumulative_impact__history_unique_grain
          arguments:
            columns: [history_id]
    columns:
      - name: history_id
        data_type: string
        description: "{{ doc('cumulative_impact__history_id') }}"
      - name: format_version
        data_type: bigint
        description: "{{ doc('cumulative_impact__format_version') }}"
      - name: series_id
        data_type: string
        description: "{{ doc('cumulative_impact__series_id') }}"
      - name: recording
        data_type: bigint
        description: "{{ doc('cumulative_impact__recording') }}"
      - name: recorded_at
        data_type: timestamp
        description: When the build started, in UTC.
      - name: as_of_date
        data_type: date
        description: "{{ doc('cumulative_impact__as_of_date') }}"
      - name: package_version
        data_type: string
        description: The version of the package that recorded it.
      - name: model
        data_type: string
        description: The model in use.
      - name: metric
        data_type: string
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        data_type: string
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: scope
        data_type: string
        description: "{{ doc('cumulative_impact__scope') }}"
      - name: time_frame
        data_type: string
        description: "{{ doc('cumulative_impact__time_frame') }}"
      - name: time_frame_type
        data_type: string
        description: "{{ doc('cumulative_impact__time_frame_type') }}"
      - name: launches
        data_type: bigint
        description: "{{ doc('cumulative_impact__launches') }}"
      - name: experiments_shipped
        data_type: bigint
        description: "{{ doc('cumulative_impact__experiments_shipped') }}"
      - name: cumulative_impact
        data_type: double
        description: "{{ doc('cumulative_impact__cumulative_impact') }}"
      - name: impact_lower
        data_type: double
        description: "{{ doc('cumulative_impact__impact_lower') }}"
      - name: impact_upper
        data_type: double
        description: "{{ doc('cumulative_impact__impact_upper') }}"
      - name: change
        data_type: double
        description: "{{ doc('cumulative_impact__change') }}"
      - name: change_from_launches
        data_type: double
        description: "{{ doc('cumulative_impact__change_from_launches') }}"
      - name: change_from_rollbacks
        data_type: double
        description: "{{ doc('cumulative_impact__change_from_rollbacks') }}"
      - name: change_from_revisions
        data_type: double
        description: "{{ doc('cumulative_impact__change_from_revisions') }}"
      - name: change_from_refit
        data_type: double
        description: "{{ doc('cumulative_impact__change_from_refit') }}"
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
