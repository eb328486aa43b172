-- Every mart reads this row. So each waits for every fit and for the guards on them, and a build
-- that fails before this point leaves all of the previous marts as they were.
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__totals') }}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__ledger') }}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__health_checks') }}
{% if has_input('holdouts') %}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__holdout_adjustments') }}
{% endif %}
{% if has_input('baselines') %}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__earning_sums') }}
{% endif %}
{% if has_input('portfolio') %}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__portfolio_fits') }}
{% endif %}
{% if builds_marts('diagnostics') %}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__curve_points') }}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__comparison_fits') }}
{% endif %}

select {{ build_id() }} as build_id
