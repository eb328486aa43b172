{#
    DuckDB keeps all that it writes in memory, up to 80% of the machine's. A large build is as quick
    with far less. The limit holds for the whole process, so it is set only where it binds no
    model of the user's.
#}
{% macro limit_memory(results) %}
    {{ return(adapter.dispatch('limit_memory', 'cumulative_impact')(results)) }}
{% endmacro %}
{% macro default__limit_memory(results) %}
    {{ return('') }}
{% endmacro %}
{% macro duckdb__limit_memory(results) %}
    {% if not execute or flags.WHICH not in ['build', 'run', 'retry'] %}
        {{ return('') }}
    {% endif %}
    {% set stated = (target.settings or {}) | list + (target.config_options or {}) | list %}
    {% set is_file = not modules.re.match(':memory:|md:|motherduck:', target.path) %}
    {% if not is_file or stated | select('in', ['memory_limit', 'max_memory']) | list or not is_all_that_is_left() %}
        {{ return('') }}
    {% endif %}

    {% set rows, cores, present = run_query(
        "select count(*), current_setting('threads'), current_setting('memory_limit') from " ~ results
    ).rows[0] %}
    {% set slices = (1 + groupings() | length) * (time_frames().fixed + time_frames().calendar) | length %}
    {% set megabytes = 150 * cores | int + [900, rows | int * slices // 22000] | max %}
    {% set number, unit = present.split() %}
    {% set is_lower = megabytes < number | float * {'GiB': 1e3, 'TiB': 1e6}.get(unit, 0) %}
    {{ return("set memory_limit = '" ~ megabytes ~ "MB'" if rows >= 100000 and is_lower else '') }}
{% endmacro %}


{# Whether each model of the user's in this run comes before the present one. #}
{% macro is_all_that_is_left() %}
    {% set earlier = model.depends_on.nodes | list %}
    {% for id in earlier if id in graph.nodes %}
        {% do earlier.extend(graph.nodes[id].get('depends_on', {}).get('nodes', []) | reject('in', earlier) | list) %}
    {% endfor %}
    {% for id in selected_resources | reject('in', earlier) %}
        {% set kind, package = id.split('.')[:2] %}
        {% if kind in ['model', 'snapshot'] and package != 'cumulative_impact' %}
            {{ return(false) }}
        {% endif %}
    {% endfor %}
    {{ return(true) }}
{% endmacro %}
