-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__groups') }}
{{ config(pre_hook="{{ cumulative_impact.add_groupings_to_contract() }}") }}

with headlines as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__totals') }}
    where is_headline and time_frame = 'all_time' and scope = 'local'

),

steps as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__steps') }}

),

results as (

    select
        *,
        lower(category) as category_name,
        category as spelling
    from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
    where is_attempt

),

categories as (

    {{ usual_spellings('results', 'category_name') }}

),

terms as (

    select
        steps.row_key,
        steps.is_rollback,
        steps.step_date,
        headlines.metric,
        {% for scope in ['local', 'global'] %}
            max(steps.corrected_term) filter (where steps.scope = '{{ scope }}') as {{ scope }}_contribution,
            max(steps.naive_term) filter (where steps.scope = '{{ scope }}') as naive_{{ scope }}_contribution,
        {% endfor %}
        case when steps.is_rollback then 'rolled_back' else 'shipped' end as event
    from steps
    inner join headlines on steps.total_key = headlines.total_key
    group by steps.row_key, steps.is_rollback, steps.step_date, headlines.metric

)

select
    {{ text_key('results.result_key') }} || '-' || terms.event as contribution_id,
    terms.metric,
    results.lift_type,
    results.experiment_id,
    results.variant,
    results.experiment_name,
    terms.event,
    terms.step_date as date,
    coalesce(categories.spelling, '(none)') as category,
    {% for grouping in contribution_groupings() %}
        names_{{ loop.index }}.group_name as {{ quoted_name(grouping.column) }},
    {% endfor %}
    terms.local_contribution,
    terms.global_contribution,
    terms.naive_local_contribution,
    terms.naive_global_contribution,
    {{ build_id() }} as build_id
from terms
inner join results on terms.row_key = results.row_key
left join categories on results.category_name = categories.category_name
{% for grouping in contribution_groupings() %}
    left join {{ ref('cumulative_impact', 'int_cumulative_impact__groups') }} as names_{{ loop.index }}
        on results.{{ grouping.key }} = names_{{ loop.index }}.group_key
{% endfor %}
