{% macro is_typed(column, kind) %}
    {% set numbers = 'double|float|real|decimal|(big)?numeric|number|fixed|long|short|u?(tiny|small|big|huge)?int(eger|64)?$' %}
    {% set pattern = {
        'number': numbers, 'lift': numbers, 'count': numbers,
        'date': 'date|timestamp', 'timestamp': 'date|timestamp', 'flag': 'bool',
    }.get(kind) %}
    {{ return(pattern is not none and modules.re.match(pattern, column.dtype | lower) is not none) }}
{% endmacro %}


{% macro is_text(column) %}
    {{ return(modules.re.fullmatch('(string|text|varchar|char[a-z ]*)([(][0-9]+[)])?', column.dtype | lower) is not none) }}
{% endmacro %}


{# A typed value in our type, or trimmed text. Blanks, and the usual words for one, are null. #}
{% macro tidy_value(column, kind) %}
    {% set value = quoted_name(column.name) %}
    {% if is_typed(column, kind) %}
        {% if kind in ['number', 'lift', 'count'] %}
            {{ return(without_nan(as_double(value))) }}
        {% endif %}
        {{ return(value if kind == 'flag' else 'cast(' ~ value ~ ' as ' ~ kind ~ ')') }}
    {% endif %}

    {% set text = trimmed(as_text(value), ' \t\r\n\u00a0\u200b\ufeff') %}
    {% if kind not in ['text', 'group'] %}
        {{ return('case when not ' ~ matches(text, contract().plain.blank) ~ ' then ' ~ text ~ ' end') }}
    {% elif column.dtype | lower in ['double', 'double precision', 'float', 'float64', 'real'] %}
        {# Blanks turn a column of whole ids into doubles, and `123.0` would match no `123`. #}
        {% set whole = 'case when abs(' ~ value ~ ') < 1e18 and floor(' ~ value ~ ') = ' ~ value
            ~ ' then ' ~ as_text(dbt.cast(value, dbt.type_bigint())) ~ ' end' %}
        {{ return('nullif(coalesce(' ~ whole ~ ', lower(' ~ text ~ ")), 'nan')") }}
    {% endif %}
    {{ return('nullif(' ~ composed('replace(' ~ text ~ ", '\u00a0', ' ')") ~ ", '')") }}
{% endmacro %}


{# A tidy value as its kind's type, or null if it is text that is not plain. #}
{% macro typed_value(value, column, kind) %}
    {% set plain = contract().plain %}
    {% if kind == 'text' or is_typed(column, kind) %}
        {{ value }}
    {% elif kind == 'group' %}
        coalesce({{ value }}, '(none)')
    {% elif kind == 'flag' %}
        case
            {% for meaning, words in plain.flag.items() %}
                when lower({{ value }}) in {{ text_list(words) }} then {{ meaning }}
            {% endfor %}
            when {{ matches(value, '^[01][.]0*$') }} then left({{ value }}, 1) = '1'
        end
    {% elif kind == 'lift_type' %}
        case when lower({{ value }}) in {{ text_list(plain.lift_type) }} then lower({{ value }}) end
    {% elif kind == 'date' %}
        case when {{ matches(value, plain.date) }} then {{ try_date('left(' ~ value ~ ', 10)') }} end
    {% elif kind == 'timestamp' %}
        case
            when {{ matches(value, plain.timestamp) }}
                then {{ try_instant('replace(replace(replace(' ~ value ~ ", ' UTC', 'Z'), ' +', '+'), ' -', '-')") }}
        end
    {% else %}
        {# A percent sign becomes an exponent, so that `4.2%` is exactly the double that `0.042` is. #}
        case
            when {{ matches(value, plain.number) }}
                then {{ try_number('replace(replace(' ~ value ~ ", ' ', ''), '%', 'e-2')") }}
        end
    {% endif %}
{% endmacro %}
