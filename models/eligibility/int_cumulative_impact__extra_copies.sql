{% set loose_id %}
    lower(left(experiment_id, length(experiment_id) - case when experiment_id like '%.0' then 2 else 0 end))
{% endset %}

with results as (

    select
        measurements.*,
        copies.telling_column,
        copies.telling_value,
        copies.row_key is not null as is_repeated,
        coalesce(copies.standing, 'current') as standing
    from {{ ref('cumulative_impact', 'int_cumulative_impact__measurements') }} as measurements
    left join {{ ref('cumulative_impact', 'int_cumulative_impact__copies') }} as copies
        on measurements.row_key = copies.row_key

),

spellings as (

    select
        experiment_id,
        {{ loose_id }} as loose_id,
        count(*) over (partition by {{ loose_id }}) as spellings
    from (select distinct experiment_id from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}) as ids

),

-- `e1` and `E1`, or `1` and `1.0`, are one result if they also share a date and a lift.
matches as (

    select
        results.result_key,
        min(results.result_key) over (
            partition by
                results.metric_key, spellings.loose_id, lower(results.variant), results.end_date,
                {{ as_text('results.lift') }}
        ) as copy_key
    from results
    inner join spellings on results.experiment_id = spellings.experiment_id
    where spellings.spellings > 1 and results.standing = 'current' and results.metric is not null

),

twins as (

    select
        result_key,
        min(copy_key) as copy_key
    from matches
    group by result_key

),

copies as (

    select
        results.*,
        coalesce(twins.copy_key, results.result_key) as copy_key
    from results
    left join twins on results.result_key = twins.result_key
    where results.is_repeated or twins.copy_key is not null

),

-- Copies that differ in none of these, which are all that reaches a number, are one version.
{% set compared = {'segment': 'segment'} %}
{% for name in [
    'lift', 'standard_error', 'shipped', 'end_date', 'ship_date', 'rolled_back_date', 'coverage', 'is_control',
    'is_target', 'change_id',
] %}
    {% do compared.update({name: name}) %}
{% endfor %}
{% for grouping in groupings() %}
    {% do compared.update({grouping.value: grouping.name}) %}
{% endfor %}
{% do compared.update({'value_problem': 'fault'}) %}
{% set any_differs = compared | join('_differs or ') ~ '_differs' %}
{% set among_copies = 'over (partition by copy_key, standing)' %}

versions as (

    select
        *,
        {% for name in compared %}
            {% set value = 'coalesce(lower(' ~ as_text(name) ~ "), '')" %}
            min({{ value }}) {{ among_copies }} <> max({{ value }}) {{ among_copies }} as {{ name }}_differs,
        {% endfor %}
        row_number() over (
            partition by copy_key, standing
            order by
                {% for grouping in groupings() %}
                    {{ sortable(grouping.value) }},
                {% endfor %}
                length(experiment_id), {{ sortable('experiment_id') }},
                experiment_name nulls last, experiment_url nulls last,
                planned_mde nulls last, higher_is_better nulls last, control_share nulls last,
                unreadable_coverage nulls last, category nulls last, variant, metric, source_row
        ) as copy_number
    from copies

),

verdicts as (

    select
        *,
        case
            when standing <> 'current' then standing
            when {{ any_differs }} then 'conflicting_copies'
            when copy_number > 1 then 'duplicate'
        end as copy_reason
    from versions

)

{% set differences = [] %}
{% for name, title in compared.items() %}
    {% do differences.append(
        'case when ' ~ name ~ '_differs then ' ~ text_literal(title ~ ' ') ~ ' || coalesce(' ~ as_text(name) ~ ", 'blank') end"
    ) %}
{% endfor %}

select
    row_key,
    copy_reason,
    case
        when copy_reason <> 'conflicting_copies' then null
        when telling_column is not null then telling_column
        {% for name in compared if name != 'value_problem' %}
            when {{ name }}_differs then '{{ name }}'
        {% endfor %}
    end as copy_column,
    case
        when copy_reason = 'segment' then segment
        when copy_reason = 'superseded' then left(coalesce({{ as_text('updated_at') }}, {{ as_text('end_date') }}), 19)
        when copy_reason = 'conflicting_copies' then {{ joined(', ', differences + ["nullif(telling_value, '')"]) }}
    end as copy_detail
from verdicts
where copy_reason is not null
