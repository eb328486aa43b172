name: cumulative_impact
version: "0.2.0"
require-dbt-version: [">=1.11.0", "<3.0.0"]
profile: cumulative_impact

model-paths: [models, python_models]
test-paths: [tests/data]
clean-targets: [target, logs]

flags:
  send_anonymous_usage_stats: false

models:
  cumulative_impact:
    +materialized: table
    # dbt-spark would pick Delta for Python models, which open-source Spark lacks.
    +file_format: "{{ 'parquet' if target.type == 'sparkpython' else 'delta' }}"
    +schema: cumulative_impact
    +pre-hook: "{{ cumulative_impact.before_model() }}"
    +post-hook: "{{ cumulative_impact.after_model() }}"
    staging: &working
      +tags: [cumulative_impact_working]
    eligibility: *working
    fit: *working
    ledger: *working
    money: *working
    marts:
      +schema: null
      +access: public
      +pre-hook: "{{ cumulative_impact.adapt_contract() }}"
      +contract:
        enforced: true
