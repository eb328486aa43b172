{{ config(enabled=has_input('holdouts')) }}

{% set is_relative = "totals.lift_type = 'relative'" %}

-- Holdouts measure a share of what was predicted. Its prior is Normal(1, 0.5).
with shares as (

    select
        metric_key,
        1 + sum(predicted / gap_error * gap / gap_error) / (4 + sum(power(predicted / gap_error, 2))) as confirmed,
        1 / (4 + sum(power(predicted / gap_error, 2))) as confirmed_variance
    from {{ ref('cumulative_impact', 'int_cumulative_impact__holdout_predictions') }}
    where status = 'ok' and scope = 'global'
    group by metric_key

),

totals as (

    select
        totals.total_key,
        totals.lift_type,
        shares.confirmed,
        shares.confirmed_variance,
        settings.credible_z,
        {% for name in ['cumulative_impact', 'impact_lower', 'impact_upper'] %}
            case when totals.{{ name }} is not null then {{ to_additive('totals.' ~ name, is_relative) }} end
                as {{ name }},
        {% endfor %}
        totals.scope
    from {{ ref('cumulative_impact', 'int_cumulative_impact__totals') }} as totals
    inner join shares on totals.metric_key = shares.metric_key
    cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
    where totals.scope = 'global' and totals.status = 'ok'

),

-- The doubt about a product: that about the share, and that about the total.
adjusted as (

    select
        total_key,
        lift_type,
        {% for name, sign, same, other in [('lower', '-', 'lower', 'upper'), ('upper', '+', 'upper', 'lower')] %}
            confirmed * cumulative_impact {{ sign }} sqrt(
                power(credible_z * cumulative_impact, 2) * confirmed_variance
                + (confirmed * confirmed + confirmed_variance)
                * power(
                    case when confirmed > 0 then impact_{{ same }} else impact_{{ other }} end - cumulative_impact, 2
                )
            ) as adjusted_{{ name }},
        {% endfor %}
        confirmed * cumulative_impact as adjusted_impact
    from totals

)

select
    {% for name in ['impact', 'lower', 'upper'] %}
        {{ from_additive('adjusted_' ~ name, "lift_type = 'relative'") }} as holdout_adjusted_{{ name }},
    {% endfor %}
    total_key
from adjusted
