with ledger as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__ledger') }}

),

statistics as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_input') }}

)

select
    {{ text_key('ledger.result_key') }} as experiment_result_id,
    ledger.metric,
    ledger.lift_type,
    ledger.experiment_id,
    ledger.variant,
    ledger.experiment_name,
    ledger.experiment_url,
    ledger.category,
    {% for grouping in grouping_columns(model.name) %}
        ledger.{{ grouping.value }} as {{ quoted_name(grouping.column) }},
    {% endfor %}
    ledger.change_id,
    ledger.is_target,
    ledger.deciding_metric_name as deciding_metric,
    ledger.end_date,
    ledger.shipped,
    case when ledger.shipped then ledger.ship_date end as ship_date,
    ledger.rolled_back_date,
    ledger.diagnostic_status,
    ledger.coverage,
    ledger.planned_mde,
    ledger.lift,
    ledger.standard_error,
    ledger.weight,
    ledger.corrected_lift,
    ledger.corrected_lower,
    ledger.corrected_upper,
    ledger.probability_of_improvement,
    {% for name, lift in [('raw_rank', 'lift'), ('corrected_rank', 'corrected_lift')] %}
        case
            when ledger.corrected_lift is not null
                then {{ dbt.cast(
                    'rank() over (partition by ledger.metric_key order by ledger.direction * ledger.' ~ lift
                    ~ ' desc nulls last)',
                    dbt.type_bigint()
                ) }}
        end as {{ name }},
    {% endfor %}
    abs(ledger.lift) >= 2 * statistics.typical_error
    and ledger.standard_error > statistics.typical_error
    and ledger.weight < 0.5 as is_large_and_imprecise,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from ledger
left join statistics on ledger.all_time_key = statistics.cohort_key
