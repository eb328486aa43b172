{# How results' posteriors combine into an interval for their total. See docs/method.md. #}

{# `loading_1` is on the doubt that the results of one fit share; `loading_2`, those of all fits. #}
{% macro posterior_columns() %}
    {{ return(['posterior_centre', 'own_variance', 'third_moment', 'loading_1', 'loading_2']) }}
{% endmacro %}


{# How much a result's term of the total moves with its effect, when `exposure` of users get it. #}
{% macro exposure_slope() %}
    case
        when is_relative and exposure <> 1
            then exposure * exp(posterior_centre) / greatest(1 + exposure * (exp(posterior_centre) - 1), 0.01)
        else exposure
    end
{% endmacro %}


{# Each posterior column after exposure, by the delta method. It reads `slope`. #}
{% macro exposed_posterior() %}
    {% set centre %}
        case
            when is_relative and exposure <> 1 and posterior_centre is not null
                then {{ to_additive('exposure * (exp(posterior_centre) - 1)', 'true') }}
                    + slope * (1 - slope) / 2
                    * (own_variance + loading_1 * loading_1 + loading_2 * loading_2)
            else exposure * posterior_centre
        end
    {% endset %}
    {{ return({
        'posterior_centre': centre,
        'own_variance': 'slope * slope * own_variance',
        'third_moment': 'slope * slope * slope * third_moment',
        'loading_1': 'slope * loading_1',
        'loading_2': 'slope * loading_2',
    }) }}
{% endmacro %}


{# A sixth of the total's skewness, which levels off at 1. It reads `sd` and `third_moment`. #}
{% macro bend() %}
    tanh(coalesce(third_moment / nullif(sd * sd * sd, 0), 0)) / 6
{% endmacro %}


{#
    The centre of the normal that has the total's sd and the same chance of passing 0.
    This inverts the Cornish-Fisher quantile in `total_bound`, so the two always agree.
#}
{% macro skewed_centre() %}
    {% set shifted = '(centre - sd * ' ~ bend() ~ ')' %}
    {{ shifted }} / (0.5 + sqrt(greatest(0.25 - {{ bend() }} * coalesce({{ shifted }} / nullif(sd, 0), 0), 0)))
{% endmacro %}


{# `side` is -1 or 1. The interval is widened, if need be, to hold the estimate that is shown. #}
{% macro total_bound(side) %}
    {% set z = '(' ~ side ~ ' * credible_z)' %}
    case
        when centre is not null
            then {{ 'least' if side < 0 else 'greatest' }}(
                centre + sd * ({{ z }} * greatest(1 + {{ z }} * {{ bend() }}, 0.5) - {{ bend() }}),
                corrected_total
            )
    end
{% endmacro %}
