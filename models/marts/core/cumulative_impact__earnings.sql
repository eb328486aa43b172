{{ config(enabled=has_input('baselines')) }}

with frames as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__earning_frames') }}

),

days as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__earning_days') }}

),

sums as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__earning_sums') }}

),

totals as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__totals') }}
    where scope = 'global'

),

problems as (

    select
        metric_key,
        problem,
        problem_detail,
        spoiled_from,
        spoiled_through
    from {{ ref('cumulative_impact', 'int_cumulative_impact__baselines') }}
    where problem is not null

    union all

    select
        metric_key,
        'baseline_gap' as problem,
        'No baseline covers ' || {{ as_text(date_after('day', 'gap_from')) }}
        || ', when a change was live. Add the missing days.' as problem_detail,
        gap_from as spoiled_from,
        gap_through as spoiled_through
    from days
    where gap_from <= gap_through

),

{% set is_in_frame = 'problems.spoiled_from is null or problems.spoiled_through >= frames.first_day' %}

spoiled as (

    select
        frames.metric_key,
        frames.frame_key,
        problems.problem,
        problems.problem_detail,
        {{ is_in_frame }} as is_in_frame,
        row_number() over (
            partition by frames.metric_key, frames.frame_key
            order by
                case when {{ is_in_frame }} then 0 else 1 end asc,
                problems.problem desc, problems.spoiled_from asc, problems.problem_detail asc
        ) as place,
        max(case when coalesce(problems.spoiled_through >= frames.last_day - 364, true) then 1 else 0 end) over (
            partition by frames.metric_key, frames.frame_key
        ) = 1 as is_in_year
    from frames
    inner join problems on frames.metric_key = problems.metric_key
    where problems.spoiled_from is null or problems.spoiled_from <= frames.last_day

),

slices as (

    select
        frames.*,
        {% for name in [
            'metric', 'lift_type', 'grouped_by', 'group_name', 'group_key', 'is_headline', 'is_rollup', 'launches',
            'experiments_shipped',
        ] %}
            totals.{{ name }},
        {% endfor %}
        totals.total_key - {{ all_time_frame_key() }} + frames.frame_key as total_key,
        coalesce(spoiled.is_in_year, false) as has_spoiled_year,
        {% set causes = [
            ('not frames.has_baselines', "'no_baseline'", text_literal(
                'The baselines have no row for this metric. A relative one needs `total`, and an absolute one `units`.'
            )),
            ("headlines.status <> 'ok'", 'headlines.status', 'headlines.status_detail'),
            ('not headlines.is_lead_scope and headlines.experiments_shipped > 0', "'no_coverage'", text_literal(
                'Earnings need the coverage of at least four fifths of the launches. Give it for the others.'
            )),
            ("totals.status <> 'ok'", 'totals.status', 'totals.status_detail'),
            ('spoiled.is_in_frame', 'spoiled.problem', 'spoiled.problem_detail'),
            ('frames.first_day > frames.last_day', "'no_baseline'", text_literal(
                'The baselines end before this time frame starts. Add the later ones.'
            )),
        ] %}
        case
            {% for holds, status, _ in causes %}
                when {{ holds }} then {{ status }}
            {% endfor %}
            else 'ok'
        end as status,
        case
            {% for holds, _, detail in causes %}
                when {{ holds }} then {{ detail }}
            {% endfor %}
        end as status_detail
    from frames
    inner join totals on frames.metric_key = totals.metric_key and totals.time_frame = 'all_time'
    inner join totals as headlines
        on frames.metric_key = headlines.metric_key and headlines.time_frame = 'all_time' and headlines.is_headline
    left join spoiled
        on frames.metric_key = spoiled.metric_key and frames.frame_key = spoiled.frame_key and spoiled.place = 1

),

figures as (

    select
        slices.*,
        slices.status = 'ok' and not slices.has_spoiled_year and opening.later_days - closing.later_days = 365
            as has_year,
        slices.status = 'ok' and own.status = 'ok' as has_own
    from slices
    left join totals as own on slices.total_key = own.total_key
    left join days as opening on slices.metric_key = opening.metric_key and slices.last_day - 364 = opening.day
    left join days as closing on slices.metric_key = closing.metric_key and slices.last_day + 1 = closing.day

)

select
    {{ text_key('figures.total_key') }} as earnings_id,
    {% for name in [
        'metric', 'lift_type', 'time_frame', 'time_frame_type', 'grouped_by', 'group_name', 'status', 'status_detail',
        'is_headline', 'is_rollup', 'time_frame_start', 'time_frame_end', 'unit', 'launches', 'experiments_shipped',
    ] %}
        figures.{{ name }},
    {% endfor %}
    {% set is_ok = "figures.status = 'ok'" %}
    {% for name, value, holds in [
        ('earned', 'earned.corrected_total', is_ok),
        ('earned_lower', 'earned.lower_total', is_ok),
        ('earned_upper', 'earned.upper_total', is_ok),
        ('naive_earned', 'earned.naive_total', is_ok),
        ('earned_by_own_launches', 'earned.own_total', 'figures.has_own'),
        ('run_rate', 'run_rate.corrected_total', 'figures.has_year'),
        ('run_rate_lower', 'run_rate.lower_total', 'figures.has_year'),
        ('run_rate_upper', 'run_rate.upper_total', 'figures.has_year'),
    ] %}
        {% set has_figure = has_intervals() or not name.endswith(('_lower', '_upper')) %}
        case
            when {{ holds }} and {{ has_figure }}
                then {{ finite('case when earned.figure is null then 0 else ' ~ value ~ ' end') }}
        end as {{ name }},
    {% endfor %}
    case when figures.through_day > 0 then {{ date_after('day', 'figures.through_day') }} end as baseline_through,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from figures
{% for name in ['earned', 'run_rate'] %}
    left join sums as {{ name }}
        on
            figures.metric_key = {{ name }}.metric_key and figures.frame_key = {{ name }}.frame_key
            and figures.group_key = {{ name }}.group_key and {{ name }}.figure = '{{ name }}'
{% endfor %}
