{% macro arm_columns() %}
    {{ return([
        'control_n', 'control_mean', 'control_variance', 'variant_n', 'variant_mean', 'variant_variance',
    ]) }}
{% endmacro %}


{#
    An input's entry in the contract, and what the settings add to it. Of each entry of
    `alternatives`, one whole set must exist.
#}
{% macro input_layout(input) %}
    {{ return(results_layout() if input == 'results' else contract().inputs[input]) }}
{% endmacro %}


{% macro results_layout() %}
    {% set layout, sources = contract().inputs.results, {} %}
    {% set columns, required = layout.columns, layout.required %}
    {% if execute %}
        {% do sources.update(setting('columns')) %}
        {% for name, source in sources.items() if source is not none %}
            {% do required.append(name) %}
        {% endfor %}
    {% endif %}
    {% for grouping in groupings() %}
        {% do columns.update({grouping.value: 'group'}) %}
        {% do sources.update({grouping.value: sources.get(grouping.name, grouping.name)}) %}
        {% if setting('groupings') is not none %}
            {% do required.append(grouping.value) %}
        {% endif %}
    {% endfor %}
    {{ return({
        'columns': columns,
        'sources': sources,
        'required': required,
        'alternatives': [
            [['lift'], arm_columns()],
            [['standard_error'], ['z_score'], arm_columns(), ['ci_lower', 'ci_upper'], ['p_value']],
        ],
    }) }}
{% endmacro %}
