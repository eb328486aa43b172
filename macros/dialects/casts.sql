{# Where the engines differ on types. The default is standard SQL, or else DuckDB's. #}

{# dbt's `type_float` is single precision on some engines. #}
{% macro type_double() %}
    {{ return(adapter.dispatch('type_double', 'cumulative_impact')()) }}
{% endmacro %}
{% macro default__type_double() %}
    {{ return('double') }}
{% endmacro %}
{% macro postgres__type_double() %}
    {{ return('double precision') }}
{% endmacro %}
{% macro bigquery__type_double() %}
    {{ return('float64') }}
{% endmacro %}
{% macro snowflake__type_double() %}
    {{ return('float') }}
{% endmacro %}


{# Each of these takes plain text, and is null if that is out of range. #}
{% macro try_number(text) %}
    {{ return(adapter.dispatch('try_number', 'cumulative_impact')(text)) }}
{% endmacro %}
{% macro default__try_number(text) %}
    {{ return('try_cast(' ~ text ~ ' as double)') }}
{% endmacro %}
{% macro bigquery__try_number(text) %}
    {{ return('safe_cast(' ~ text ~ ' as float64)') }}
{% endmacro %}
{% macro postgres__try_number(text) %}
    case
        when {{ text }} ~ '[eE][-+]?[0-9]{5}' or length({{ text }}) > 1000 then null
        when abs(cast({{ text }} as numeric)) < 1e-320 then 0
        when abs(cast({{ text }} as numeric)) < 1e308 then cast({{ text }} as double precision)
    end
{% endmacro %}


{% macro try_date(text) %}
    {{ return(adapter.dispatch('try_date', 'cumulative_impact')(text)) }}
{% endmacro %}
{% macro default__try_date(text) %}
    {{ return('try_cast(' ~ text ~ ' as date)') }}
{% endmacro %}
{% macro bigquery__try_date(text) %}
    {{ return('safe_cast(' ~ text ~ ' as date)') }}
{% endmacro %}
{% macro postgres__try_date(text) %}
    case
        when {{ text }} !~ '^.{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$' then null
        when to_char(cast(left({{ text }}, 8) || '01' as date) + (cast(right({{ text }}, 2) as int) - 1), 'YYYY-MM-DD') = {{ text }}
            then cast({{ text }} as date)
    end
{% endmacro %}


{% macro try_instant(text) %}
    {{ return(adapter.dispatch('try_instant', 'cumulative_impact')(text)) }}
{% endmacro %}
{% macro default__try_instant(text) %}
    {{ return('cast(try_cast(' ~ text ~ ' as timestamptz) as timestamp)') }}
{% endmacro %}
{% macro spark__try_instant(text) %}
    {{ return('try_cast(' ~ text ~ ' as timestamp)') }}
{% endmacro %}
{% macro bigquery__try_instant(text) %}
    {# BigQuery wants seconds, and a colon in an offset. #}
    safe_cast(regexp_replace(
        regexp_replace({{ text }}, r'^(.{16})$', r'\1:00'), r'(:[0-9.]+[-+][0-9]{2})([0-9]{2})$', r'\1:\2'
    ) as timestamp)
{% endmacro %}
{% macro snowflake__try_instant(text) %}
    {{ return("cast(convert_timezone('UTC', try_cast(" ~ text ~ ' as timestamp_tz)) as timestamp)') }}
{% endmacro %}
{% macro postgres__try_instant(text) %}
    case
        when
            {{ cumulative_impact.try_date('left(' ~ text ~ ', 10)') }} is not null
            and {{ text }} ~ '^.{10}(.([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9][.0-9]*(Z|[-+](0[0-9]|1[0-5])(:?[0-5][0-9])?)?)?)?$'
            then cast(cast({{ text }} as timestamptz) as timestamp)
    end
{% endmacro %}


{% macro without_nan(number) %}
    {{ return(adapter.dispatch('without_nan', 'cumulative_impact')(number)) }}
{% endmacro %}
{% macro default__without_nan(number) %}
    {{ return("nullif(" ~ number ~ ", cast('NaN' as " ~ cumulative_impact.type_double() ~ '))') }}
{% endmacro %}
{% macro bigquery__without_nan(number) %}
    {{ return('if(is_nan(' ~ number ~ '), null, ' ~ number ~ ')') }}
{% endmacro %}


{# Of 15 digits. #}
{% macro hex_to_integer(digits) %}
    {{ return(adapter.dispatch('hex_to_integer', 'cumulative_impact')(digits)) }}
{% endmacro %}
{% macro default__hex_to_integer(digits) %}
    {{ return("cast('0x' || " ~ digits ~ ' as bigint)') }}
{% endmacro %}
{% macro spark__hex_to_integer(digits) %}
    {{ return('cast(conv(' ~ digits ~ ', 16, 10) as bigint)') }}
{% endmacro %}
{% macro postgres__hex_to_integer(digits) %}
    {{ return("cast(cast('x' || " ~ digits ~ ' as bit(60)) as bigint)') }}
{% endmacro %}
{% macro snowflake__hex_to_integer(digits) %}
    cast({% for place in range(15) %}
        {{ 16 ** (14 - place) }} * (position(substr({{ digits }}, {{ place + 1 }}, 1) in '0123456789abcdef') - 1)
        {{- ' +' if not loop.last }}
    {%- endfor %} as bigint)
{% endmacro %}


{# In capitals, with no leading zero. #}
{% macro integer_to_hex(number) %}
    {{ return(adapter.dispatch('integer_to_hex', 'cumulative_impact')(number)) }}
{% endmacro %}
{% macro default__integer_to_hex(number) %}
    {{ return('hex(' ~ number ~ ')') }}
{% endmacro %}
{% macro postgres__integer_to_hex(number) %}
    {{ return('upper(to_hex(' ~ number ~ '))') }}
{% endmacro %}
{% macro bigquery__integer_to_hex(number) %}
    {{ return("format('%X', " ~ number ~ ')') }}
{% endmacro %}
{% macro snowflake__integer_to_hex(number) %}
    regexp_replace({% for place in range(16) %}
        substr('0123456789ABCDEF', cast(mod(bitshiftright({{ number }}, {{ 60 - 4 * place }}), 16) + 1 as int), 1){{ ' ||' if not loop.last }}
    {%- endfor %}, '^0+', '')
{% endmacro %}
