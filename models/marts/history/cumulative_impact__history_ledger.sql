{{ config(
    enabled=has_input('results') and builds_marts('history'),
    materialized='incremental',
    full_refresh=false,
    on_schema_change='append_new_columns'
) }}
{{ require_stored() }}

select
    changes.history_id || '-' || entries.experiment_id as entry_id,
    {{ dbt.cast(history_format(), dbt.type_bigint()) }} as format_version,
    changes.history_id,
    entries.experiment_id,
    entries.change_id,
    entries.lift,
    entries.standard_error,
    entries.coverage,
    entries.is_rolled_back,
    entries.contribution,
    {{ build_id() }} as build_id
from {{ ref('cumulative_impact', 'int_cumulative_impact__history_changes') }} as changes
inner join {{ ref('cumulative_impact', 'int_cumulative_impact__history_entries') }} as entries
    on changes.series_id = entries.series_id
where
    entries.experiment_id is not null
    {% if is_incremental() %}
        and changes.history_id not in (select stored.history_id from {{ this }} as stored)
    {% endif %}
