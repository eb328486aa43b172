{# Each grouping's column in a mart. `category` is always there. #}
{% macro grouping_columns(mart) %}
    {% set found = [] %}
    {% for grouping in groupings() if execute and grouping.name != 'category' %}
        {% set name = modules.re.sub('\\W+', '_', grouping.name) %}
        {% set taken = graph.nodes['model.cumulative_impact.' ~ mart]['columns'] %}
        {% do found.append(dict(grouping, column=folded_name(name ~ '_group' if name in taken else name))) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# YAML can neither name a type for every engine nor list a setting's columns, so a pre-hook does. #}
{% macro adapt_contract() %}
    {% if model['name'] in ['cumulative_impact__experiments', 'cumulative_impact__contributions'] %}
        {% for grouping in cumulative_impact.grouping_columns(model['name']) %}
            {% do model['columns'].update({grouping.column: {
                'name': grouping.column,
                'data_type': 'string',
                'quote': true,
                'constraints': [],
                'description': 'The group of the result.',
            }}) %}
        {% endfor %}
    {% endif %}
    {% set types = {'double': cumulative_impact.type_double(), 'string': dbt.type_string()} %}
    {% for column in model['columns'].values() if execute %}
        {% do column.update({'data_type': types.get(column['data_type'], column['data_type'])}) %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}


{# A table with a `slot` for each grouping, and 0 for the pooled cohort. #}
{% macro slots() %}(
    select 0 as slot {% for _ in groupings() %} union all select {{ loop.index }} as slot {% endfor %}
){% endmacro %}
