{#
    What a stored mart holds from earlier builds, or none before its first. A `ref` would be a cycle,
    since this build's rows are worked out from these.
#}
{% macro stored(name) %}
    {% if not execute %}
        {{ return(none) }}
    {% endif %}
    {% set node = graph.nodes['model.cumulative_impact.' ~ name] %}
    {{ return(adapter.get_relation(node.database, node.schema, node.alias)) }}
{% endmacro %}


{% macro history_format() %}
    {{ return(1) }}
{% endmacro %}


{# Stops before a setting in the user's project can drop what is stored. #}
{% macro require_stored() %}
    {% if execute and (config.get('materialized') != 'incremental' or config.get('full_refresh') != false) %}
        {{ stop('cumulative_impact must keep `' ~ this.identifier ~ '` between builds. In dbt_project.yml, move '
            ~ '`+materialized` and `+full_refresh` under the name of your own project.') }}
    {% endif %}
{% endmacro %}


{# Once the history is safely written, each series needs only the ledger of its last row. #}
{% macro forget_old_ledgers() %}
    {% set ledger = cumulative_impact.stored('cumulative_impact__history_ledger') %}
    {% if ledger and not flags.EMPTY and cumulative_impact.can_delete() %}
        delete from {{ ledger }}
        where history_id not in (
            select history_id
            from (
                select history_id, row_number() over (partition by series_id order by recording desc) as recency
                from {{ this }}
            ) as rows_recorded
            where recency = 1
        )
    {% endif %}
{% endmacro %}
