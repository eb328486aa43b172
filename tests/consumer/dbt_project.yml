name: shop
profile: shop

flags:
  send_anonymous_usage_stats: false

vars:
  cumulative_impact__results: ab_results
  cumulative_impact__diagnostics: {source: raw, table: ab_checks}
  cumulative_impact__columns: {experiment_id: test_key, lift: percent_change}
  cumulative_impact__groupings: [category, team]
  cumulative_impact__model: normal
  cumulative_impact__as_of_date: 2026-12-31

seeds:
  shop:
    raw_ab_results:
      +column_types: {test_key: text}
