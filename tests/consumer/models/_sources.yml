version: 2

sources:
  - name: raw
    tables:
      - name: ab_checks
        description: Loaded by the shop's own pipeline, before dbt runs.
