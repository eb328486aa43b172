{# Run with the first model, not at parse time, so that a mistake blocks only this package. #}
{% macro check_settings() %}
    {% if not execute %}
        {{ return('') }}
    {% endif %}

    {% if target.type not in engines() %}
        {{ stop('cumulative_impact runs on ' ~ engines() | join(', ') ~ ', but this target is ' ~ target.type ~ '.') }}
    {% endif %}
    {% if target.type in ['postgres', 'bigquery', 'snowflake'] and adapter.cumulative_impact_run is undefined %}
        {{ stop('The cumulative_impact package needs its Python library, installed beside dbt. '
            ~ 'From your dbt project, run:  pip install ./dbt_packages/cumulative_impact') }}
    {% endif %}

    {{ check_setting_names() }}
    {{ check_input_settings() }}

    {% for name, rule in contract().settings.items() %}
        {{ check_rule(name, rule) }}
    {% endfor %}
    {{ require_setting('as_of_date', to_date(setting('as_of_date')), 'a date such as 2026-12-31') }}

    {% set optional = contract().settings.marts.default %}
    {{ require_setting(
        'marts', not as_list(setting('marts')) | reject('in', optional) | list, 'a list of any of ' ~ optional | join(', ')
    ) }}
    {{ check_groupings() }}
    {% do time_frames() %}
    {{ return('') }}
{% endmacro %}


{% macro stop(message) %}
    {% do exceptions.raise_compiler_error(message) %}
{% endmacro %}


{% macro require_setting(name, holds, allowed) %}
    {% if not holds %}
        {{ stop('The setting `' ~ setting_name(name) ~ '` is `' ~ setting(name) ~ '`. Allowed: ' ~ allowed ~ '.') }}
    {% endif %}
{% endmacro %}


{% macro check_rule(name, rule) %}
    {% if setting(name) is none %}
        {{ return('') }}
    {% elif 'one_of' in rule %}
        {{ require_setting(name, setting(name) in rule.one_of, rule.one_of | join(', ')) }}
    {% elif 'least' in rule %}
        {% set is_whole = modules.re.fullmatch('[0-9]{1,9}', setting(name) | string) %}
        {{ require_setting(
            name,
            is_whole and rule.least <= setting(name) | int <= rule.get('most', 1e9),
            'a whole number, ' ~ rule.least ~ (' to ' ~ rule.most if 'most' in rule else ' or more')
        ) }}
    {% elif 'between' in rule %}
        {% set low, high = rule.between %}
        {{ require_setting(
            name,
            low < setting(name) | string | float(-1) < high,
            'a number above ' ~ low ~ ' and below ' ~ high ~ ', such as ' ~ rule.get('example', rule.default)
        ) }}
    {% endif %}
{% endmacro %}


{% macro check_setting_names() %}
    {% set project_vars = adapter.config.vars.to_dict() %}
    {% set prefix = 'cumulative_impact__' %}
    {% for scope in [adapter.config.cli_vars, project_vars, project_vars.get('cumulative_impact') or {}] %}
        {% for name in scope | map('string') if name.startswith(prefix) and name[prefix | length:] not in contract().settings %}
            {{ stop('There is no setting `' ~ name ~ '`. After `' ~ prefix ~ '`, these are allowed: '
                ~ contract().settings | join(', ') ~ '.') }}
        {% endfor %}
    {% endfor %}
{% endmacro %}


{% macro check_input_settings() %}
    {% if setting('results') is none and setting('portfolio') is none %}
        {{ stop('cumulative_impact has no input. Name your table of results in dbt_project.yml:\n\n'
            ~ 'vars:\n  cumulative_impact__results: my_results_model') }}
    {% endif %}
    {% for name in contract().inputs %}
        {% set value = setting(name) %}
        {{ require_setting(
            name,
            value is none or names_model(value) or names_source(value),
            'the name of a model or seed, or {source: raw, table: ' ~ name ~ '}'
        ) }}
    {% endfor %}

    {% set mapping = setting('columns') %}
    {% set known = contract().inputs.results.columns | list %}
    {{ require_setting(
        'columns',
        mapping is mapping and not mapping | reject('in', known) | list,
        'our name to yours, such as {lift: percent_change}. Our names are ' ~ known | join(', ')
    ) }}
{% endmacro %}


{% macro check_groupings() %}
    {% set given = setting('groupings') %}
    {% set allowed = 'a list of up to ' ~ contract().limits.groupings
        ~ ' different columns of the results input, none named `overall`, such as '
        ~ ('category,team' if is_command() else '[category, team]') %}
    {{ require_setting(
        'groupings',
        given is none or (given is sequence and given is not mapping and not given | reject('string') | list),
        allowed
    ) }}
    {% set names = groupings() | map(attribute='name') | map('replace', ' ', '_') | list %}
    {{ require_setting(
        'groupings',
        names | unique | list == names and names | length <= contract().limits.groupings and 'overall' not in names,
        allowed
    ) }}
{% endmacro %}
