with definitions as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}

),

last_steps as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__steps') }}
    where is_last_step

),

scoped as (

    select
        definitions.*,
        scopes.scope,
        case
            when scopes.scope = 'local' then definitions.shipped_in_local else definitions.shipped_in_global
        end as experiments_shipped
    from definitions
    cross join {{ rows_of('scope', ['local', 'global']) }} as scopes

),

totals as (

    select
        scoped.*,
        last_steps.naive_impact,
        last_steps.cumulative_impact,
        last_steps.impact_lower,
        last_steps.impact_upper,
        last_steps.probability_of_improvement,
        coalesce(scoped.experiments_shipped - last_steps.live_changes, 0) as experiments_rolled_back,
        case
            when scoped.status <> 'ok' then scoped.status
            when scoped.shipped_in_local = 0 then 'ok'
            when 2 * scoped.experiments_shipped < scoped.shipped_in_local then 'no_coverage'
            when
                scoped.scope = 'global' and scoped.launches_lost + scoped.coverages_lost > 1
                and scoped.coverages_lost > 0
                and 5 * (scoped.launches_lost + scoped.coverages_lost) > scoped.shipped_in_input
                then 'incomplete_input'
            when last_steps.cumulative_impact is null then 'total_too_large'
            else 'ok'
        end as total_status
    from scoped
    left join last_steps on scoped.steps_key = last_steps.total_key and scoped.scope = last_steps.scope

)

select
    total_key,
    steps_key,
    cohort_key,
    group_key,
    metric_key,
    {{ cohort_columns('totals') }},
    scope,
    total_status as status,
    case
        when status <> 'ok' then status_detail
        when total_status = 'no_coverage' then {{ sentence(
            'Only <shipped_in_global> of <shipped_in_local> launches have a usable coverage, the share of users that a '
            ~ 'change reaches. Give it for the others, such as 0.4 or 40%, or quote the impact on tested users.'
        ) }}
        when total_status = 'incomplete_input' then {{ sentence(
            '<coverages_lost> of <shipped_in_input> launches have a coverage that cannot be used. '
            ~ row_mends().invalid_coverage[1]
        ) }}
        when total_status = 'total_too_large' then {{ sentence(
            'The launches compound to more than a number can hold. Check their units, '
            ~ 'and whether so many changes can all be live.'
        ) }}
    end as status_detail,
    is_headline,
    -- The total for all users leads, if at least four fifths of the launches have coverage.
    (scope = 'global') = (shipped_in_global > 0 and 5 * shipped_in_global >= 4 * shipped_in_local) as is_lead_scope,
    is_rollup,
    higher_is_better,
    time_frame_start,
    time_frame_end,
    experiments_run,
    experiments_eligible,
    shipped_in_input + launches_not_measured as launches,
    launches_not_measured,
    experiments_shipped,
    experiments_rolled_back,
    results_excluded,
    shipped_in_input - experiments_shipped as shipped_not_counted,
    experiments_run - experiments_eligible as experiments_excluded,
    {% for name in ['naive_impact', 'cumulative_impact', 'impact_lower', 'impact_upper'] %}
        case
            when total_status <> 'ok' then null
            {% if has_intervals() or name.endswith('_impact') %}
                when experiments_shipped = 0 then 0
            {% endif %}
            else {{ name }}
        end as {{ name }},
    {% endfor %}
    case when total_status = 'ok' then probability_of_improvement end as probability_of_improvement
from totals
