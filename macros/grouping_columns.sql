{# Each grouping's column in a mart. `category` is always there. #}
{% macro grouping_columns(mart) %}
    {% set found = [] %}
    {% for grouping in groupings() if execute and grouping.name != 'category' %}
        {% set name = modules.re.sub('\\W+', '_', grouping.name) %}
        {% set taken = graph.nodes['model.cumulative_impact.' ~ mart]['columns'] %}
        {% do found.append(dict(grouping, column=name ~ '_group' if name in taken else name)) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# YAML cannot list columns that a setting names, so a pre-hook adds them to the contract. #}
{% macro add_groupings_to_contract() %}
    {% for grouping in cumulative_impact.grouping_columns(model['name']) %}
        {% do model['columns'].update({grouping.column: {
            'name': grouping.column,
            'data_type': 'string',
            'quote': true,
            'constraints': [],
            'description': 'The group of the result.',
        }}) %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}


{# A table with a `slot` for each grouping, and 0 for the pooled cohort. #}
{% macro slots() %}(
    select 0 as slot {% for _ in groupings() %} union all select {{ loop.index }} as slot {% endfor %}
){% endmacro %}
