version: 2

sources:
  - name: statsig
    tables:
      - name: statsig_daily_results
        description: The results table that Warehouse Native exports, as it is. `metricTags` is an array.
      - name: experiments
        description: One row per experiment, from `GET /console/v1/experiments`.
        columns:
          - {name: name, description: "As in `experimentName`."}
          - {name: status}
          - {name: launched_group, description: "The name of the group that `launchedGroupID` names."}
          - {name: decision_time, description: "`decisionTime`, in milliseconds."}
          - {name: confidence_level, description: "`defaultConfidenceInterval`, such as 95."}
          - {name: bonferroni_correction, description: "`bonferroniCorrection` or `bonferroniCorrectionPerMetric`."}
          - {name: benjamini_hochberg, description: "`benjaminiHochbergPerVariant` or `benjaminiHochbergPerMetric`."}
          - name: analysis
            description: >
              `analyticsType`: `frequentist` (sequential or not), `bayesian` or `sprt`. Where it is
              null, fill it in.
      - name: experiment_metrics
        description: One row per experiment and metric, from that call's `primaryMetrics` and `secondaryMetrics`.
        columns:
          - {name: experiment_name}
          - {name: metric_name}
          - {name: metric_type, description: "`type`, spelt as in the export's `metricType`."}
          - {name: metric_role, description: "`primary` or `secondary`."}
          - name: is_one_sided
            description: >
              True if its test is one-sided, false if not. The API has no such field, so take it
              from the experiment's setup. A metric with no row here is taken as two-sided.
      - name: primary_metric_tags
        description: One row per experiment and tag, from that call's `primaryMetricTags`. It may be empty.
        columns:
          - {name: experiment_name}
          - {name: tag}
