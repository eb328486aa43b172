version: 2

models:
  - name: int_cumulative_impact__settings
    description: The checked settings, as one row. Building it is what stops a build whose settings are
      wrong.
    columns:
      - name: package_version
        description: The version of this dbt package, which the Python library must share.
      - name: model
        description: The `model` setting.
      - name: as_of_date
        description: "{{ doc('cumulative_impact__as_of_date') }}"
      - name: min_experiments
        description: The fewest eligible experiments for which a cohort is fitted.
      - name: min_group_experiments
        description: The fewest eligible experiments for which a group takes its own fit in a roll-up.
          `auto` does not read it.
      - name: portfolio_periods
        description: How many recent changes an entity's growth averages.
      - name: credible_level
        description: "{{ doc('cumulative_impact__credible_level') }}"
      - name: mu_prior_sd
        description: The normal model's prior on the standardised mean.
      - name: tau_prior_scale
        description: The normal model's prior on the standardised spread.
      - name: credible_z
        description: The normal quantile that goes with `credible_level`.
