-- Every mart reads this row. So each waits for every fit and for the guards on them, and a build
-- that fails before this point leaves all of the previous marts as they were.
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__holdout_adjustments') }}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__health_checks') }}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__curve_points') }}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__comparison_fits') }}
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__portfolio_fits') }}

select {{ text_literal(run_started_at.strftime('%Y-%m-%dT%H:%M:%SZ-') ~ invocation_id[:8]) }} as build_id
