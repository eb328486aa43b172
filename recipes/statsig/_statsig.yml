version: 2

sources:
  - name: statsig
    tables:
      - name: statsig_daily_results
        description: The results table that Warehouse Native exports, as it is.
      - name: experiments
        description: One row per experiment, from the Console API.
        columns:
          - {name: name, description: "As in `experimentName`."}
          - {name: status}
          - {name: launched_group, description: "The name of the group that `launchedGroupID` names."}
          - {name: decision_time, description: "`decisionTime`, in milliseconds."}
          - {name: confidence_level, description: "`defaultConfidenceInterval`, such as 95."}
          - {name: bonferroni_correction, description: True if any such correction is on.}
          - {name: analysis, description: "`frequentist`, sequential or not, or `bayesian`."}
      - name: experiment_metrics
        description: One row per experiment and metric, from `primaryMetrics` and `secondaryMetrics`.
        columns:
          - {name: experiment_name}
          - {name: metric_name}
          - {name: metric_role, description: "`primary` or `secondary`."}
