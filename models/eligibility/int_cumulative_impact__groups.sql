-- The pooled cohort is a group too. Its key is 0, so it adds nothing to a cohort's key.
select
    cast(0 as {{ dbt.type_bigint() }}) as group_key,
    cast(null as {{ dbt.type_bigint() }}) as rollup_group_key,
    'overall' as grouped_by,
    '(all)' as group_name

{% for grouping in groupings() %}
    {% set rows %}(
        select {{ grouping.key }} as group_key, {{ grouping.value }} as spelling, is_eligible
        from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
        where is_attempt and {{ grouping.key }} is not null
    ) as results{% endset %}

    union all

    select
        group_key,
        {{ integer_key([text_literal(grouping.name)]) }} as rollup_group_key,
        {{ text_literal(grouping.name) }} as grouped_by,
        -- The roll-up has this name.
        case when lower(spelling) = '(all)' then '"(all)"' else spelling end as group_name
    from ({{ usual_spellings(rows, 'group_key') }}) as names
{% endfor %}
