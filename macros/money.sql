{#
    An effect fades by the same factor every day. So on any day it is its term, times the growth of
    its first day, over the growth of that day; and running sums can serve every launch at once.
#}
{% macro growth(day, origin) %}
    {% if setting('half_life_months') is none %}
        {{ return('1') }}
    {% endif %}
    {% set half_life_days = setting('half_life_months') | float(12) * 365.25 / 12 %}
    {{ return('power(2, greatest(least((' ~ day ~ ' - ' ~ origin ~ ') / cast(' ~ half_life_days ~ ' as '
        ~ type_double() ~ '), 450), -450))') }}
{% endmacro %}


{# (e^x - 1) / x, which is 1 at 0. #}
{% macro exp_over(x) %}
    case
        when abs({{ x }}) < 1e-5 then 1 + ({{ x }}) / 2
        else (exp(greatest(least({{ x }}, 200), -200)) - 1) / ({{ x }})
    end
{% endmacro %}
