-- With the settings in its config, `state:modified` sees a change to any of them.
{{ config(meta={'settings': stated_settings()}) }}
{{ check_settings() }}

-- Python models cannot call var(), so they read this row.
with given as (

    select
        {{ text_literal(package_version()) }} as package_version,
        {{ text_literal(setting('model')) }} as model,
        {{ date_literal(to_date(setting('as_of_date'))) }} as as_of_date,
        {% for name in ['min_experiments', 'min_group_experiments', 'portfolio_periods'] %}
            cast({{ text_literal(setting(name)) }} as {{ dbt.type_bigint() }}) as {{ name }},
        {% endfor %}
        cast({{ text_literal(setting('credible_level')) }} as {{ type_double() }}) as credible_level,
        cast({{ text_literal(setting('mu_prior_sd')) }} as {{ type_double() }}) as mu_prior_sd,
        cast({{ text_literal(setting('tau_prior_scale')) }} as {{ type_double() }}) as tau_prior_scale

)

select
    *,
    {{ two_sided_z('(1 - credible_level)') }} as credible_z
from given
