{# Relative lifts multiply, so they are added as logs. Absolute lifts are added as they are. #}

{# Coverage above 1 could take a large loss past -100%, where there is no log. #}
{% macro to_additive(lift, is_relative) %}
    case when {{ is_relative }} then ln(greatest(1 + {{ lift }}, 1e-12)) else {{ lift }} end
{% endmacro %}


{# Null where the product is too large for a double. #}
{% macro from_additive(total, is_relative) %}
    case
        when not {{ is_relative }} then {{ finite(total) }}
        when {{ total }} < 700 then exp(greatest({{ total }}, -700)) - 1
    end
{% endmacro %}


{# For tests: does a sum of terms give this impact? `gross` is the size that rounding acts on. #}
{% macro adds_up_to(added, gross, impact) %}
    coalesce(
        abs({{ from_additive(added, "lift_type = 'relative'") }} - {{ impact }})
            <= 1e-9 * ({{ gross }} + abs({{ impact }}) + case when lift_type = 'relative' then 1 else 0 end),
        false
    )
{% endmacro %}
