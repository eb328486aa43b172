{{ config(materialized='view') }}

with measurements as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__measurements') }}

),

copies as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__extra_copies') }}

),

diagnostics as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__diagnostics') }}

),

false_arms as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__false_arms') }}

),

settings as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

),

joined as (

    select
        measurements.*,
        settings.as_of_date,
        copies.copy_reason,
        copies.copy_column,
        copies.copy_detail,
        false_arms.arm_reason,
        coalesce(one_metric.failure, every_metric.failure) as failure,
        case
            when 'fail' in (one_metric.worst_status, every_metric.worst_status) then 'fail'
            when 'warn' in (one_metric.worst_status, every_metric.worst_status) then 'warn'
            else coalesce(one_metric.worst_status, every_metric.worst_status)
        end as diagnostic_status
    from measurements
    cross join settings
    left join copies on measurements.row_key = copies.row_key
    left join false_arms on measurements.row_key = false_arms.row_key
    left join diagnostics as one_metric
        on
            measurements.experiment_id = one_metric.experiment_id
            and lower(measurements.metric) = one_metric.metric_name
    left join diagnostics as every_metric
        on measurements.experiment_id = every_metric.experiment_id and every_metric.metric_name is null

)

-- The first reason that applies is the one given. Normal ones come first, as they raise no warning.
select
    *,
    case
        when coalesce(experiment_id, metric) is null and lift is null and end_date is null then 'blank_row'
        when copy_reason in ('segment', 'superseded', 'duplicate') then copy_reason
        when is_control or arm_reason = 'control' then 'control'
        when end_date > as_of_date and copy_reason is null then 'unfinished'
        when end_date is null and shipped is null and coalesce(value_problem, '') not like 'invalid%' then 'unfinished'
        {% if not has_one_ledger() %}
            when not is_target then 'guardrail'
        {% endif %}
        when experiment_id is null then 'missing_experiment_id'
        when metric is null then 'missing_metric'
        when failure is not null then 'failed_diagnostic'
        when copy_reason is not null then copy_reason
        when arm_reason is not null then arm_reason
        when value_problem is not null then value_problem
        when end_date is null then 'missing_end_date'
        when shipped and rolled_back_date < ship_date then 'rolled_back_before_end'
    end as screen_reason
from joined
