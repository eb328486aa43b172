{% macro default_settings() %}
    {{ return({
        'results': none,
        'diagnostics': none,
        'holdouts': none,
        'portfolio': none,
        'columns': {},
        'model': 'auto',
        'groupings': none,
        'time_frames': ['all_time', 'last_12_months', 'last_6_months', 'last_3_months', 'quarters'],
        'as_of_date': run_started_at.strftime('%Y-%m-%d'),
        'min_experiments': 5,
        'min_group_experiments': 30,
        'credible_level': 0.95,
        'mu_prior_sd': 1,
        'tau_prior_scale': 0.25,
        'lift_unit': 'fraction',
        'date_format': none,
        'portfolio_periods': 1,
    }) }}
{% endmacro %}


{# Vars in this package's dbt_project.yml would reach users' builds, so the demo's stand here. #}
{% macro demo_settings() %}
    {{ return({
        'results': 'cumulative_impact_demo_results',
        'diagnostics': 'cumulative_impact_demo_diagnostics',
        'holdouts': 'cumulative_impact_demo_holdouts',
        'portfolio': 'cumulative_impact_demo_portfolio',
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
    {{ return((demo_settings() if is_demo else {}).get(name, default_settings()[name])) }}
{% endmacro %}


{% macro package_version() %}
    {{ return(adapter.config.dependencies['cumulative_impact'].version) }}
{% endmacro %}


{% macro model_names() %}
    {{ return(['auto', 'normal', 'adaptive', 'moments', 'moments_zero', 'james_stein']) }}
{% endmacro %}


{% macro limits() %}
    {{ return({
        'time_frames': 50,
        'groupings': 10,
        'groups_times_metrics': 200000,
        'cohort_results': 2000000,
    }) }}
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


{# The order of day, month and year in `date_format`, however it is written. #}
{% macro stated_date_order() %}
    {% set letters = modules.re.findall('[dmy]', setting('date_format') | string | lower) %}
    {{ return(letters | unique | join) }}
{% endmacro %}
