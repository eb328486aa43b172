{# The groupings that need a column of their own in the contributions mart. #}
{% macro contribution_groupings() %}
    {% set found = [] %}
    {% for grouping in groupings() if grouping.name != 'category' %}
        {% set name = modules.re.sub('\\W+', '_', grouping.name) %}
        {% set is_taken = name in model['columns'] and not model['columns'][name].get('is_grouping') %}
        {% do found.append({'key': grouping.key, 'column': name ~ '_group' if is_taken else name}) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# YAML cannot list columns that a setting names, so a pre-hook adds them to the contract. #}
{% macro add_groupings_to_contract() %}
    {% for grouping in cumulative_impact.contribution_groupings() %}
        {% do model['columns'].update({grouping.column: {
            'name': grouping.column,
            'data_type': 'string',
            'quote': true,
            'constraints': [],
            'description': 'The group of the result.',
            'is_grouping': true,
        }}) %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}
