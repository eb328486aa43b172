version: 2

sources:
  - name: eppo
    tables:
      - name: calculated_metrics
        description: >
          One row per experiment, variation, metric and load, from
          `GET /api/v1/experiments/{id}?with_calculated_metrics=true&with_full_cuped_data=true`.
        columns:
          - {name: experiment_id}
          - {name: results_last_updated}
          - {name: variant_key}
          - {name: is_control}
          - {name: metric_name, description: "From `GET /api/v1/metrics/{metric_id}`."}
          - {name: percent_change}
          - {name: z_score}
          - {name: cuped_percent_change, description: "`cuped.percent_change`, or null."}
          - {name: cuped_z_score, description: "`cuped.z_score`, or null."}
          - {name: coverage, description: "`cuped.coverage`, or null."}
      - name: experiments
        description: One row per experiment, from `GET /api/v1/experiments/{id}`.
        columns:
          - {name: id}
          - {name: name}
          - {name: end_date, description: Null while it runs.}
          - name: winning_variant_key
            description: From the decision. Where another variant was released, put that one's key.
          - {name: is_bayesian, description: True if its analysis method is Bayesian.}
          - {name: is_sequential, description: True if it is sequential or sequential hybrid.}
          - {name: traffic_allocation, description: "Its traffic exposure, as a fraction: 0.2 for 20%."}
      - name: experiment_metrics
        description: One row per experiment and metric.
        columns:
          - {name: experiment_id}
          - {name: metric_name}
          - {name: metric_role, description: "`primary`, `secondary` or `guardrail`."}
          - {name: higher_is_better}
