{{ config(materialized='view') }}

with members as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    where is_eligible and frame_key = {{ all_time_frame_key() }}

),

cohorts as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }}
    where input_status = 'ok'

)

select
    members.cohort_key as fit_key,
    members.cohort_key = cohorts.all_time_key as is_pooled,
    {{ fit_columns('members', 'cohorts') }}
from members
inner join cohorts on members.cohort_key = cohorts.cohort_key
