{{ config(materialized='view') }}

with members as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}

),

cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }}

)

select
    members.cohort_key,
    members.result_key,
    members.experiment_key,
    members.lift,
    members.standard_error,
    members.control_share,
    members.planned_mde,
    cohorts.higher_is_better,
    coalesce(members.shipped, false) as shipped,
    coalesce(not members.shipped, false) as declined,
    cohorts.lift_type = 'relative' as is_relative,
    cohorts.time_frame_type = 'all_time' as compare_models
from members
inner join cohorts on members.cohort_key = cohorts.cohort_key
where members.is_eligible and cohorts.input_status = 'ok'
