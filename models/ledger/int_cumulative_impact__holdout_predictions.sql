with holdouts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__holdouts') }}

),

headlines as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}
    where is_headline and time_frame = 'all_time'

),

-- A holdout's prediction is a global total of its own, corrected as the all-time headline is.
counted as (

    select
        holdouts.holdout_key as total_key,
        'global' as scope,
        ledger.coverage as exposure,
        {% for name in [
            'fit_key', 'row_key', 'experiment_id', 'variant', 'end_date', 'is_relative', 'direction',
            'lift', 'standard_error', 'corrected_lift',
        ] + posterior_columns() + groupings() | map(attribute='key') | list %}
            ledger.{{ name }},
        {% endfor %}
        case when ledger.rolled_back_date <= holdouts.end_date then ledger.rolled_back_date end as rolled_back_date
    from holdouts
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__ledger') }} as ledger
        on holdouts.metric_key = ledger.metric_key
    where
        holdouts.status = 'ok'
        and ledger.shipped
        and ledger.end_date between holdouts.start_date and holdouts.end_date
        and ledger.coverage is not null
        and ledger.corrected_lift is not null

),

steps as (

    {{ running_totals('counted', ref('cumulative_impact', 'int_cumulative_impact__settings')) }}

),

-- What adding up the raw lifts would claim for its own error.
naive_errors as (

    select
        total_key,
        sqrt(sum(power(exposure * standard_error / case when is_relative then 1 + exposure * lift else 1 end, 2)))
            as naive_error
    from counted
    where rolled_back_date is null
    group by total_key

),

shipments as (

    select
        holdouts.holdout_key,
        count(distinct results.experiment_key) as shipped_in_input,
        count(*) filter (where results.is_eligible and results.coverage is not null) as experiments_shipped,
        count(*) filter (where results.is_eligible and results.coverage is null) as shipped_without_coverage
    from holdouts
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__results') }} as results
        on holdouts.metric_key = results.metric_key
    where results.is_attempt and results.shipped and results.end_date between holdouts.start_date and holdouts.end_date
    group by holdouts.holdout_key

)

select
    holdouts.holdout_key,
    holdouts.holdout_id,
    holdouts.metric,
    holdouts.lift_type,
    holdouts.start_date,
    holdouts.end_date,
    holdouts.lift,
    holdouts.standard_error,
    holdouts.detail,
    case
        when holdouts.status <> 'ok' then holdouts.status
        when headlines.status <> 'ok' then headlines.status
        when shipments.shipped_without_coverage > shipments.experiments_shipped then 'no_coverage'
        when shipments.experiments_shipped > 0 and steps.cumulative_impact is null then 'total_too_large'
        else 'ok'
    end as status,
    coalesce(shipments.experiments_shipped, 0) as experiments_shipped,
    coalesce(shipments.shipped_without_coverage, 0) as shipped_without_coverage,
    coalesce(shipments.shipped_in_input - shipments.experiments_shipped, 0) as shipped_not_counted,
    {% for name in ['naive_impact', 'cumulative_impact', 'impact_lower', 'impact_upper'] %}
        case when steps.total_key is null then 0 else steps.{{ name }} end as {{ name }},
    {% endfor %}
    coalesce(naive_errors.naive_error, 0) as naive_error
from holdouts
left join headlines on holdouts.metric_key = headlines.metric_key
left join steps on holdouts.holdout_key = steps.total_key and steps.is_last_step
left join naive_errors on holdouts.holdout_key = naive_errors.total_key
left join shipments on holdouts.holdout_key = shipments.holdout_key
