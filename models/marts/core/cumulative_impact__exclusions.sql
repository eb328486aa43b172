with results as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
    where reason is not null

),

metrics as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }}

)

select
    {{ text_key('results.result_key') }} || '-' || cast(row_number() over (
        partition by results.result_key
        order by
            {{ sortable('results.reason') }}, {{ sortable('results.detail') }} nulls last, results.end_date nulls last,
            results.shipped nulls last, {{ sortable('results.variant') }}, {{ sortable('results.metric') }},
            results.source_row
    ) as {{ dbt.type_string() }}) as exclusion_id,
    results.experiment_id,
    results.variant,
    coalesce(metrics.metric, results.metric) as metric,
    results.lift_type,
    results.experiment_name,
    results.end_date,
    results.shipped,
    case when results.is_eligible then 'global' else 'fit' end as excluded_from,
    results.reason,
    results.detail,
    results.source_row,
    results.column_name,
    results.mend,
    results.is_bad_row,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from results
left join metrics on results.metric_key = metrics.metric_key
