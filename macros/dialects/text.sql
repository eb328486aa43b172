{# Where the engines differ on text. The default is standard SQL, or else DuckDB's. #}

{% macro text_literal(text) %}
    {{ return(adapter.dispatch('text_literal', 'cumulative_impact')(text)) }}
{% endmacro %}
{% macro default__text_literal(text) %}
    {{ return("'" ~ (text | string).replace("'", "''") ~ "'") }}
{% endmacro %}
{% macro spark__text_literal(text) %}
    {# Spark would also substitute ${name} inside a literal. #}
    {{ return(cumulative_impact.backslashed(text).replace('${', '$\\{')) }}
{% endmacro %}
{% macro bigquery__text_literal(text) %}
    {{ return(cumulative_impact.backslashed(text)) }}
{% endmacro %}
{% macro snowflake__text_literal(text) %}
    {{ return(cumulative_impact.backslashed(text)) }}
{% endmacro %}


{% macro backslashed(text) %}
    {% set escaped = (text | string).replace('\\', '\\\\').replace("'", "\\'") %}
    {{ return("'" ~ escaped.replace('\n', '\\n').replace('\r', '\\r') ~ "'") }}
{% endmacro %}


{% macro quoted_name(name) %}
    {% set mark = adapter.quote('')[0] %}
    {{ return(mark ~ name.replace(mark, mark ~ mark) ~ mark) }}
{% endmacro %}


{# The name that a column has when it is written without quotes. #}
{% macro folded_name(name) %}
    {{ return(adapter.dispatch('folded_name', 'cumulative_impact')(name)) }}
{% endmacro %}
{% macro default__folded_name(name) %}
    {{ return(name) }}
{% endmacro %}
{% macro snowflake__folded_name(name) %}
    {{ return(name | upper) }}
{% endmacro %}


{# Whether the pattern is found anywhere in the text. It may start with (?i). #}
{% macro matches(text, pattern) %}
    {{ return(adapter.dispatch('matches', 'cumulative_impact')(text, pattern)) }}
{% endmacro %}
{% macro default__matches(text, pattern) %}
    {{ return('regexp_matches(' ~ text ~ ', ' ~ cumulative_impact.text_literal(pattern) ~ ')') }}
{% endmacro %}
{% macro spark__matches(text, pattern) %}
    {{ return('regexp_like(' ~ text ~ ', ' ~ cumulative_impact.text_literal(pattern) ~ ')') }}
{% endmacro %}
{% macro postgres__matches(text, pattern) %}
    {{ return('(' ~ text ~ ' ~ ' ~ cumulative_impact.text_literal(pattern) ~ ')') }}
{% endmacro %}
{% macro bigquery__matches(text, pattern) %}
    {{ return('regexp_contains(' ~ text ~ ', ' ~ cumulative_impact.text_literal(pattern) ~ ')') }}
{% endmacro %}
{% macro snowflake__matches(text, pattern) %}
    {% set whole = cumulative_impact.text_literal('.*(' ~ pattern.replace('(?i)', '') ~ ').*') %}
    {{ return('regexp_like(' ~ text ~ ', ' ~ whole ~ (", 'is')" if '(?i)' in pattern else ", 's')")) }}
{% endmacro %}


{% macro trimmed(text, characters) %}
    {{ return(adapter.dispatch('trimmed', 'cumulative_impact')(text, characters)) }}
{% endmacro %}
{% macro default__trimmed(text, characters) %}
    {{ return('trim(' ~ text ~ ', ' ~ cumulative_impact.text_literal(characters) ~ ')') }}
{% endmacro %}
{% macro postgres__trimmed(text, characters) %}
    {{ return('btrim(' ~ text ~ ', ' ~ cumulative_impact.text_literal(characters) ~ ')') }}
{% endmacro %}
{% macro spark__trimmed(text, characters) %}
    {{ return('btrim(' ~ text ~ ', ' ~ cumulative_impact.text_literal(characters) ~ ')') }}
{% endmacro %}


{# An accent typed as a mark of its own is joined to its letter, where the engine can do that. #}
{% macro composed(text) %}
    {{ return(adapter.dispatch('composed', 'cumulative_impact')(text)) }}
{% endmacro %}
{% macro default__composed(text) %}
    {{ return(text) }}
{% endmacro %}
{% macro duckdb__composed(text) %}
    {{ return('nfc_normalize(' ~ text ~ ')') }}
{% endmacro %}
{% macro postgres__composed(text) %}
    {{ return('normalize(' ~ text ~ ')') }}
{% endmacro %}
{% macro bigquery__composed(text) %}
    {{ return('normalize(' ~ text ~ ')') }}
{% endmacro %}


{# Text that sorts by its characters' codes, whatever the database's locale. #}
{% macro sortable(text) %}
    {{ return(adapter.dispatch('sortable', 'cumulative_impact')(text)) }}
{% endmacro %}
{% macro default__sortable(text) %}
    {{ return(text) }}
{% endmacro %}
{% macro postgres__sortable(text) %}
    {{ return(text ~ ' collate "C"') }}
{% endmacro %}


{# dbt's `split_part` cannot take its position from a column. #}
{% macro part_of(text, position) %}
    {{ return(adapter.dispatch('part_of', 'cumulative_impact')(text, position)) }}
{% endmacro %}
{% macro default__part_of(text, position) %}
    {{ return('split_part(' ~ text ~ ', chr(31), ' ~ position ~ ')') }}
{% endmacro %}
{% macro bigquery__part_of(text, position) %}
    {{ return('split(' ~ text ~ ', chr(31))[safe_ordinal(' ~ position ~ ')]') }}
{% endmacro %}
