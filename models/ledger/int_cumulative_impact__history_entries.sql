{{ config(enabled=has_input('results') and builds_marts('history'), materialized='view') }}

-- A series is one headline over time. Its id is stored, so the way to make it must never change.
with series as (

    select
        *,
        {{ dbt.hash("lower(metric) || chr(31) || lift_type || chr(31) || time_frame || chr(31) || scope") }}
            as series_id
    from {{ ref('cumulative_impact', 'int_cumulative_impact__totals') }}
    where is_headline and status = 'ok' and time_frame_type <> 'trailing'

),

terms as (

    select
        total_key,
        row_key,
        sum(case when scope = 'local' then corrected_term else 0 end) as local_term,
        sum(case when scope = 'global' then corrected_term else 0 end) as global_term
    from {{ ref('cumulative_impact', 'int_cumulative_impact__steps') }}
    group by total_key, row_key

)

-- A series with no launches has one row, of nulls. A launch without coverage adds 0 to `global`.
select
    series.series_id,
    {% for name in [
        'metric', 'lift_type', 'scope', 'time_frame', 'time_frame_type', 'launches', 'experiments_shipped',
        'cumulative_impact', 'impact_lower', 'impact_upper',
    ] %}
        series.{{ name }},
    {% endfor %}
    results.experiment_id,
    results.change_id,
    results.lift,
    results.standard_error,
    case when series.scope = 'global' then results.coverage end as coverage,
    results.rolled_back_date is not null as is_rolled_back,
    case when series.scope = 'global' then terms.global_term else terms.local_term end as contribution
from series
left join terms on series.steps_key = terms.total_key
left join {{ ref('cumulative_impact', 'int_cumulative_impact__results') }} as results on terms.row_key = results.row_key
