-- The settings are checked first.
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

{% set layout, columns = input_layout('results'), find_columns('results') %}
{% set stand_ins = {} %}
{% for need, sets in layout.alternatives.items() %}
    {% set present = [] %}
    {% for names in sets %}
        {% for name in names if name in columns.found %}
            {% do present.append(columns.found[name].name) %}
        {% endfor %}
    {% endfor %}
    {% do stand_ins.update({need: present | unique | join(', ')}) %}
{% endfor %}

{% for name, kind in dict(layout.columns, uncertainty='number').items() %}
    {% set theirs = columns.found[name].name if name in columns.found else stand_ins.get(name) or name %}
    {{ 'union all' if not loop.first }}
    select
        '{{ name }}' as our_name,
        {{ text_literal(theirs) }} as column_name,
        {{ text_literal(accepted_values(kind)) }} as accepted,
        0 as unused_position
{% endfor %}

{% for column in unused_text_columns(columns) %}
    union all
    select
        'unused_{{ loop.index }}' as our_name,
        {{ text_literal(column.name) }} as column_name,
        {{ text_literal(accepted_values('text')) }} as accepted,
        {{ loop.index }} as unused_position
{% endfor %}
