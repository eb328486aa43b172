with totals as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__totals') }}

),

flags as (

    select
        total_key,
        count(*) as health_checks_flagged
    from {{ ref('cumulative_impact', 'int_cumulative_impact__health_checks') }}
    where status = 'flagged'
    group by total_key

),

settings as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

)

select
    totals.cohort_id || '-' || totals.scope as summary_id,
    {{ cohort_columns('totals') }},
    totals.scope,
    totals.status,
    totals.status_detail,
    totals.is_headline,
    totals.is_lead_scope,
    totals.is_rollup,
    totals.higher_is_better,
    totals.time_frame_start,
    totals.time_frame_end,
    settings.as_of_date,
    totals.experiments_run,
    totals.experiments_eligible,
    totals.launches,
    totals.experiments_shipped,
    totals.experiments_rolled_back,
    totals.shipped_not_counted,
    totals.launches_not_measured,
    totals.experiments_excluded,
    totals.results_excluded,
    totals.naive_impact,
    totals.cumulative_impact,
    totals.impact_lower,
    totals.impact_upper,
    totals.probability_of_improvement,
    {% for name in ['holdout_adjusted_impact', 'holdout_adjusted_lower', 'holdout_adjusted_upper'] %}
        {{ 'adjustments.' ~ name if has_input('holdouts') else dbt.cast('null', type_double()) }} as {{ name }},
    {% endfor %}
    settings.credible_level,
    coalesce(flags.health_checks_flagged, 0) as health_checks_flagged,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from totals
cross join settings
{% if has_input('holdouts') %}
    left join {{ ref('cumulative_impact', 'int_cumulative_impact__holdout_adjustments') }} as adjustments
        on totals.total_key = adjustments.total_key and totals.scope = 'global'
{% endif %}
left join flags on totals.total_key = flags.total_key
