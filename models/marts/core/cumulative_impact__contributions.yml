version: 2

models:
  - name: cumulative_impact__contributions
    description: Each shipped result's additive share of the all-time headline, and its reversal if it
      was rolled back. Any filter on it gives a total.
    data_tests:
      - unique_grain:
          name: cumulative_impact__contributions_unique_grain
          arguments:
            columns: [metric, lift_type, experiment_id, event]
      - no_failed_experiment:
          name: cumulative_impact__contributions_no_failed_experiment
      - only_shipped_variants:
          name: cumulative_impact__contributions_only_shipped_variants
    columns:
      - name: contribution_id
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
      - name: event
        data_type: string
        description: "{{ doc('cumulative_impact__event') }}"
      - name: date
        data_type: date
        description: The day of the shipment or the rollback.
      - name: end_date
        data_type: date
        description: The day on which the experiment concluded, which decides its time frames. A rollback has it too.
      - name: is_target
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_target') }}"
      - name: deciding_metric
        data_type: string
        description: "{{ doc('cumulative_impact__deciding_metric') }}"
      - name: category
        data_type: string
        description: The kind of change, or `(none)`. Each further grouping adds a column after this one.
      - name: local_contribution
        data_type: double
        description: The share of the local headline. For relative lifts it is a log, so a total is exp(sum)
          - 1.
      - name: global_contribution
        data_type: double
        description: The share of the global headline, on the same scale. Null without coverage.
      - name: naive_local_contribution
        data_type: double
        description: The local share by the raw lift.
      - name: naive_global_contribution
        data_type: double
        description: The global share by the raw lift.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
