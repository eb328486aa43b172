{#
    Selects an input with every column of its layout, typed, whether it came typed or as text.
    A value that cannot be read is null, and `unreadable_<column>` then holds its text.
    An absent column is null, and an absent input has no rows.
#}
{% macro read_input(input) %}
    {% set relation = input_relation(input) %}
    {% set layout = input_layout(input) %}
    {% set found = find_columns(input, relation, layout) if relation else {} %}
    {% set types = {
        'number': 'double', 'lift': 'double', 'date': 'date', 'timestamp': 'timestamp',
        'flag': 'boolean', 'lift_type': 'string',
    } %}

    {# Text that stands for a number or a date is read by habits that the whole input shares. #}
    {% set texts = {'number': [], 'date': []} %}
    {% for name, column in found.items() if not is_typed(column, layout.columns[name]) %}
        {% set family = {'lift': 'number', 'timestamp': 'date'}.get(layout.columns[name], layout.columns[name]) %}
        {% do texts.get(family, []).append(name) %}
    {% endfor %}

    {% set trimmed %}
        select
            {% for name, column in found.items() %}
                {{ tidy_value(column, layout.columns[name]) }} as {{ name }},
            {% endfor %}
            1 as is_row
        {% if relation %} from {{ relation }} {% endif %}
    {% endset %}
    {% set decimal_mark = find_decimal_mark(trimmed, texts.number) %}
    {% set date_orders = find_date_orders(trimmed, texts.date, input) %}

    select
        {% for name, kind in layout.columns.items() %}
            {% if name not in found %}
                cast(null as {{ types.get(kind, 'string') }}) as {{ name }},
            {% elif kind == 'lift' and setting('lift_unit') == 'percent' %}
                {{ finite(name) }} / case
                    {% if 'lift_type' in found %} when lift_type = 'absolute' then 1 {% endif %}
                    when instr(cast(given_{{ name }} as string), '%') > 0 then 1
                    else 100
                end as {{ name }},
            {% elif kind in ['number', 'lift'] %}
                {{ finite(name) }} as {{ name }},
            {% else %}
                {{ name }},
            {% endif %}

            {% if kind in types and name in found %}
                case
                    when {{ finite(name) if types[kind] == 'double' else name }} is null
                        then cast(given_{{ name }} as string)
                end as unreadable_{{ name }},
            {% elif kind in types %}
                cast(null as string) as unreadable_{{ name }},
            {% endif %}
        {% endfor %}
        is_row
    from (
        select
            {% for name, column in found.items() %}
                {% set kind, given = layout.columns[name], 'trimmed.' ~ name %}
                {{ given }} as given_{{ name }},
                {% if name in texts.number %} {{ parse_number(given, decimal_mark) }}
                {% elif name in texts.date and name == 'period_date' %} {{ parse_date(given, date_orders) }}
                {% elif name in texts.date and kind == 'date' %}
                    coalesce({{ parse_date(given, date_orders) }}, {{ parse_day_count(given) }})
                {% elif name in texts.date %} {{ parse_timestamp(given, date_orders) }}
                {% elif kind == 'flag' and not is_typed(column, kind) %} {{ parse_flag(given) }}
                {% elif kind == 'lift_type' %} {{ parse_lift_type(given) }}
                {% elif kind == 'group' %} coalesce({{ given }}, '(none)')
                {% else %} {{ given }}
                {% endif %} as {{ name }},
            {% endfor %}
            is_row
        from ({{ trimmed }}) as trimmed
    ) as parsed
    {% if not relation %} where false {% endif %}
{% endmacro %}


{% macro is_typed(column, kind) %}
    {% set numbers = 'double|float|real|decimal|numeric|long|short|u?(tiny|small|big|huge)?int(eger)?$' %}
    {% set pattern = {
        'number': numbers, 'lift': numbers, 'date': 'date|timestamp', 'timestamp': 'date|timestamp', 'flag': 'bool',
    }.get(kind) %}
    {{ return(pattern is not none and modules.re.match(pattern, column.dtype | lower) is not none) }}
{% endmacro %}


{# A typed value in our type, or trimmed text. Blanks, and the usual words for one, are null. #}
{% macro tidy_value(column, kind) %}
    {% set value = quoted_name(column.name) %}
    {% if is_typed(column, kind) %}
        {% if kind in ['number', 'lift'] %}
            {{ return('nullif(cast(' ~ value ~ " as double), cast('NaN' as double))") }}
        {% endif %}
        {{ return(value if kind == 'flag' else 'cast(' ~ value ~ ' as ' ~ kind ~ ')') }}
    {% endif %}

    {% set text = "trim(both ' \t\r\n\u00a0\u200b\ufeff' from cast(" ~ value ~ ' as string))' %}
    {% if kind in ['text', 'group'] %}
        {# Blanks turn a column of whole ids into doubles, and `123.0` would match no `123`. #}
        {% if column.dtype | lower in ['double', 'float', 'real'] %}
            {{ return('nullif(coalesce(case when ' ~ value ~ ' % 1 = 0 then cast(try_cast(' ~ value
                ~ ' as bigint) as string) end, lower(' ~ text ~ ")), 'nan')") }}
        {% endif %}
        {{ return('nullif(replace(' ~ text ~ ", '\u00a0', ' '), '')") }}
    {% endif %}
    {% set blank = '(?i)^[\\s\u00a0]*(null|none|nan|nat|#?n/?a|\\\\N|-)?[\\s\u00a0]*$' %}
    {{ return('case when not ' ~ matches('cast(' ~ value ~ ' as string)', blank) ~ ' then ' ~ text ~ ' end') }}
{% endmacro %}


{% macro parse_flag(text) %}
    case
        when lower({{ text }}) in ('true', 't', 'yes', 'y') then true
        when lower({{ text }}) in ('false', 'f', 'no', 'n') then false
        when {{ matches(text, '^[01]([.,]0*)?$') }} then left({{ text }}, 1) = '1'
    end
{% endmacro %}


{% macro parse_lift_type(text) %}
    case when lower({{ text }}) in ('relative', 'absolute') then lower({{ text }}) end
{% endmacro %}


{# Select-list items for the first of these columns that could not be read. #}
{% macro first_unreadable(names) %}
    case
        {% for name in names %} when unreadable_{{ name }} is not null then '{{ name }}' {% endfor %}
    end as unreadable_column,
    coalesce(unreadable_{{ names | join(', unreadable_') }}) as unreadable_value
{% endmacro %}
