{# What each engine needs around a model. #}

{% macro engines() %}
    {{ return(['duckdb', 'postgres', 'bigquery', 'snowflake', 'spark', 'sparkpython', 'databricks']) }}
{% endmacro %}


{% macro before_model() %}
    {{ return(adapter.dispatch('before_model', 'cumulative_impact')()) }}
{% endmacro %}
{% macro default__before_model() %}
    {{ return('') }}
{% endmacro %}
{% macro postgres__before_model() %}
    {# Postgres takes our keys for independent, and so expects one row of a join that has millions. #}
    set local join_collapse_limit = 1; set local from_collapse_limit = 1; set local enable_nestloop = off;
    set local enable_mergejoin = off; set local jit = off; set local work_mem = '128MB'
{% endmacro %}


{% macro after_model() %}
    {{ return(adapter.dispatch('after_model', 'cumulative_impact')()) }}
{% endmacro %}
{% macro default__after_model() %}
    {{ return('') }}
{% endmacro %}
{% macro postgres__after_model() %}
    {% if config.get('materialized') != 'view' %} analyze {{ this }} {% endif %}
{% endmacro %}


{% macro can_delete() %}
    {{ return(config.get('file_format') != 'parquet') }}
{% endmacro %}


{# `load_relation` would raise on a name that differs only in case, which DuckDB accepts. #}
{% macro is_in_warehouse(relation) %}
    {{ return(adapter.dispatch('is_in_warehouse', 'cumulative_impact')(relation)) }}
{% endmacro %}
{% macro default__is_in_warehouse(relation) %}
    {{ return(adapter.get_columns_in_relation(relation) | length > 0) }}
{% endmacro %}
{% macro duckdb__is_in_warehouse(relation) %}
    {% set found = list_relations_without_caching(relation.without_identifier()) %}
    {{ return(relation.identifier | lower in found.rows | map(attribute=1) | map('lower')) }}
{% endmacro %}
