{{ config(enabled=has_input('holdouts'), materialized='view') }}

with versions as (

    select
        *,
        dense_rank() over (partition by holdout_key order by start_date, end_date, lift, standard_error) as version
    from {{ ref('cumulative_impact', 'stg_cumulative_impact__holdouts') }}

),

holdouts as (

    select
        holdout_key,
        metric_key,
        {% for name in ['holdout_id', 'metric', 'lift_type', 'unreadable_column', 'unreadable_value'] %}
            min({{ name }}) as {{ name }},
        {% endfor %}
        {% for name in ['start_date', 'end_date', 'lift', 'standard_error'] %}
            case when max(version) = 1 then min({{ name }}) end as {{ name }},
        {% endfor %}
        max(version) > 1 as has_conflict
    from versions
    group by holdout_key, metric_key

),

programmes as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }}
    where cohort_key = all_time_key

),

metric_names as (

    select distinct lower(metric) as metric_name from programmes

)

select
    holdouts.holdout_key,
    holdouts.metric_key,
    holdouts.holdout_id,
    coalesce(programmes.metric, holdouts.metric) as metric,
    holdouts.lift_type,
    holdouts.start_date,
    holdouts.end_date,
    holdouts.lift,
    holdouts.standard_error,
    holdouts.unreadable_value as detail,
    case
        when holdouts.holdout_id is null then 'missing_holdout_id'
        when holdouts.has_conflict then 'conflicting_copies'
        when holdouts.unreadable_column is not null then 'invalid_' || holdouts.unreadable_column
        when metric_names.metric_name is null then 'unknown_metric'
        when programmes.metric_key is null then 'no_results_of_this_lift_type'
        when holdouts.start_date is null or holdouts.end_date is null then 'missing_date'
        when holdouts.start_date > holdouts.end_date then 'dates_reversed'
        when holdouts.end_date > programmes.time_frame_end then 'unfinished'
        when holdouts.lift is null then 'missing_lift'
        when holdouts.lift_type = 'relative' and holdouts.lift <= -1 then 'impossible_relative_lift'
        when coalesce(holdouts.standard_error, 0) <= 0 then 'no_usable_standard_error'
        else 'ok'
    end as status
from holdouts
left join programmes on holdouts.metric_key = programmes.metric_key
left join metric_names on lower(holdouts.metric) = metric_names.metric_name
