version: 2

models:
  - name: cumulative_impact__holdout_reconciliation
    description: Each holdout's measured lift beside what the experiments predicted. One row per holdout,
      metric and lift type.
    data_tests:
      - unique_grain:
          name: cumulative_impact__holdout_reconciliation_unique_grain
          arguments:
            columns: [reconciliation_id]
      - holds:
          name: cumulative_impact__holdout_reconciliation_holds
          arguments:
            rules:
              - predicted_impact between predicted_lower and predicted_upper
              - (status = 'ok') = (predicted_impact is not null)
    columns:
      - name: reconciliation_id
        data_type: string
        description: The key of the row.
      - name: holdout_id
        data_type: string
        description: "{{ doc('cumulative_impact__holdout_id') }}"
      - name: metric
        data_type: string
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        data_type: string
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: start_date
        data_type: date
        description: "{{ doc('cumulative_impact__start_date') }}"
      - name: end_date
        data_type: date
        description: The last day of the holdout.
      - name: status
        data_type: string
        description: '`ok`, or why the holdout cannot be compared.'
      - name: detail
        data_type: string
        description: The value that could not be read.
      - name: scope
        data_type: string
        description: '`global`; or `local`, as an upper bound, if over half of the window''s launches lack
          coverage.'
      - name: experiments_shipped
        data_type: bigint
        description: Shipped experiments in the prediction.
      - name: shipped_without_coverage
        data_type: bigint
        description: "{{ doc('cumulative_impact__shipped_without_coverage') }}"
      - name: shipped_not_counted
        data_type: bigint
        description: "{{ doc('cumulative_impact__shipped_not_counted') }}"
      - name: measured_impact
        data_type: double
        description: The holdout's measured lift.
      - name: measured_lower
        data_type: double
        description: Its lower confidence bound, at `credible_level`.
      - name: measured_upper
        data_type: double
        description: Its upper confidence bound, at `credible_level`.
      - name: predicted_impact
        data_type: double
        description: The corrected global total of what shipped in the window and was still live at its
          end.
      - name: predicted_lower
        data_type: double
        description: The prediction's lower credible bound.
      - name: predicted_upper
        data_type: double
        description: The prediction's upper credible bound.
      - name: naive_impact
        data_type: double
        description: The same prediction from raw lifts.
      - name: naive_lower
        data_type: double
        description: The lower bound that the raw standard errors would give.
      - name: naive_upper
        data_type: double
        description: The upper bound that the raw standard errors would give.
      - name: verdict
        data_type: string
        description: '`consistent`, `below_prediction`, `above_prediction`, or `inconclusive` if the holdout
          could not have told the prediction from nothing.'
      - name: is_consistent
        data_type: boolean
        description: Whether the verdict is `consistent`. Null if it is `inconclusive`.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
