{{ config(enabled=builds_marts('diagnostics')) }}

{% set selected = text_literal(setting('model')) %}

with totals as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__totals') }}
    where time_frame = 'all_time'

),

cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }}
    where time_frame = 'all_time'

),

launches as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__launches') }}
    where is_target

),

fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__comparison_fits') }}

),

models as (

    select * from {{ rows_of('model', contract().settings.model.one_of) }} as names

),

routes as (

    select
        launches.total_key,
        launches.result_key,
        launches.coverage,
        case when launches.rolled_back_date is null then 1 else 0 end as is_live,
        launches.is_relative,
        models.model,
        {{ fit_key('cohorts', 'models.model', 'launches.is_rollup') }} as fit_key
    from launches
    inner join cohorts on launches.cohort_key = cohorts.cohort_key
    cross join models
    where models.model <> {{ selected }}

),

-- A model that failed on a cohort leaves nulls, which must not pass for a smaller total.
sums as (

    select
        {% for scope, exposure in [('local', '1'), ('global', 'coalesce(routes.coverage, 0)')] %}
            {% set effect = exposure ~ ' * fits.corrected_lift' %}
            case
                when count(fits.corrected_lift) = count(*)
                    then sum(routes.is_live * {{ to_additive(effect, 'routes.is_relative') }})
            end as {{ scope }}_sum,
        {% endfor %}
        count(*) as local_launches,
        count(routes.coverage) as global_launches,
        routes.total_key,
        routes.model
    from routes
    left join fits
        on routes.fit_key = fits.fit_key and routes.model = fits.model and routes.result_key = fits.result_key
    group by routes.total_key, routes.model

),

distributions as (

    select distinct
        fit_key as total_key,
        model,
        effect_mean,
        effect_sd
    from fits

    union all

    select
        cohort_key as total_key,
        {{ selected }} as model,
        effect_mean,
        effect_sd
    from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}

)

select
    totals.cohort_id || '-' || models.model as comparison_id,
    {{ cohort_columns('totals') }},
    models.model,
    totals.status,
    totals.is_headline,
    models.model = {{ selected }} as is_selected,
    totals.launches,
    {% for name, scope, total in [('', 'local', 'totals'), ('global_', 'global', 'global_totals')] %}
        case
            when models.model = {{ selected }} or totals.status <> 'ok' then {{ total }}.experiments_shipped
            else coalesce(sums.{{ scope }}_launches, 0)
        end as {{ name }}experiments_shipped,
    {% endfor %}
    totals.naive_impact,
    {% for name, scope, total in [('cumulative', 'local', 'totals'), ('global', 'global', 'global_totals')] %}
        case
            when models.model = {{ selected }} or {{ total }}.status <> 'ok' then {{ total }}.cumulative_impact
            when cohorts.experiments_targeted < settings.min_experiments then null
            when sums.total_key is null then 0
            else {{ from_additive('sums.' ~ scope ~ '_sum', "totals.lift_type = 'relative'") }}
        end as {{ name }}_impact,
    {% endfor %}
    distributions.effect_mean,
    distributions.effect_sd,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from totals
inner join totals as global_totals on totals.total_key = global_totals.total_key and global_totals.scope = 'global'
inner join cohorts on totals.cohort_key = cohorts.cohort_key
cross join models
cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
left join sums on totals.total_key = sums.total_key and models.model = sums.model
left join distributions on totals.total_key = distributions.total_key and models.model = distributions.model
where totals.scope = 'local'
