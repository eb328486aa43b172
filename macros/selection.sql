{#
    dbt runs a test once any model that it reads is selected, though the others may be absent or
    stale. So a test of several models passes without looking, unless this build makes them all.
#}
{% macro if_all_are_built() %}
    {% set models = model.depends_on.nodes | select('in', graph.nodes) | list if execute else [] %}
    {% if flags.WHICH == 'build' and models | reject('in', selected_resources) | list %}
        select failure from (select 1 as failure) as nothing where false
    {% else %}
        {{ caller() }}
    {% endif %}
{% endmacro %}


{#
    This serves the package's own models only. Under `--empty`, dbt wraps each `ref` in a subquery
    with an alias, which on Postgres then cannot take ours. The inputs are empty, and that is enough.
#}
{% macro ref() %}
    {% set relation = builtins.ref(*varargs, **kwargs) %}
    {% set is_working = execute and flags.EMPTY and target.type == 'postgres' and varargs[0] == 'cumulative_impact' %}
    {{ return(relation.replace(limit=none) if is_working else relation) }}
{% endmacro %}
