{# Where the engines differ on sets of rows. The default is standard SQL, or else DuckDB's. #}

{% macro median(value) %}
    {{ return(adapter.dispatch('median', 'cumulative_impact')(value)) }}
{% endmacro %}
{% macro default__median(value) %}
    {{ return('percentile_cont(0.5) within group (order by ' ~ value ~ ')') }}
{% endmacro %}
{% macro bigquery__median(value) %}
    {% set ordered = 'array_agg(' ~ value ~ ' ignore nulls order by ' ~ value ~ ')' %}
    ({{ ordered }}[safe_offset(div(count({{ value }}) - 1, 2))] + {{ ordered }}[safe_offset(div(count({{ value }}), 2))]) / 2
{% endmacro %}


{# The least value that this share of them does not exceed. #}
{% macro lowest_past(value, share) %}
    {{ return(adapter.dispatch('lowest_past', 'cumulative_impact')(value, share)) }}
{% endmacro %}
{% macro default__lowest_past(value, share) %}
    {{ return('percentile_disc(' ~ share ~ ') within group (order by ' ~ value ~ ')') }}
{% endmacro %}
{% macro bigquery__lowest_past(value, share) %}
    array_agg({{ value }} ignore nulls order by {{ value }})[safe_ordinal(cast(ceil({{ share }} * count({{ value }})) as int64))]
{% endmacro %}


{# Tells rows apart within one build, and means nothing beyond it. #}
{% macro row_identity(order) %}
    {{ return(adapter.dispatch('row_identity', 'cumulative_impact')(order)) }}
{% endmacro %}
{% macro default__row_identity(order) %}
    {# Without an order, DuckDB would do all the work before this on one thread. #}
    {{ return('row_number() over (order by ' ~ order ~ ')') }}
{% endmacro %}
{% macro spark__row_identity(order) %}
    {{ return('monotonically_increasing_id()') }}
{% endmacro %}
{% macro postgres__row_identity(order) %}
    {{ return('row_number() over ()') }}
{% endmacro %}


{# Ends a select whose columns are used many times. Postgres would compute them afresh at each use. #}
{% macro computed_once() %}
    {{ return(adapter.dispatch('computed_once', 'cumulative_impact')()) }}
{% endmacro %}
{% macro default__computed_once() %}
    {{ return('') }}
{% endmacro %}
{% macro postgres__computed_once() %}
    {{ return('offset 0') }}
{% endmacro %}
