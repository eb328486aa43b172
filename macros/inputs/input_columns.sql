{% macro arm_columns() %}
    {{ return([
        'control_n', 'control_mean', 'control_variance', 'control_conversions',
        'variant_n', 'variant_mean', 'variant_variance', 'variant_conversions',
    ]) }}
{% endmacro %}


{# An input's entry in the contract, and what the settings add to it. #}
{% macro input_layout(input) %}
    {% set layout = contract().inputs[input] %}
    {% if input != 'results' %}
        {{ return(layout) }}
    {% endif %}

    {% set sources = dict(setting('columns')) if execute else {} %}
    {% for name, source in sources.items() if source is not none %}
        {% do layout.required.append(name) %}
    {% endfor %}
    {% for grouping in groupings() %}
        {% do layout.columns.update({grouping.value: 'group'}) %}
        {% do sources.update({grouping.value: sources.get(grouping.name, grouping.name)}) %}
        {% if setting('groupings') is not none %}
            {% do layout.required.append(grouping.value) %}
        {% endif %}
    {% endfor %}
    {{ return(dict(layout, sources=sources)) }}
{% endmacro %}


{# `Experiment ID`, `experimentId` and `experiment_id` are one name. #}
{% macro loose_name(name) %}
    {{ return(modules.re.sub(contract().ignored_in_names, '', name | string | lower)) }}
{% endmacro %}


{#
    An input's `relation`, its columns: `found` by our name, and `unused`; and the names that
    were `recognised` under another. Stops if a needed column is missing.
#}
{% macro find_columns(input) %}
    {% set relation, layout = input_relation(input), input_layout(input) %}
    {% if not relation %}
        {{ return({'relation': none, 'found': {}, 'unused': [], 'recognised': []}) }}
    {% endif %}

    {% set available = adapter.get_column_schema_from_query('select * from ' ~ relation ~ ' limit 0') %}
    {% set by_loose_name = {} %}
    {% for column in available %}
        {% do by_loose_name.setdefault(loose_name(column.name), []).append(column) %}
    {% endfor %}

    {% set sources, found, recognised = layout.get('sources', {}), {}, [] %}
    {% for name in layout.columns if sources.get(name, name) is not none %}
        {% set candidates = by_loose_name.get(loose_name(sources.get(name, name)), []) %}
        {% set named = candidates | selectattr('name', 'eq', sources.get(name)) | list %}
        {% if candidates | length > 1 and not named %}
            {{ stop(input_title(input) ~ ' has several columns that could be `' ~ name ~ '`: '
                ~ candidates | map(attribute='name') | join(', ') ~ '. Drop or rename all but one.') }}
        {% elif candidates %}
            {% do found.update({name: (named or candidates)[0]}) %}
        {% endif %}
    {% endfor %}

    {% for name in contract().recognised if name in layout.columns and name not in sources %}
        {% for alias in column_names()[name] %}
            {% set pattern = '(' ~ alias.replace(' ', ')(') ~ ')' %}
            {% for loose, columns in by_loose_name.items() if name not in found and modules.re.fullmatch(pattern, loose) %}
                {% if is_text(columns[0]) or is_typed(columns[0], layout.columns[name]) %}
                    {% do found.update({name: columns[0]}) %}
                    {% do recognised.append(name) %}
                {% endif %}
            {% endfor %}
        {% endfor %}
    {% endfor %}

    {{ require_columns(input, layout, found, available) }}
    {% set used = found.values() | map(attribute='name') | list %}
    {% set unused = available | rejectattr('name', 'in', used) | list %}
    {{ return({'relation': relation, 'found': found, 'unused': unused, 'recognised': recognised}) }}
{% endmacro %}


{% macro require_columns(input, layout, found, available) %}
    {% set missing = {} %}
    {% for name in layout.required if name not in found %}
        {% do missing.update({name: 'no column `' ~ (layout.get('sources', {}).get(name) or name) ~ '`'}) %}
    {% endfor %}
    {% for sets in layout.get('alternatives', {}).values() %}
        {% set complete = [] %}
        {% for names in sets if not names | reject('in', found) | list %}
            {% do complete.append(names) %}
        {% endfor %}
        {% if not complete %}
            {% do missing.update({sets[0][0]: 'no column `' ~ sets[0][0] ~ '`, nor what could stand in for it ('
                ~ sets[1:] | map('join', ' + ') | join('; or ') ~ ')'}) %}
        {% endif %}
    {% endfor %}
    {% if not missing %}
        {{ return('') }}
    {% endif %}

    {% set ours = missing | select('in', contract().inputs[input].columns) | list %}
    {% if not ours %}
        {% set mend = 'Name columns that it has in `' ~ setting_name('groupings') ~ '`.' %}
    {% elif input == 'results' %}
        {% set mend = 'Map yours in dbt_project.yml:  cumulative_impact__columns: {'
            ~ ours | join(': your_column, ') ~ ': your_column}' %}
    {% else %}
        {% set mend = 'Add or rename the columns.' %}
    {% endif %}
    {{ stop(input_title(input) ~ ' has ' ~ missing.values() | join(', and ') ~ '. It has: '
        ~ available | map(attribute='name') | join(', ') ~ '.\n' ~ mend) }}
{% endmacro %}


{# The text columns that nothing reads. One of them may be what tells a result's rows apart. #}
{% macro unused_text_columns(columns) %}
    {% set texts = [] %}
    {% for column in columns.unused if is_text(column) %}
        {% do texts.append(column) %}
    {% endfor %}
    {{ return(texts) }}
{% endmacro %}
