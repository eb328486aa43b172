-- Under `auto` this holds for every total, and under the other models for the all-time headline.
-- noqa: disable=LT02
{% call if_all_are_built() %}

    with contributions as (

        select * from {{ ref('cumulative_impact', 'cumulative_impact__contributions') }}

    ),

    {% set others = grouping_columns('cumulative_impact__contributions') if has_one_ledger() else [] %}

    parts as (

        {% for grouping in [{'name': '(all)'}, {'name': 'category', 'column': 'category'}] + others %}
            select
                metric,
                lift_type,
                end_date,
                {{ text_literal(grouping.name) }} as grouped_by,
                {{ quoted_name(grouping.column) if grouping.column else "'(all)'" }} as group_name,
                local_contribution,
                global_contribution
            from contributions
            {{ 'union all' if not loop.last }}
        {% endfor %}

    ),

    totals as (

        select
            *,
            case when group_name = '(all)' then '(all)' else grouped_by end as part_of
        from {{ ref('cumulative_impact', 'cumulative_impact__summary') }}
        where status = 'ok'{% if not has_one_ledger() %} and is_headline and time_frame = 'all_time'{% endif %}

    ),

    sums as (

        select
            totals.summary_id,
            sum(case when totals.scope = 'local' then parts.local_contribution else parts.global_contribution end) as added,
            sum(abs(parts.local_contribution)) as gross
        from totals
        inner join parts
            on
                totals.metric = parts.metric and totals.lift_type = parts.lift_type
                and totals.part_of = parts.grouped_by and totals.group_name = parts.group_name
                and parts.end_date between totals.time_frame_start and totals.time_frame_end
        group by totals.summary_id

    )

    select totals.summary_id
    from totals
    left join sums on totals.summary_id = sums.summary_id
    where not {{ adds_up_to('coalesce(sums.added, 0)', 'coalesce(sums.gross, 0)', 'totals.cumulative_impact') }}

{% endcall %}
