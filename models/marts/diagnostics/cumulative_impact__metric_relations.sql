{{ config(enabled=builds_marts('diagnostics')) }}

with fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__result_fits') }}
    where effect_slope is not null

),

metrics as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }}

),

-- A metric's targets and the results that only watched it share a relation unless both are many.
relations as (

    select
        results.metric_key,
        fits.deciding_metric,
        results.is_target,
        {% for name in ['effect_slope', 'noise_correlation'] %}
            min(fits.{{ name }}) as {{ name }},
            min(fits.{{ name }}_sd) as {{ name }}_sd,
        {% endfor %}
        count(*) as linked
    from fits
    inner join {{ ref('cumulative_impact', 'int_cumulative_impact__results') }} as results
        on fits.result_key = results.result_key
    where results.is_eligible
    group by results.metric_key, fits.deciding_metric, results.is_target

)

select
    {{ text_key('relations.metric_key') }} || '-' || {{ text_key('relations.deciding_metric') }}
    || case when relations.is_target then '-target' else '-watched' end as relation_id,
    metrics.metric,
    metrics.lift_type,
    relations.is_target,
    deciding.metric as deciding_metric,
    deciding.lift_type as deciding_lift_type,
    relations.linked as results,
    relations.effect_slope,
    relations.effect_slope - settings.credible_z * relations.effect_slope_sd as effect_slope_lower,
    relations.effect_slope + settings.credible_z * relations.effect_slope_sd as effect_slope_upper,
    relations.noise_correlation,
    greatest(relations.noise_correlation - settings.credible_z * relations.noise_correlation_sd, -1)
        as noise_correlation_lower,
    least(relations.noise_correlation + settings.credible_z * relations.noise_correlation_sd, 1)
        as noise_correlation_upper,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from relations
cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
inner join metrics on relations.metric_key = metrics.metric_key
inner join metrics as deciding on relations.deciding_metric = deciding.metric_key
