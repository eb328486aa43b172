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

    {% if relation.external or load_relation(relation) is not none %}
        {{ return(relation) }}
    {% endif %}
    {# `dbt compile` and `dbt docs generate` may come before the first build. #}
    {% if flags.WHICH in ['build', 'run', 'retry'] %}
        {{ stop('The ' ~ input ~ ' input `' ~ input_name(input) ~ '` is not in the warehouse, at '
            ~ relation ~ '. Build or load it first, as a table or a view (it cannot be ephemeral), or correct '
            ~ '`cumulative_impact__' ~ input ~ '`.') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{% macro input_name(input) %}
    {% set given = setting(input) %}
    {{ return(given if given is string else given['source'] ~ '.' ~ given['table']) }}
{% endmacro %}


{# `Experiment ID`, `experimentId` and `experiment_id` are one name. #}
{% macro loose_name(name) %}
    {{ return(modules.re.sub(contract().ignored_in_names, '', name | string | lower)) }}
{% endmacro %}


{# Our name to the input's column, for those that it has. Stops if a needed one is missing. #}
{% macro find_columns(input, relation, layout) %}
    {% set available = adapter.get_column_schema_from_query('select * from ' ~ relation ~ ' limit 0') %}
    {% set by_loose_name = {} %}
    {% for column in available %}
        {% do by_loose_name.setdefault(loose_name(column.name), []).append(column) %}
    {% endfor %}
    {% set opening = 'The ' ~ input ~ ' input `' ~ input_name(input) ~ '` has ' %}
    {% set listing = ' It has: ' ~ available | map(attribute='name') | join(', ') ~ '.\n' %}

    {% set sources, found = layout.get('sources', {}), {} %}
    {% for name in layout.columns if sources.get(name, name) is not none %}
        {% set candidates = by_loose_name.get(loose_name(sources.get(name, name)), []) %}
        {% set named = candidates | selectattr('name', 'eq', sources.get(name)) | list %}
        {% if candidates | length > 1 and not named %}
            {{ stop(opening ~ 'several columns that could be `' ~ name ~ '`: '
                ~ candidates | map(attribute='name') | join(', ') ~ '. Drop or rename all but one.') }}
        {% elif candidates %}
            {% do found.update({name: (named or candidates)[0]}) %}
        {% endif %}
    {% endfor %}

    {% for name in layout.required if name not in found %}
        {{ stop(opening ~ 'no column `' ~ (sources.get(name) or name) ~ '`.' ~ listing ~ mend_for(input, name, layout)) }}
    {% endfor %}
    {% for sets in layout.get('alternatives', []) %}
        {% set complete = [] %}
        {% for names in sets if not names | reject('in', found) | list %}
            {% do complete.append(names) %}
        {% endfor %}
        {% if not complete %}
            {{ stop(opening ~ 'no column `' ~ sets[0][0] ~ '`, nor what could stand in for it ('
                ~ sets[1:] | map('join', ' + ') | join('; or ') ~ ').' ~ listing ~ mend_for(input, sets[0][0], layout)) }}
        {% endif %}
    {% endfor %}

    {% set unused = available | map(attribute='name') | reject('in', found.values() | map(attribute='name') | list) | list %}
    {% if unused %}
        {% do log('Unused columns of the ' ~ input ~ ' input `' ~ input_name(input) ~ '`: ' ~ unused | join(', ')) %}
    {% endif %}
    {{ return(found) }}
{% endmacro %}


{% macro mend_for(input, name, layout) %}
    {% if layout.columns[name] == 'group' %}
        {{ return('Name columns that it has in `cumulative_impact__groupings`.') }}
    {% elif input == 'results' %}
        {{ return('Map yours in dbt_project.yml:  cumulative_impact__columns: {' ~ name ~ ': your_column}') }}
    {% endif %}
    {{ return('Add or rename that column.') }}
{% endmacro %}
