with passed_over as (

    select row_key from {{ ref('cumulative_impact', 'int_cumulative_impact__copies') }}
    where standing <> 'current'

),

-- Every arm's status counts, the control's too.
checks as (

    select
        results.experiment_id,
        lower(results.metric) as metric_name,
        cast(null as {{ dbt.type_string() }}) as check_name,
        results.diagnostic_status as status
    from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }} as results
    left join passed_over on results.row_key = passed_over.row_key
    where results.metric is not null and passed_over.row_key is null

    union all

    select
        experiment_id,
        lower(metric) as metric_name,
        check_name,
        status
    from {{ ref('cumulative_impact', 'stg_cumulative_impact__diagnostics') }}

),

graded as (

    select
        *,
        case
            {% for grade, words in contract().plain.status.items() %}
                when lower(status) in {{ text_list(words) }} then '{{ grade }}'
            {% endfor %}
            else 'unknown'
        end as grade
    from checks
    where status is not null

)

select
    experiment_id,
    metric_name,
    case
        when {{ dbt.bool_or("grade = 'fail'") }} then 'fail'
        when {{ dbt.bool_or("grade in ('warn', 'unknown')") }} then 'warn'
        else 'pass'
    end as worst_status,
    min(case when grade = 'fail' then {{ sortable(joined(': ', ['check_name', 'status'])) }} end) as failure,
    min(case when grade = 'unknown' then status end) as unknown_status
from graded
group by experiment_id, metric_name
