{#
    DuckDB keeps all that it writes in memory, up to 80% of the machine's. A large build is quicker
    with far less. These settings hold for the whole process, so they are made only where they bind
    no model of the user's.
#}

{% macro write_in_small_batches() %}
    {{ return(set_duckdb({'write_buffer_row_group_count': 1}) if has_duckdb_to_itself() else '') }}
{% endmacro %}


{% macro limit_memory(results) %}
    {% if not has_duckdb_to_itself() %}
        {{ return('') }}
    {% endif %}
    {% set rows, cores, present = run_query(
        "select count(*), current_setting('threads'), current_setting('memory_limit') from " ~ results
    ).rows[0] %}
    {% set slices = (1 + groupings() | length) * (time_frames().fixed + time_frames().calendar) | length %}
    {% set megabytes = 150 * cores | int + [1000, rows | int * slices // 20000] | max %}
    {% set number, unit = present.split() %}
    {% if rows < 100000 or megabytes > number | float * {'GiB': 1e3, 'TiB': 1e6}.get(unit, 0) %}
        {{ return('') }}
    {% endif %}
    {# A pool of blocks spares the system handing out the same pages again and again. #}
    {{ return(set_duckdb({'memory_limit': megabytes ~ 'MB', 'block_allocator_memory': '1000MB'})) }}
{% endmacro %}


{# Those that this version of DuckDB has. #}
{% macro set_duckdb(settings) %}
    {% for name in run_query('select name from duckdb_settings() where name in ' ~ text_list(settings)).rows | map('first') %}
        set {{ name }} = '{{ settings[name] }}';
    {% endfor %}
{% endmacro %}


{# True of a local file whose profile says nothing of memory, once the user's models in this run are built. #}
{% macro has_duckdb_to_itself() %}
    {% if not execute or flags.WHICH not in ['build', 'run', 'retry'] or target.type != 'duckdb' %}
        {{ return(false) }}
    {% endif %}
    {% set stated = dict(target.settings or {}, **(target.config_options or {})) | join(' ') | lower %}
    {% if 'memory' in stated or 'write_buffer' in stated or modules.re.match(':memory:|md:|motherduck:', target.path) %}
        {{ return(false) }}
    {% endif %}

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
