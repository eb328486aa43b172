{# How results' posteriors combine into an interval for their total. See docs/method.md. #}

{# The fit's columns for the uncertainty that the results of one cohort share. #}
{% macro loading_columns() %}
    {{ return(['loading_1', 'loading_2']) }}
{% endmacro %}


{% macro posterior_columns() %}
    {{ return(['posterior_centre', 'own_variance', 'third_moment'] + loading_columns()) }}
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
                    * (own_variance {% for loading in loading_columns() %} + {{ loading }} * {{ loading }} {% endfor %})
            else exposure * posterior_centre
        end
    {% endset %}
    {% set terms = {
        'posterior_centre': centre,
        'own_variance': 'slope * slope * own_variance',
        'third_moment': 'slope * slope * slope * third_moment',
    } %}
    {% for loading in loading_columns() %}
        {% do terms.update({loading: 'slope * ' ~ loading}) %}
    {% endfor %}
    {{ return(terms) }}
{% endmacro %}


{# The total's centre, moved toward its longer tail. It reads `centre`, `sd` and `third_moment`. #}
{% macro skewed_centre() %}
    centre + case
        when sd * sd * sd > 0 then sd * 0.47 * greatest(-1, least(1, third_moment / (sd * sd * sd)))
        else 0
    end
{% endmacro %}


{# `side` is -1 or 1. The interval is widened, if need be, to hold the estimate that is shown. #}
{% macro total_bound(side) %}
    case
        when interval_centre is not null
            then {{ 'least' if side < 0 else 'greatest' }}(interval_centre + {{ side }} * credible_z * sd, corrected_total)
    end
{% endmacro %}
