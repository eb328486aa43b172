{{ config(
    enabled=has_input('results') and builds_marts('history'),
    materialized='incremental',
    full_refresh=false,
    on_schema_change='append_new_columns',
    post_hook='{{ cumulative_impact.forget_old_ledgers() }}'
) }}
{{ require_stored() }}

-- A row's ledger is stored first, so that a build which fails between the two loses nothing.
-- depends_on: {{ ref('cumulative_impact', 'cumulative_impact__history_ledger') }}

select
    changes.history_id,
    {{ dbt.cast(history_format(), dbt.type_bigint()) }} as format_version,
    changes.series_id,
    changes.recording,
    {{ dbt.cast(text_literal(run_started_at.strftime('%Y-%m-%d %H:%M:%S.%f')), dbt.type_timestamp()) }} as recorded_at,
    settings.as_of_date,
    settings.package_version,
    settings.model,
    {% for name in [
        'metric', 'lift_type', 'scope', 'time_frame', 'time_frame_type', 'launches', 'experiments_shipped',
        'cumulative_impact', 'impact_lower', 'impact_upper', 'change', 'change_from_launches', 'change_from_rollbacks',
        'change_from_revisions', 'change_from_refit',
    ] %}
        changes.{{ name }},
    {% endfor %}
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from {{ ref('cumulative_impact', 'int_cumulative_impact__history_changes') }} as changes
cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
{% if is_incremental() %}
    where changes.history_id not in (select stored.history_id from {{ this }} as stored)
{% endif %}
