{# Each input's columns and their kinds. A `lift` is a number that `lift_unit` applies to. #}

{% macro arm_columns() %}
    {{ return([
        'control_n', 'control_mean', 'control_variance', 'variant_n', 'variant_mean', 'variant_variance',
    ]) }}
{% endmacro %}


{% macro result_columns() %}
    {% set columns = {
        'experiment_id': 'text',
        'variant': 'text',
        'metric': 'text',
        'end_date': 'date',
        'shipped': 'flag',
        'lift': 'lift',
        'standard_error': 'lift',
        'z_score': 'number',
        'ci_lower': 'lift',
        'ci_upper': 'lift',
        'confidence_level': 'number',
        'p_value': 'number',
        'lift_type': 'lift_type',
        'is_control': 'flag',
        'is_target': 'flag',
        'higher_is_better': 'flag',
        'coverage': 'number',
        'diagnostic_status': 'text',
        'category': 'text',
        'updated_at': 'timestamp',
        'rolled_back_date': 'date',
        'planned_mde': 'lift',
        'experiment_name': 'text',
        'experiment_url': 'text',
    } %}
    {% do columns.update({}.fromkeys(arm_columns(), 'number')) %}
    {{ return(columns) }}
{% endmacro %}


{#
    `columns` has the kinds; `sources` says where a column that goes by another name is read from;
    `required` columns must exist; of each entry of `alternatives`, one whole set must.
#}
{% macro input_layout(input) %}
    {% if input == 'results' %}
        {{ return(results_layout()) }}
    {% endif %}
    {% set layout = {
        'diagnostics': {
            'columns': {'experiment_id': 'text', 'status': 'text', 'metric': 'text', 'check_name': 'text'},
            'required': ['experiment_id', 'status'],
        },
        'holdouts': {
            'columns': {
                'holdout_id': 'text', 'metric': 'text', 'start_date': 'date', 'end_date': 'date',
                'lift': 'lift', 'standard_error': 'lift', 'lift_type': 'lift_type',
            },
            'required': ['holdout_id', 'metric', 'start_date', 'end_date', 'lift', 'standard_error'],
        },
        'portfolio': {
            'columns': {
                'portfolio': 'text', 'entity': 'text', 'period': 'text', 'period_number': 'number',
                'period_date': 'date', 'value': 'number', 'sampling_variance': 'number',
                'exclusion_reason': 'text',
            },
            'sources': {'period_number': 'period', 'period_date': 'period'},
            'required': ['entity', 'period', 'value'],
        },
    }[input] %}
    {{ return(layout) }}
{% endmacro %}


{% macro results_layout() %}
    {% set columns, sources = result_columns(), {} %}
    {% set required = ['experiment_id', 'metric', 'end_date', 'shipped'] %}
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
