{{ config(enabled=has_input('holdouts')) }}

with holdouts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__holdouts') }}

),

headlines as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}
    where is_headline and time_frame = 'all_time'

),

settings as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

),

shipments as (

    select
        holdouts.holdout_key,
        count(distinct results.experiment_key) as shipped_in_input,
        {{ count_if('results.is_eligible') }} as shipped_in_local,
        {{ count_if('results.is_eligible and results.coverage is null') }} as shipped_without_coverage
    from holdouts
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__results') }} as results
        on holdouts.metric_key = results.metric_key
    where
        results.is_attempt and results.is_launch
        and results.ship_date between holdouts.start_date and holdouts.end_date
    group by holdouts.holdout_key

),

-- Without coverage, the total for tested users is the most that all users can have gained.
scoped as (

    select
        holdouts.*,
        {% for name in ['shipped_in_input', 'shipped_in_local', 'shipped_without_coverage'] %}
            coalesce(shipments.{{ name }}, 0) as {{ name }},
        {% endfor %}
        case when 2 * shipments.shipped_without_coverage > shipments.shipped_in_local then 'local' else 'global' end
            as scope
    from holdouts
    left join shipments on holdouts.holdout_key = shipments.holdout_key

),

-- A holdout's prediction is a total of its own, corrected as the all-time headline is.
counted as (

    select
        scoped.holdout_key as ledger_key,
        scoped.metric_key,
        scoped.scope,
        case when scoped.scope = 'local' then 1 else ledger.coverage end as exposure,
        {% for name in [
            'fit_key', 'row_key', 'experiment_id', 'variant', 'is_relative', 'direction',
            'lift', 'standard_error', 'corrected_lift',
        ] + posterior_columns() + groupings() | map(attribute='key') | list %}
            ledger.{{ name }},
        {% endfor %}
        ledger.ship_date as end_date,
        case when ledger.rolled_back_date <= scoped.end_date then ledger.rolled_back_date end as rolled_back_date
    from scoped
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__ledger') }} as ledger
        on scoped.metric_key = ledger.metric_key
    where
        scoped.status = 'ok'
        and ledger.is_launch
        and ledger.ship_date between scoped.start_date and scoped.end_date
        and (scoped.scope = 'local' or ledger.coverage is not null)
        and ledger.corrected_lift is not null

),

routes as (

    select
        ledger_key as total_key,
        ledger_key,
        row_key
    from counted

),

steps as (

    {{ running_totals('counted', 'routes', ref('cumulative_impact', 'int_cumulative_impact__settings')) }}

),

-- What adding up the raw lifts would claim for its own error.
naive_errors as (

    select
        ledger_key,
        sqrt(sum(power(exposure * standard_error / case when is_relative then 1 + exposure * lift else 1 end, 2)))
            as naive_error
    from counted
    where rolled_back_date is null
    group by ledger_key

),

predictions as (

    select
        {% for name in [
            'holdout_key', 'metric_key', 'holdout_id', 'metric', 'lift_type', 'start_date', 'end_date', 'lift',
            'standard_error', 'detail', 'scope', 'shipped_in_input', 'shipped_without_coverage',
        ] %}
            scoped.{{ name }},
        {% endfor %}
        case
            when scoped.status <> 'ok' then scoped.status
            when headlines.status <> 'ok' then headlines.status
            when scoped.shipped_in_local > 0 and steps.cumulative_impact is null then 'total_too_large'
            else 'ok'
        end as status,
        scoped.shipped_in_local - case when scoped.scope = 'global' then scoped.shipped_without_coverage else 0 end
            as experiments_shipped,
        {% for name in ['naive_impact', 'cumulative_impact', 'impact_lower', 'impact_upper'] %}
            case when steps.total_key is null then 0 else steps.{{ name }} end as {{ name }},
        {% endfor %}
        coalesce(naive_errors.naive_error, 0) as naive_error
    from scoped
    left join headlines on scoped.metric_key = headlines.metric_key
    left join steps on scoped.holdout_key = steps.total_key and steps.is_last_step
    left join naive_errors on scoped.holdout_key = naive_errors.ledger_key

),

{% set is_relative = "lift_type = 'relative'" %}

-- The prediction's interval is lopsided, so its error is that of the side that faces the measurement.
compared as (

    select
        predictions.*,
        {% for name, impact in [
            ('measured', 'lift'),
            ('predicted', 'cumulative_impact'),
            ('facing_bound', 'coalesce(case when lift > cumulative_impact then impact_upper else impact_lower end, cumulative_impact)'),
        ] %}
            case when predictions.status = 'ok' then {{ to_additive(impact, is_relative) }} end as {{ name }},
        {% endfor %}
        case
            when predictions.status = 'ok'
                then predictions.standard_error / case when {{ is_relative }} then 1 + predictions.lift else 1 end
        end as measured_error,
        settings.credible_z
    from predictions
    cross join settings

)

select
    *,
    measured - case
        when scope = 'global' then predicted
        else least(greatest(measured, least(predicted, 0)), greatest(predicted, 0))
    end as gap,
    sqrt(power(measured_error, 2) + case
        when scope = 'global' or measured * predicted > 0 then power((facing_bound - predicted) / credible_z, 2) else 0
    end) as gap_error
from compared
