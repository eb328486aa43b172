version: 2

sources:
  - name: growthbook
    tables:
      - name: results
        description: Every experiment's "Export CSV" file, with no dimension, stacked.
        columns:
          - {name: tracking_key, description: "Add it: the file's name without `.csv`."}
          - {name: loaded_at, description: "Add it: when the file was exported."}
          - {name: metric}
          - {name: variation}
          - {name: users}
          - {name: perUserValue}
          - {name: perUserValueStdDev}
      - name: experiments
        description: One row per experiment, from the REST API.
        columns:
          - {name: tracking_key}
          - {name: name}
          - {name: status, description: "`stopped` once it has ended."}
          - {name: date_ended, description: The end of its last phase.}
          - {name: control_variation, description: The name of its baseline variation.}
          - name: released_variation
            description: >
              The name of the variation that `releasedVariationId` names, which need not be the
              winner. Where you released one in code, fill it in.
      - name: experiment_metrics
        description: One row per experiment and metric, from its analysis settings.
        columns:
          - {name: tracking_key}
          - {name: metric, description: "The metric's name, as in the export."}
          - {name: metric_role, description: "`goal`, `secondary` or `guardrail`."}
          - {name: inverse, description: True if lower is better.}
