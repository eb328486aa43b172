with routes as (

    select
        total_key,
        fit_key as ledger_key,
        row_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__launches') }}
    {% if has_one_ledger() %}
        -- A roll-up takes the pooled cohort's steps.
        where not is_rollup
    {% endif %}

),

launches as (

    select
        fits.fit_key as ledger_key,
        {% for name in ['fit_key', 'corrected_lift'] + posterior_columns() %}
            fits.{{ name }},
        {% endfor %}
        {% for name in [
            'metric_key', 'row_key', 'experiment_id', 'variant', 'end_date', 'rolled_back_date', 'lift',
        ] + groupings() | map(attribute='key') | list %}
            results.{{ name }},
        {% endfor %}
        metrics.lift_type = 'relative' as is_relative,
        case when metrics.higher_is_better then 1 else -1 end as direction,
        scopes.scope,
        case when scopes.scope = 'local' then 1 else results.coverage end as exposure
    from {{ ref('cumulative_impact', 'int_cumulative_impact__result_fits') }} as fits
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__results') }} as results
        on fits.result_key = results.result_key
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }} as metrics
        on results.metric_key = metrics.metric_key
    cross join {{ rows_of('scope', ['local', 'global']) }} as scopes
    where results.is_eligible and results.is_launch and (scopes.scope = 'local' or results.coverage is not null)

),

steps as (

    {{ running_totals('launches', 'routes', ref('cumulative_impact', 'int_cumulative_impact__settings')) }}

)

select * from steps
