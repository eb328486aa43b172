version: 2

sources:
  - name: growthbook
    tables:
      - name: results
        description: >
          One row per experiment, metric, variation (the baseline too) and snapshot, from
          `GET /api/v1/experiments/results`.
        columns:
          - {name: tracking_key, description: "`settings.experimentId`."}
          - {name: date_updated, description: "`dateUpdated`, when the snapshot ran."}
          - {name: metric, description: "`metricName`."}
          - {name: variation, description: "`variationName`."}
          - {name: users}
          - {name: engine, description: "This and the rest are in the variation's `analyses`."}
          - {name: mean}
          - {name: stddev}
          - {name: percent_change, description: "`percentChange`, a fraction."}
          - {name: ci_low, description: "`ciLow`."}
          - {name: ci_high, description: "`ciHigh`."}
      - name: experiments
        description: >
          One row per experiment of the type `standard`, from `GET /api/v1/experiments`. The last
          three columns must be as they were when its latest snapshot ran, or else null.
        columns:
          - {name: tracking_key}
          - {name: name}
          - {name: status, description: "`stopped` once it has ended."}
          - {name: result_status, description: "`resultSummary.status`: `won`, `lost`, `inconclusive` or `dnf`."}
          - {name: date_ended, description: The end of its last phase.}
          - {name: control_variation, description: The name of its baseline variation.}
          - name: released_variation
            description: >
              The name of the variation that `resultSummary.releasedVariationId` names, which need
              not be the winner. Where you released one in code, fill it in.
          - name: p_value_threshold
            description: >
              `pValueThreshold` from `GET /api/v1/settings`, or the project's own; 0.05 unless you
              changed it. It sets the level of Bayesian intervals too.
          - name: sequential_testing_enabled
            description: "`settings.sequentialTestingEnabled`, or false if your plan has no sequential testing."
          - {name: sequential_tuning_parameter, description: "`settings.sequentialTestingTuningParameter`."}
      - name: experiment_metrics
        description: >
          One row per experiment and metric, from the experiment's `settings`, with a metric group
          replaced by its members. The prior must be as it was when the latest snapshot ran, or
          else null. Only Bayesian results need it.
        columns:
          - {name: tracking_key}
          - {name: metric, description: "The metric's name, as in `results`."}
          - {name: metric_role, description: "`goal`, `secondary` or `guardrail`."}
          - {name: inverse, description: True if lower is better.}
          - name: proper_prior
            description: >
              True if a prior was on. The experiment's `metricOverrides` come first, then the
              metric's `priorSettings` if they override, then the organisation's default.
          - {name: prior_mean, description: "Of the relative lift, as a fraction."}
          - {name: prior_stddev}
