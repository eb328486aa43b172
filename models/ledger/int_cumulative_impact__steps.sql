with launches as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__launches') }}
    {% if has_one_ledger() %}
        -- A roll-up takes the pooled cohort's steps.
        where not is_rollup
    {% endif %}

),

fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__result_fits') }}

),

counted as (

    select
        launches.*,
        fits.corrected_lift,
        {% for name in posterior_columns() %}
            fits.{{ name }},
        {% endfor %}
        scopes.scope,
        case when scopes.scope = 'local' then 1 else launches.coverage end as exposure
    from launches
    inner join fits on launches.fit_key = fits.fit_key and launches.result_key = fits.result_key
    cross join {{ rows_of('scope', ['local', 'global']) }} as scopes
    where scopes.scope = 'local' or launches.coverage is not null

),

steps as (

    {{ running_totals('counted', ref('cumulative_impact', 'int_cumulative_impact__settings')) }}

)

select * from steps
