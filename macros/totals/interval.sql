{# How results' posteriors combine into an interval for their total. See docs/method.md. #}

{#
    Each loading, and the column within whose values it adds up before it is squared.
    Without a column, it adds up over the whole total.
#}
{% macro loadings() %}
    {% if not has_one_ledger() %}
        {{ return({'fit_loading': 'fit_key'}) }}
    {% endif %}
    {% set found = {
        'fit_loading': none, 'trend_loading': none, 'planned_mde_loading': none, 'quarter_loading': 'quarter',
        'relation_loading': 'deciding_metric',
    } %}
    {% for grouping in groupings() %}
        {% do found.update({grouping.value ~ '_loading': grouping.key}) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# What a total's interval needs of the fit. #}
{% macro posterior_columns() %}
    {{ return(['posterior_mean', 'own_variance', 'own_third_moment', 'skew_loading', 'quarter', 'deciding_metric'] + loadings() | list) }}
{% endmacro %}


{# How much a result's term of the total moves with its effect, when `exposure` of users get it. #}
{% macro exposure_slope() %}
    case
        when is_relative and exposure <> 1
            then exposure * exp(posterior_mean) / greatest(1 + exposure * (exp(posterior_mean) - 1), 0.01)
        else exposure
    end
{% endmacro %}


{# The posterior's terms after exposure, by the delta method. They read `slope`. #}
{% macro exposed_posterior() %}
    {% set mean %}
        case
            when is_relative and exposure <> 1 and posterior_mean is not null
                then {{ to_additive('exposure * (exp(posterior_mean) - 1)', 'true') }}
                    + slope * (1 - slope) / 2
                    * (own_variance {% for name in loadings() %} + {{ name }} * {{ name }}{% endfor %})
            else exposure * posterior_mean
        end
    {% endset %}
    {% set terms = {
        'posterior_mean': mean,
        'own_variance': 'slope * slope * own_variance',
        'own_third_moment': 'slope * slope * slope * own_third_moment',
        'skew_loading': 'slope * coalesce(skew_loading, 0)',
    } %}
    {% for name in loadings() %}
        {% do terms.update({name: 'slope * ' ~ name}) %}
    {% endfor %}
    {{ return(terms) }}
{% endmacro %}


{#
    A sixth of the total's skewness. That levels off, since rare extremes inflate it: for `auto` where
    the Cornish-Fisher bound would turn back, and for `normal` at 1. It reads `sd` and `third_moment`.
#}
{% macro skew_term() %}
    {% set most = 1.5 if has_one_ledger() else 1 %}
    {{ most }} * tanh(coalesce(third_moment / nullif(sd * sd * sd, 0), 0) / {{ most }}) / 6
{% endmacro %}


{#
    The Cornish-Fisher quantile; `side` is -1 or 1. It is widened, if need be, to hold the estimate:
    a mean can lie outside a narrow interval, and `normal` shows a mode.
#}
{% macro total_bound(side) %}
    {% set z = '(' ~ side ~ ' * credible_z)' %}
    case
        when centre is not null
            then {{ 'least' if side < 0 else 'greatest' }}(
                centre + sd * ({{ z }} * greatest(1 + {{ z }} * skew_term, 0.5) - skew_term),
                corrected_total
            )
    end
{% endmacro %}


{# The z at which that quantile is 0, negated: how surely the total is positive. #}
{% macro positive_z() %}
    {% set score = '(centre / nullif(sd, 0) - skew_term)' %}
    {{ score }} / (0.5 + sqrt(greatest(0.25 - skew_term * {{ score }}, 0)))
{% endmacro %}
