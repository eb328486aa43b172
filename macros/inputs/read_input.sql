{#
    Selects an input with every column of its layout, typed, whether it came typed or as plain text.
    A value that cannot be read is null, and `unreadable_<column>` then holds its text.
    An absent column is null, and an absent input has no rows.
    With `numbered_by`, which names required columns, each row gets a `row_key`.
#}
{% macro read_input(input, numbered_by=[]) %}
    {% set layout, columns = input_layout(input), find_columns(input) %}
    {% set found = columns.found %}
    {% set text, number = dbt.type_string(), type_double() %}
    {% set types = {
        'number': number, 'lift': number, 'count': number, 'date': 'date', 'timestamp': dbt.type_timestamp(),
        'flag': dbt.type_boolean(), 'lift_type': text,
    } %}
    {% for name in columns.recognised %}
        {% do log(input_title(input) ~ ': `' ~ found[name].name ~ '` is read as `' ~ name ~ '`.', info=true) %}
    {% endfor %}
    {% if columns.unused %}
        {% do log(input_title(input) ~ ' has unused columns: ' ~ columns.unused | map(attribute='name') | join(', '), info=true) %}
    {% endif %}

    select
        {% for name, kind in layout.columns.items() %}
            {% set value = finite(name) if types.get(kind) == number else name %}
            {% if name not in found %}
                cast(null as {{ types.get(kind, text) }}) as {{ name }},
            {% elif kind == 'lift' and setting('lift_unit') == 'percent' %}
                {{ value }} / case
                    {% if 'lift_type' in found %} when lift_type = 'absolute' then 1 {% endif %}
                    when {{ has_percent_sign(name, found) }} then 1
                    else 100
                end as {{ name }},
            {% else %}
                {{ value }} as {{ name }},
            {% endif %}

            {% if kind in types and name in found %}
                case when {{ value }} is null then cast(given_{{ name }} as {{ text }}) end as unreadable_{{ name }},
            {% elif kind in types %}
                cast(null as {{ text }}) as unreadable_{{ name }},
            {% endif %}
        {% endfor %}
        {{ has_percent_sign('lift', found) }} as lift_has_percent_sign,
        {% if numbered_by %} row_key, {% endif %}
        unused_text
    from (
        select
            {% for name, column in found.items() %}
                given_{{ name }},
                {{ typed_value('given_' ~ name, column, layout.columns[name]) }} as {{ name }},
            {% endfor %}
            {# Here, since a sort carries every column, and the absent ones are yet to come. #}
            {% if numbered_by %}
                {{ row_identity('given_' ~ numbered_by | join(', given_')) if found else 'cast(0 as ' ~ dbt.type_bigint() ~ ')' }} as row_key,
            {% endif %}
            unused_text
        from (
            select
                {% for name, column in found.items() %}
                    {{ tidy_value(column, layout.columns[name]) }} as given_{{ name }},
                {% endfor %}
                {% for column in unused_text_columns(columns) %}
                    coalesce(left({{ quoted_name(column.name) }}, 60), '') || chr(31) ||
                {% endfor %} '' as unused_text
            {% if columns.relation %} from {{ columns.relation }} {% endif %}
            {{ computed_once() }}
        ) as tidied
        {{ computed_once() }}
    ) as parsed
    {% if not columns.relation %} where false {% endif %}
{% endmacro %}


{% macro has_percent_sign(name, found) %}
    {% set may_have = name in found and not is_typed(found[name], 'lift') %}
    {{ return('coalesce(right(given_' ~ name ~ ", 1) = '%', false)" if may_have else 'false') }}
{% endmacro %}


{# Select-list items for the first of these columns that could not be read. #}
{% macro first_unreadable(names, prefix='unreadable') %}
    case
        {% for name in names %} when unreadable_{{ name }} is not null then '{{ name }}' {% endfor %}
    end as {{ prefix }}_column,
    coalesce(unreadable_{{ names | join(', unreadable_') }}) as {{ prefix }}_value
{% endmacro %}
