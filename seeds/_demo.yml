version: 2

anchors:
  - &demo_only
    enabled: "{{ project_name == 'cumulative_impact' }}"

seeds:
  - name: cumulative_impact_demo_results
    description: Two simulated years of an online shop's experiments, from demo/generate.py.
    config:
      <<: *demo_only
      column_types: {experiment_id: string, lift: double, standard_error: double, coverage: double, planned_mde: double}
  - name: cumulative_impact_demo_diagnostics
    description: Simulated sample-ratio and pre-period checks of those experiments.
    config: *demo_only
  - name: cumulative_impact_demo_holdouts
    description: Simulated yearly holdouts, which measure what those experiments truly did.
    config:
      <<: *demo_only
      column_types: {lift: double, standard_error: double}
  - name: cumulative_impact_demo_portfolio
    description: Simulated yearly visitors to ten pop-up stores.
    config: *demo_only
  - name: cumulative_impact_demo_baselines
    description: Simulated monthly orders and revenue of the same shop.
    config: *demo_only
