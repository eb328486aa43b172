{{ config(enabled=has_input('portfolio')) }}

with entities as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__portfolio_entities') }}

),

fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__portfolio_fits') }}

),

-- An excluded entity is listed unshrunk.
growths as (

    select
        entities.*,
        fits.portfolio_mean,
        fits.between_variance,
        {% for weight, growth in [
            ('weight', 'shrunk_growth'),
            ('james_stein_weight', 'james_stein_growth'),
            ('own_weight', 'own_shrunk_growth'),
        ] %}
            case
                when entities.status = 'excluded' and entities.growth is not null then 1 else fits.{{ weight }}
            end as {{ weight }},
            case when entities.status = 'excluded' then entities.growth else fits.{{ growth }} end as {{ growth }},
        {% endfor %}
        fits.noise_share
    from entities
    left join fits on entities.entity_key = fits.entity_key

)

select
    {{ text_key('entity_key') }} as forecast_id,
    portfolio,
    entity,
    status,
    detail,
    is_pooled,
    entities_pooled,
    latest_period,
    latest_value,
    growth,
    portfolio_mean,
    sampling_variance,
    portfolio_sampling_variance,
    between_variance,
    noise_share,
    weight,
    shrunk_growth,
    james_stein_weight,
    james_stein_growth,
    own_weight,
    own_shrunk_growth,
    latest_value * (1 + growth) as raw_forecast,
    latest_value * (1 + shrunk_growth) as shrunk_forecast,
    latest_value * (1 + james_stein_growth) as james_stein_forecast,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from growths
