version: 2

exposures:
  - name: cumulative_impact_demo_report
    label: What our experiments added up to
    type: dashboard
    description: >
      The HTML report of the simulated demo, from `cumulative-impact report`. docs/dashboards.md
      gives the query behind each panel.
    owner:
      name: Experimentation team
    config:
      enabled: >-
        {{ project_name == 'cumulative_impact'
        and var('cumulative_impact__results', var('cumulative_impact__portfolio', var('cumulative_impact__marts', none))) is none }}
    depends_on:
      - ref('cumulative_impact__contributions')
      - ref('cumulative_impact__earnings')
      - ref('cumulative_impact__effect_curves')
      - ref('cumulative_impact__effect_distributions')
      - ref('cumulative_impact__exclusions')
      - ref('cumulative_impact__experiments')
      - ref('cumulative_impact__health_checks')
      - ref('cumulative_impact__history')
      - ref('cumulative_impact__holdout_reconciliation')
      - ref('cumulative_impact__method_comparison')
      - ref('cumulative_impact__metric_relations')
      - ref('cumulative_impact__planning')
      - ref('cumulative_impact__portfolio_forecasts')
      - ref('cumulative_impact__precision_bands')
      - ref('cumulative_impact__summary')
      - ref('cumulative_impact__timeline')
