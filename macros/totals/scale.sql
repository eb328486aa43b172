{# Relative lifts multiply, so they are added as logs. Absolute lifts are added as they are. #}

{# Coverage above 1 could take a large loss past -100%, where there is no log. #}
{% macro to_additive(lift, is_relative) %}
    case when {{ is_relative }} then ln(greatest(1 + {{ lift }}, 1e-12)) else {{ lift }} end
{% endmacro %}


{# Null where the product is too large for a double. #}
{% macro from_additive(total, is_relative) %}
    case
        when not {{ is_relative }} then {{ finite(total) }}
        when {{ total }} < 700 then exp({{ total }}) - 1
    end
{% endmacro %}
