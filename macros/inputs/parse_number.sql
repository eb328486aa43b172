{# Accountants write a negative number as `(4.2%)` or `4.2-`. #}
{% macro number_pattern(decimal_mark) %}
    {% set separators = (',' if decimal_mark == '.' else '.') ~ " \u00a0\u202f'\u2019" %}
    {% set whole = '([0-9]+|[1-9][0-9]{0,2}([' ~ separators ~ '][0-9]{3})+)' %}
    {% set mark = '[' ~ decimal_mark ~ ']' %}
    {% set size = '(' ~ whole ~ '(' ~ mark ~ '[0-9]*)?|' ~ mark ~ '[0-9]+)'
        ~ '([eE][-+\u2212]?[0-9]+|[ \u00a0\u202f]?%)?' %}
    {{ return('^([-+\u2212\u2013]?' ~ size ~ '|[(]' ~ size ~ '[)]|' ~ size ~ '-)$') }}
{% endmacro %}


{# Only `1,234` and `1.234` can be read two ways. The input's other numbers say which is meant. #}
{% macro find_decimal_mark(rows, names) %}
    {% if not names %}
        {{ return(none) }}
    {% endif %}
    {% set with_comma = 'select 1 from (' ~ rows ~ ') as given where concat_ws(' ~ "'', " ~ names | join(', ') ~ ") like '%,%' limit 1" %}
    {% if not run_query(with_comma).rows %}
        {{ return('.') }}
    {% endif %}

    {% set query %}
        select
            {% for mark, other in [('.', ','), (',', '.')] %}
                count(*) filter (where false
                    {% for name in names %}
                        or ({{ matches(name, number_pattern(mark)) }} and not {{ matches(name, number_pattern(other)) }})
                    {% endfor %}
                ) as evidence_{{ loop.index }}{{ ',' if not loop.last }}
            {% endfor %}
        from ({{ rows }}) as given
    {% endset %}
    {% set points, commas = run_query(query).rows[0] %}
    {{ return('.' if points and not commas else ',' if commas and not points else none) }}
{% endmacro %}


{# A percent sign becomes an exponent, so that `4.2%` is exactly the double that `0.042` is. #}
{% macro parse_number(text, decimal_mark) %}
    case
        {% if decimal_mark is none %}
            when {{ matches(text, '^[^0-9]?[1-9][0-9]{0,2},[0-9]{3}[^0-9.,]*$') }} then null
        {% endif %}
        {% if decimal_mark != ',' %}
            when {{ matches(text, '^-?[0-9]+([.][0-9]+)?(e-[0-9]+)?$') }} then try_cast({{ text }} as double)
        {% endif %}
        {% for mark in ([',', '.'] if decimal_mark == ',' else ['.', ',']) %}
            {% set replaced = mark ~ '\u2212\u2013(' ~ (',' if mark == '.' else '.') ~ ") \u00a0\u202f'\u2019" %}
            when {{ matches(text, number_pattern(mark)) }}
                then try_cast(replace(translate(
                    case when right({{ text }}, 1) = '-' then '-' || left({{ text }}, length({{ text }}) - 1) else {{ text }} end,
                    {{ text_literal(replaced) }},
                    '.---'
                ), '%', 'e-2') as double)
        {% endfor %}
        when {{ matches(text, '^-?[0-9]+([.][0-9]+)?[eE][-+]?[0-9]+%$') }}
            then try_cast(replace({{ text }}, '%', '') as double) / 100
    end
{% endmacro %}
