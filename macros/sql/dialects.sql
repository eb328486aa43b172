{# Every place where DuckDB and Spark differ. The defaults are DuckDB's. #}

{% macro is_supported_engine() %}
    {{ return(adapter.dispatch('is_supported_engine', 'cumulative_impact')()) }}
{% endmacro %}
{% macro default__is_supported_engine() %}{{ return(false) }}{% endmacro %}
{% macro duckdb__is_supported_engine() %}{{ return(true) }}{% endmacro %}
{% macro spark__is_supported_engine() %}{{ return(true) }}{% endmacro %}


{% macro text_literal(text) %}
    {{ return(adapter.dispatch('text_literal', 'cumulative_impact')(text | string)) }}
{% endmacro %}
{% macro default__text_literal(text) %}
    {{ return("'" ~ text.replace("'", "''") ~ "'") }}
{% endmacro %}
{# Spark would also substitute ${name} inside a literal. #}
{% macro spark__text_literal(text) %}
    {{ return("'" ~ text.replace('\\', '\\\\').replace("'", "\\'").replace('${', '$\\{') ~ "'") }}
{% endmacro %}


{% macro quoted_name(name) %}
    {% set mark = adapter.quote('')[0] %}
    {{ return(mark ~ name.replace(mark, mark ~ mark) ~ mark) }}
{% endmacro %}


{% macro matches(text, pattern) %}
    {{ return(adapter.dispatch('matches', 'cumulative_impact')(text, text_literal(pattern))) }}
{% endmacro %}
{% macro default__matches(text, pattern) %}
    {{ return('regexp_matches(' ~ text ~ ', ' ~ pattern ~ ')') }}
{% endmacro %}
{% macro spark__matches(text, pattern) %}
    {{ return('regexp_like(' ~ text ~ ', ' ~ pattern ~ ')') }}
{% endmacro %}


{% macro hex_to_integer(digits) %}
    {{ return(adapter.dispatch('hex_to_integer', 'cumulative_impact')(digits)) }}
{% endmacro %}
{% macro default__hex_to_integer(digits) %}
    {{ return("cast('0x' || " ~ digits ~ ' as bigint)') }}
{% endmacro %}
{% macro spark__hex_to_integer(digits) %}
    {{ return('cast(conv(' ~ digits ~ ', 16, 10) as bigint)') }}
{% endmacro %}


{# Tells rows apart within one build, and means nothing beyond it. #}
{% macro row_identity(order) %}
    {{ return(adapter.dispatch('row_identity', 'cumulative_impact')(order)) }}
{% endmacro %}
{# Without an order, DuckDB would do all the work before this on one thread. #}
{% macro default__row_identity(order) %}{{ return('row_number() over (order by ' ~ order ~ ')') }}{% endmacro %}
{% macro spark__row_identity(order) %}{{ return('monotonically_increasing_id()') }}{% endmacro %}


{# ISO text as a timestamp, honouring its offset from UTC if it has one. #}
{% macro try_instant(text) %}
    {{ return(adapter.dispatch('try_instant', 'cumulative_impact')(text)) }}
{% endmacro %}
{% macro default__try_instant(text) %}
    {{ return('cast(try_cast(' ~ text ~ ' as timestamptz) as timestamp)') }}
{% endmacro %}
{% macro spark__try_instant(text) %}
    {{ return('try_cast(' ~ text ~ ' as timestamp)') }}
{% endmacro %}


{# dbt's `type_float` is single precision on some engines. #}
{% macro type_double() %}
    {{ return(adapter.dispatch('type_double', 'cumulative_impact')()) }}
{% endmacro %}
{% macro default__type_double() %}{{ return('double') }}{% endmacro %}


{# An accent typed as a mark of its own is joined to its letter, where the engine can do that. #}
{% macro composed(text) %}
    {{ return(adapter.dispatch('composed', 'cumulative_impact')(text)) }}
{% endmacro %}
{% macro default__composed(text) %}{{ return(text) }}{% endmacro %}
{% macro duckdb__composed(text) %}{{ return('nfc_normalize(' ~ text ~ ')') }}{% endmacro %}


{% macro can_delete() %}
    {{ return(config.get('file_format') != 'parquet') }}
{% endmacro %}
