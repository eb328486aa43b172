{{ config(enabled=builds_marts('diagnostics')) }}

with cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}
    where time_frame = 'all_time' and status = 'ok' and not is_rollup

),

members as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    where is_eligible and frame_key = {{ all_time_frame_key() }}

),

-- Thirds by standard error. Equal errors share a band, so a cohort may have fewer than three.
edges as (

    select
        cohort_key,
        {{ lowest_past('standard_error', 0.3333333) }} as low_error,
        {{ lowest_past('standard_error', 0.6666666) }} as high_error
    from members
    group by cohort_key

),

results as (

    select
        members.cohort_key,
        members.lift,
        members.standard_error,
        corrections.corrected_lift,
        case
            when members.standard_error <= edges.low_error then 1
            when members.standard_error <= edges.high_error then 2
            else 3
        end as band,
        {{ is_win('case when cohorts.higher_is_better then 1 else -1 end', 'members.lift', 'members.standard_error') }}
            as is_winner
    from members
    inner join cohorts on members.cohort_key = cohorts.cohort_key
    inner join edges on members.cohort_key = edges.cohort_key
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__result_fits') }} as corrections
        on cohorts.fit_key = corrections.fit_key and members.result_key = corrections.result_key

),

bands as (

    select
        cohort_key,
        band,
        min(standard_error) as standard_error_min,
        max(standard_error) as standard_error_max,
        count(*) as results,
        {{ count_if('is_winner') }} as winners,
        avg(case when is_winner then lift end) as mean_raw_lift,
        avg(case when is_winner then corrected_lift end) as mean_corrected_lift
    from results
    group by cohort_key, band

)

select
    cohorts.cohort_id || '-' || cast(bands.band as {{ dbt.type_string() }}) as band_id,
    {{ cohort_columns('cohorts') }},
    cast(bands.band as {{ dbt.type_bigint() }}) as band,
    bands.standard_error_min,
    bands.standard_error_max,
    bands.results,
    bands.winners,
    bands.mean_raw_lift,
    bands.mean_corrected_lift,
    bands.mean_raw_lift - bands.mean_corrected_lift as overstatement,
    {{ overstatement_ratio('bands.mean_raw_lift', 'bands.mean_corrected_lift') }} as overstatement_ratio,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from bands
inner join cohorts on bands.cohort_key = cohorts.cohort_key
