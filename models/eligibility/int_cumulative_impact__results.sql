{{ config(post_hook='{{ cumulative_impact.check_limits(this) }}') }}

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

input_columns as (

    select * from {{ ref('cumulative_impact', 'stg_cumulative_impact__result_columns') }}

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

),

-- The first reason that applies is the one given. Normal ones come first, as they raise no warning.
screened as (

    select
        *,
        case
            when coalesce(experiment_id, metric) is null and lift is null and end_date is null then 'blank_row'
            when copy_reason in ('segment', 'superseded', 'duplicate') then copy_reason
            when is_control or arm_reason = 'control' then 'control'
            when not is_target then 'guardrail'
            when end_date > as_of_date and copy_reason is null then 'unfinished'
            when end_date is null and shipped is null and coalesce(value_problem, '') not like 'invalid%'
                then 'unfinished'
            when experiment_id is null then 'missing_experiment_id'
            when metric is null then 'missing_metric'
            when failure is not null then 'failed_diagnostic'
            when copy_reason is not null then copy_reason
            when arm_reason is not null then arm_reason
            when value_problem is not null then value_problem
            when end_date is null then 'missing_end_date'
            when shipped and rolled_back_date < end_date then 'rolled_back_before_end'
        end as row_reason
    from joined

),

-- Only one variant can be live, and the input does not say which of these it is.
shipped_together as (

    select
        metric_key,
        experiment_key
    from screened
    where row_reason is null and shipped
    group by metric_key, experiment_key
    having count(*) > 1

),

judged as (

    select
        screened.*,
        coalesce(
            screened.row_reason,
            case
                when screened.shipped and shipped_together.metric_key is not null then 'several_variants_shipped'
            end
        ) as fit_reason,
        case
            when
                screened.unreadable_coverage is not null
                or screened.coverage not between 0 and 1.5
                or (screened.lift_type = 'relative' and screened.coverage * screened.lift <= -1)
                then 'invalid_coverage'
            when screened.coverage is null then 'missing_coverage'
        end as coverage_reason
    from screened
    left join shipped_together
        on
            screened.metric_key = shipped_together.metric_key
            and screened.experiment_key = shipped_together.experiment_key

),

{% set not_attempts = "'blank_row', 'segment', 'superseded', 'duplicate', 'control', 'guardrail', 'unfinished'" %}

-- A result that did not ship is in no total, so it needs no coverage.
reasons as (

    select
        *,
        coalesce(
            fit_reason,
            case when shipped or coverage_reason = 'invalid_coverage' then coverage_reason end
        ) as reason
    from judged

),

faults as (

    select
        *,
        metric is not null and coalesce(fit_reason not in ({{ not_attempts }}, 'failed_diagnostic'), false) as is_lost,
        case
            when reason is null then null
            when reason = copy_reason then copy_column
            when reason = value_problem and value_problem_column is not null then value_problem_column
            {% for reason, (column, _) in row_mends().items() if column %}
                when reason = '{{ reason }}' then '{{ column }}'
            {% endfor %}
        end as fault_column
    from reasons

),

explained as (

    select
        faults.*,
        input_columns.column_name,
        case
            when faults.reason is null then null
            {% for reason, (_, mend) in row_mends().items() %}
                when faults.reason = '{{ reason }}' then {{ text_literal(mend) }}
            {% endfor %}
            else input_columns.accepted
        end as mend
    from faults
    left join input_columns on faults.fault_column = input_columns.our_name

)

select
    row_key,
    source_row,
    result_key,
    metric_key,
    case when experiment_id is not null then experiment_key end as experiment_key,
    experiment_id,
    variant,
    metric,
    lift_type,
    {% for grouping in groupings() %}
        {{ grouping.value }},
        {{ grouping.key }},
    {% endfor %}
    end_date,
    case when shipped and rolled_back_date <= as_of_date then rolled_back_date end as rolled_back_date,
    shipped,
    higher_is_better,
    lift,
    standard_error,
    control_share,
    has_known_unit,
    has_unitless_error,
    disagreeing_source,
    case when coverage_reason is null then coverage end as coverage,
    planned_mde,
    diagnostic_status,
    category,
    experiment_name,
    experiment_url,
    fit_reason is null as is_eligible,
    metric is not null and coalesce(fit_reason not in ({{ not_attempts }}), true) as is_attempt,
    coalesce(reason not in ({{ not_attempts }}, 'failed_diagnostic', 'missing_coverage'), false) as is_bad_row,
    is_lost,
    -- A decision that cannot be read may well be a launch.
    case
        when is_lost and (shipped or has_unreadable_decision)
            then case when experiment_id is null then row_key else experiment_key end
    end as lost_launch_key,
    reason,
    column_name,
    mend,
    case
        when reason = copy_reason then copy_detail
        when reason = value_problem then value_problem_detail
        when reason = 'failed_diagnostic' then failure
        when reason = 'unfinished' then cast(end_date as string)
        when reason = 'rolled_back_before_end' then cast(rolled_back_date as string)
        when reason in ('several_variants_shipped', 'mirrored_pair') then variant
        when reason = 'invalid_coverage' then coalesce(unreadable_coverage, cast(coverage as string))
    end as detail
from explained
