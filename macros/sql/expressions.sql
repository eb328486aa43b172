{% macro date_literal(day) %}
    {{ return('cast(' ~ ("'" ~ day ~ "'" if day else 'null') ~ ' as date)') }}
{% endmacro %}


{# On every engine, this comparison is false of NaN and of infinity. #}
{% macro finite(number) %}
    {{ return('case when abs(' ~ number ~ ') < 1e308 then ' ~ number ~ ' end') }}
{% endmacro %}


{# The spelling that eligible rows use most. `rows` has `spelling`, `is_eligible` and the key. #}
{% macro usual_spellings(rows, key) %}
    select {{ key }}, spelling
    from (
        select
            {{ key }},
            spelling,
            row_number() over (
                partition by {{ key }}
                order by {{ count_if('is_eligible') }} desc, {{ sortable('spelling') }}
            ) as popularity
        from {{ rows }}
        group by {{ key }}, spelling
    ) as spellings
    where popularity = 1
{% endmacro %}


{# A ratio says nothing once the two have different signs. #}
{% macro overstatement_ratio(measured, real) %}
    case when sign({{ measured }}) * sign({{ real }}) = 1 then {{ finite(measured ~ ' / ' ~ real) }} end
{% endmacro %}


{# `direction` is 1 where higher is better, and else -1. #}
{% macro is_win(direction, lift, standard_error) %}
    {{ return(direction ~ ' * ' ~ lift ~ ' > ' ~ contract().winning_z ~ ' * ' ~ standard_error) }}
{% endmacro %}


{# A table of one column, with a row for each text. #}
{% macro rows_of(column, texts) %}(
    {% for text in texts %}
        select {{ text_literal(text) }} as {{ column }} {{ 'union all' if not loop.last }}
    {% endfor %}
){% endmacro %}


{% macro text_list(texts) -%}
    ({% for text in texts %}{{ text_literal(text) }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}


{% macro as_text(value) %}
    {{ return('cast(' ~ value ~ ' as ' ~ dbt.type_string() ~ ')') }}
{% endmacro %}


{% macro count_if(condition) %}
    {{ return('count(case when ' ~ condition ~ ' then 1 end)') }}
{% endmacro %}


{% macro as_double(value) %}
    {{ return('cast(' ~ value ~ ' as ' ~ type_double() ~ ')') }}
{% endmacro %}


{# From text, since some engines read a long literal as a decimal. #}
{% macro double_literal(number) %}
    {{ return(as_double("'" ~ number ~ "'")) }}
{% endmacro %}


{# The parts that are not null. `concat_ws` is missing from one engine, and keeps nulls on another. #}
{% macro joined(separator, parts) -%}
    substr(
        {% for part in parts %}coalesce('{{ separator }}' || ({{ part }}), ''){{ ' || ' if not loop.last }}{% endfor %},
        {{ separator | length + 1 }}
    )
{%- endmacro %}


{# In whole billionths, so that engines agree on ties. Null, and no error, where either is constant. #}
{% macro correlation_size(x, y) %}
    case
        when max({{ x }}) > min({{ x }}) and max({{ y }}) > min({{ y }})
            then floor(1e9 * abs(covar_pop({{ x }}, {{ y }})) / nullif(stddev_pop({{ x }}) * stddev_pop({{ y }}), 0) + 0.5) / 1e9
    end
{% endmacro %}


{% macro day_number(day) %}
    {{ return('(' ~ dbt.datediff(date_literal('1970-01-01'), day, 'day') | trim ~ ')') }}
{% endmacro %}


{% macro date_after(unit, number, origin='1970-01-01') %}
    {% set whole = 'cast(' ~ number ~ ' as ' ~ dbt.type_int() ~ ')' %}
    {{ return('cast(' ~ dbt.dateadd(unit, whole, date_literal(origin)) | trim ~ ' as date)') }}
{% endmacro %}


{# A table of the numbers from 0 to 4^digits - 1, in the column `n`. #}
{% macro whole_numbers(digits) %}(
    select {% for place in range(digits) %}{{ 4 ** place }} * digit_{{ place }}.n{{ ' + ' if not loop.last }}{% endfor %} as n
    from
    {% for place in range(digits) %}
        {{ 'cross join' if not loop.first }}
        (select 0 as n union all select 1 union all select 2 union all select 3) as digit_{{ place }}
    {% endfor %}
){% endmacro %}
