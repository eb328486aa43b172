version: 2

sources:
  - name: eppo
    tables:
      - name: calculated_metrics
        description: >
          One row per experiment, variation, metric and load, from the API's experiment with
          `with_calculated_metrics` and `with_full_cuped_data`.
        columns:
          - {name: experiment_id}
          - {name: results_last_updated}
          - {name: variant_key}
          - {name: is_control}
          - {name: metric_name, description: "The name that goes with `metric_id`."}
          - {name: percent_change}
          - {name: z_score}
          - {name: cuped_percent_change, description: "`cuped.percent_change`, or null."}
          - {name: cuped_z_score, description: "`cuped.z_score`, or null."}
          - {name: coverage, description: "`cuped.coverage`, or null."}
      - name: experiments
        description: One row per experiment.
        columns:
          - {name: id}
          - {name: name}
          - {name: end_date, description: Null while it runs.}
          - name: winning_variant_key
            description: From the decision. Where another variant was released, put that one's key.
          - {name: is_bayesian, description: True if its analysis method is Bayesian.}
      - name: experiment_metrics
        description: One row per experiment and metric.
        columns:
          - {name: experiment_id}
          - {name: metric_name}
          - {name: metric_role, description: "`primary`, `secondary` or `guardrail`."}
          - {name: higher_is_better}
