{{ config(enabled=has_input('results') and builds_marts('history')) }}

{% set history, ledger = stored('cumulative_impact__history'), stored('cumulative_impact__history_ledger') %}
{% set figures = [
    'metric', 'lift_type', 'scope', 'time_frame', 'time_frame_type', 'launches', 'experiments_shipped',
    'cumulative_impact', 'impact_lower', 'impact_upper',
] %}
{% set is_relative = "lift_type = 'relative'" %}

with entries as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__history_entries') }}

),

series as (

    select
        series_id,
        {{ figures | join(', ') }},
        {{ to_additive('cumulative_impact', is_relative) }} as total,
        coalesce(sum(abs(contribution)), 0) as gross
    from entries
    group by series_id, {{ figures | join(', ') }}

),

-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}
{% if history and ledger %}

    recorded as (

        select
            *,
            {{ to_additive('cumulative_impact', is_relative) }} as total,
            row_number() over (partition by series_id order by recording desc) as recency
        from {{ history }}

    ),

    previous as (

        select * from recorded
        where recency = 1

    ),

    earlier as (

        select
            previous.series_id,
            ledger.*
        from previous
        inner join {{ ledger }} as ledger on previous.history_id = ledger.history_id

    ),

    differences as (

        select
            coalesce(entries.series_id, earlier.series_id) as series_id,
            coalesce(entries.contribution, 0) - coalesce(earlier.contribution, 0) as difference,
            case
                when earlier.experiment_id is null then 'launches'
                when entries.is_rolled_back and not earlier.is_rolled_back then 'rollbacks'
                when
                    entries.is_rolled_back = earlier.is_rolled_back
                    {% for name in ['lift', 'standard_error', 'coverage'] %}
                        and abs(coalesce(entries.{{ name }}, 0) - coalesce(earlier.{{ name }}, 0))
                        <= 1e-12 * abs(coalesce(earlier.{{ name }}, 0))
                    {% endfor %}
                    then 'refit'
                else 'revisions'
            end as cause
        from entries
        full outer join earlier
            on
                entries.series_id = earlier.series_id
                and coalesce(entries.change_id, entries.experiment_id)
                = coalesce(earlier.change_id, earlier.experiment_id)

    ),

    causes as (

        select
            {% for cause in ['launches', 'rollbacks', 'revisions'] %}
                sum(case when cause = '{{ cause }}' then difference else 0 end) as from_{{ cause }},
            {% endfor %}
            series_id
        from differences
        group by series_id

    ),

    latest as (

        select
            coalesce(max(recording), 0) as recording,
            max(as_of_date) as as_of_date,
            max(format_version) as format_version
        from recorded

    ),

    changes as (

        select
            series.*,
            latest.recording + 1 as recording,
            series.total - coalesce(previous.total, 0) as change,
            causes.from_launches,
            causes.from_rollbacks,
            causes.from_revisions
        from series
        cross join latest
        cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
        inner join causes on series.series_id = causes.series_id
        left join previous on series.series_id = previous.series_id
        where
            -- An earlier report that is reproduced is no news, and a later format is not ours to add to.
            coalesce(settings.as_of_date >= latest.as_of_date and latest.format_version <= {{ history_format() }}, true)
            and coalesce(abs(series.total - previous.total) > 1e-7 * series.gross, true)

    )

{% else %}

    {% if history %}
        {{ stop('The table cumulative_impact__history_ledger is missing, and the history needs it to explain its changes. '
            ~ 'Restore it, or rename cumulative_impact__history to start again.') }}
    {% endif %}

    changes as (

        select
            *,
            1 as recording,
            total as change,
            total as from_launches,
            0 as from_rollbacks,
            0 as from_revisions
        from series

    )

{% endif %}

select
    series_id || '-' || {{ build_id() }} as history_id,
    series_id,
    {{ dbt.cast('recording', dbt.type_bigint()) }} as recording,
    {{ figures | join(', ') }},
    change,
    {% for cause in ['launches', 'rollbacks', 'revisions'] %}
        {{ dbt.cast('from_' ~ cause, type_double()) }} as change_from_{{ cause }},
    {% endfor %}
    change - from_launches - from_rollbacks - from_revisions as change_from_refit
from changes
