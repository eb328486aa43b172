{% macro names_model(value) %}
    {{ return(value is string and value | trim != '') }}
{% endmacro %}


{% macro names_source(value) %}
    {{ return(value is mapping and value | length == 2 and value.get('source') is string and value.get('table') is string) }}
{% endmacro %}


{# The user's table for an input, or none when there is nothing to read. #}
{% macro input_relation(input) %}
    {% set given = setting(input) %}
    {% if names_model(given) %}
        {% set relation = ref(project_name, given) %}
    {% elif names_source(given) %}
        {% set relation = source(given['source'], given['table']) %}
    {% endif %}
    {% if relation is undefined or not execute %}
        {{ return(none) }}
    {% endif %}

    {% if relation.is_cte %}
        {{ stop(input_title(input) ~ ' is ephemeral, so its columns cannot be looked up. Build it as a view or a table.') }}
    {% elif relation.external or is_in_warehouse(relation) %}
        {{ return(relation) }}
    {% endif %}
    {# `dbt compile` and `dbt docs generate` may come before the first build. #}
    {% if flags.WHICH in ['build', 'run', 'retry'] %}
        {{ stop(input_title(input) ~ ' is not in the warehouse, at '
            ~ relation ~ '. Build or load it first, as a table or a view, or correct '
            ~ '`cumulative_impact__' ~ input ~ '`.') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{% macro input_title(input) %}
    {% set given = setting(input) %}
    {% set name = given if given is string else given['source'] ~ '.' ~ given['table'] %}
    {{ return('The ' ~ input ~ (' file' if is_command() else ' input `' ~ name ~ '`')) }}
{% endmacro %}
