-- The last step of each timeline is its total.
-- noqa: disable=LT02
{% call if_all_are_built() %}

    {% set figures = ['naive_impact', 'cumulative_impact', 'impact_lower', 'impact_upper'] %}

    with timeline as (

        select * from {{ ref('cumulative_impact', 'cumulative_impact__timeline') }}

    ),

    lengths as (

        select
            summary_id,
            count(*) as steps
        from timeline
        group by summary_id

    ),

    endings as (

        select timeline.*
        from timeline
        inner join lengths on timeline.summary_id = lengths.summary_id and timeline.step = lengths.steps

    ),

    summary as (

        select * from {{ ref('cumulative_impact', 'cumulative_impact__summary') }}
        where status = 'ok' and experiments_shipped > 0

    )

    select coalesce(summary.summary_id, endings.summary_id) as summary_id
    from summary
    full outer join endings on summary.summary_id = endings.summary_id
    where
        endings.step <> summary.experiments_shipped + summary.experiments_rolled_back
        {% for figure in figures %}
            or summary.{{ figure }} is distinct from endings.{{ figure }}
        {% endfor %}

{% endcall %}
