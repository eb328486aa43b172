{# Vars in this package's dbt_project.yml would reach users' builds, so the demo's stand here. #}
{% macro demo_settings() %}
    {{ return({
        'results': 'cumulative_impact_demo_results',
        'diagnostics': 'cumulative_impact_demo_diagnostics',
        'holdouts': 'cumulative_impact_demo_holdouts',
        'portfolio': 'cumulative_impact_demo_portfolio',
        'baselines': 'cumulative_impact_demo_baselines',
        'as_of_date': '2026-12-31',
    }) }}
{% endmacro %}


{% macro setting(name) %}
    {% set value = var('cumulative_impact__' ~ name, none) %}
    {% if value is not none %}
        {{ return(value) }}
    {% endif %}
    {% set is_demo = project_name == 'cumulative_impact'
        and var('cumulative_impact__results', none) is none
        and var('cumulative_impact__portfolio', none) is none %}
    {% if is_demo and name in demo_settings() %}
        {{ return(demo_settings()[name]) }}
    {% elif name == 'as_of_date' %}
        {{ return(run_started_at.strftime('%Y-%m-%d')) }}
    {% endif %}
    {{ return(contract().settings[name].default) }}
{% endmacro %}


{% macro stated_settings() %}
    {% set stated = {} %}
    {% for name in contract().settings %}
        {% do stated.update({name: var('cumulative_impact__' ~ name, none) | string}) %}
    {% endfor %}
    {{ return(stated) }}
{% endmacro %}


{% macro as_list(value) %}
    {{ return(value if value is sequence and value is not string else [value]) }}
{% endmacro %}


{% macro has_input(name) %}
    {{ return(setting(name) is not none) }}
{% endmacro %}


{% macro builds_marts(group) %}
    {{ return(group in as_list(setting('marts'))) }}
{% endmacro %}


{% macro build_id() %}
    {{ return(text_literal(run_started_at.strftime('%Y-%m-%dT%H:%M:%SZ-') ~ invocation_id[:8])) }}
{% endmacro %}


{% macro package_version() %}
    {{ return(adapter.config.dependencies['cumulative_impact'].version if execute else '') }}
{% endmacro %}


{# The default model is fitted once per metric. The others are fitted afresh for every cohort. #}
{% macro has_one_ledger() %}
    {{ return(setting('model') == 'auto') }}
{% endmacro %}


{% macro has_intervals() %}
    {{ return(setting('model') in ['auto', 'normal']) }}
{% endmacro %}


{# Settings are checked when the build starts. Until then, a wrong one must not break the parse. #}
{% macro groupings() %}
    {% set names = setting('groupings') if execute else none %}
    {% set names = ['category'] if names is none else [names] if names is string else names %}
    {% set found = [] %}
    {% for name in names %}
        {% do found.append({
            'name': name | trim | lower,
            'value': 'group_' ~ loop.index,
            'key': 'group_' ~ loop.index ~ '_key',
        }) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# The command gives this as the project's name. Its users have options, and no warehouse. #}
{% macro is_command() %}
    {{ return(project_name == 'cumulative_impact_command') }}
{% endmacro %}


{% macro setting_name(name) %}
    {{ return('--' ~ name.replace('_', '-') if is_command() else 'cumulative_impact__' ~ name) }}
{% endmacro %}


{% macro how_to_set(name, value) %}
    {{ return('`' ~ setting_name(name) ~ (' ' if is_command() else ': ') ~ value ~ '`') }}
{% endmacro %}
