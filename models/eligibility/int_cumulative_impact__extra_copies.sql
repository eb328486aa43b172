with repeated as (

    select result_key
    from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}
    where experiment_id is not null and metric is not null
    group by result_key
    having count(*) > 1

),

copies as (

    select
        measurements.*,
        superseded.row_key is null as is_latest
    from {{ ref('cumulative_impact', 'int_cumulative_impact__measurements') }} as measurements
    inner join repeated on measurements.result_key = repeated.result_key
    left join {{ ref('cumulative_impact', 'int_cumulative_impact__superseded') }} as superseded
        on measurements.row_key = superseded.row_key

),

-- Copies that differ in nothing that reaches a number are one version.
versions as (

    select
        row_key,
        result_key,
        is_latest,
        updated_at,
        lift,
        dense_rank() over (
            partition by result_key, is_latest
            order by
                {% for grouping in groupings() %}
                    {{ grouping.key }},
                {% endfor %}
                lift, standard_error, shipped, end_date, rolled_back_date, coverage, is_control, is_target,
                value_problem
        ) as version,
        row_number() over (
            partition by result_key, is_latest
            order by
                {% for grouping in groupings() %}
                    {{ grouping.value }},
                {% endfor %}
                experiment_name nulls last, experiment_url nulls last, planned_mde nulls last,
                higher_is_better nulls last, control_share nulls last, unreadable_coverage nulls last,
                category nulls last, variant, metric
        ) as copy_number
    from copies

),

verdicts as (

    select
        row_key,
        updated_at,
        lift,
        case
            when not is_latest then 'superseded'
            when max(version) over (partition by result_key, is_latest) > 1 then 'conflicting_copies'
            when copy_number > 1 then 'duplicate'
        end as copy_reason
    from versions

)

select
    row_key,
    copy_reason,
    case
        when copy_reason = 'superseded' then substr(cast(updated_at as string), 1, 19)
        when copy_reason = 'conflicting_copies' then cast(lift as string)
    end as copy_detail
from verdicts
where copy_reason is not null
