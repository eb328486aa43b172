{{ config(
    pre_hook="{{ cumulative_impact.limit_memory(ref('cumulative_impact', 'stg_cumulative_impact__results')) }}",
    post_hook='{{ cumulative_impact.check_limits(this) }}'
) }}

with input_columns as (

    select * from {{ ref('cumulative_impact', 'stg_cumulative_impact__result_columns') }}

),

reruns as (

    {{ pooled_reruns(ref('cumulative_impact', 'int_cumulative_impact__screened')) }}

),

screened as (

    select
        given.*,
        coalesce(given.screen_reason, case when reruns.pooled_into is not null then 'pooled' end) as row_reason,
        reruns.pooled_into,
        coalesce(reruns.arm, lower(given.variant)) as arm,
        {% for name in ['lift', 'standard_error', 'shipped', 'is_target'] %}
            coalesce(reruns.{{ name }}, given.{{ name }}) as pooled_{{ name }},
        {% endfor %}
        -- A change counts as one experiment, however often it was run.
        case
            when given.experiment_id is null then null
            when given.change_id is null then given.experiment_key
            else {{ integer_key(["'change'", 'given.change_id']) }}
        end as change_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__screened') }} as given
    left join reruns on given.row_key = reruns.row_key

),

-- Only one variant can be live, and the input does not say which of these it is.
shipped_together as (

    select
        metric_key,
        change_key
    from screened
    where row_reason is null and pooled_shipped
    group by metric_key, change_key
    having count(*) > 1

),

judged as (

    select
        screened.*,
        coalesce(
            screened.row_reason,
            case
                when screened.pooled_shipped and shipped_together.metric_key is not null then 'several_variants_shipped'
            end
        ) as fit_reason,
        case
            when
                screened.unreadable_coverage is not null
                or screened.coverage not between 0 and 1.5
                or (screened.lift_type = 'relative' and screened.coverage * screened.pooled_lift <= -1)
                then 'invalid_coverage'
            when screened.coverage is null then 'missing_coverage'
        end as coverage_reason
    from screened
    left join shipped_together
        on
            screened.metric_key = shipped_together.metric_key
            and screened.change_key = shipped_together.change_key

),

{% set not_attempts = "'blank_row', 'segment', 'superseded', 'duplicate', 'pooled', 'control', 'unfinished'" %}
{% set normal_reasons = not_attempts ~ ", 'guardrail', 'failed_diagnostic'" %}

-- A result that did not ship is in no total, so it needs no coverage.
reasons as (

    select
        *,
        coalesce(
            fit_reason,
            case when pooled_shipped or coverage_reason = 'invalid_coverage' then coverage_reason end
        ) as reason
    from judged

),

faults as (

    select
        *,
        metric is not null and coalesce(fit_reason not in ({{ normal_reasons }}), false) as is_lost,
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
    change_key as experiment_key,
    experiment_id,
    change_id,
    variant,
    arm,
    metric,
    lift_type,
    {% for grouping in groupings() %}
        {{ grouping.value }},
        {{ grouping.key }},
    {% endfor %}
    end_date,
    ship_date,
    case when pooled_shipped and rolled_back_date <= as_of_date then rolled_back_date end as rolled_back_date,
    pooled_shipped as shipped,
    coalesce(pooled_shipped and coalesce(ship_date <= as_of_date, true), false) as is_launch,
    pooled_is_target as is_target,
    higher_is_better,
    pooled_lift as lift,
    pooled_standard_error as standard_error,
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
    coalesce(reason not in ({{ normal_reasons }}, 'missing_coverage'), false) as is_bad_row,
    is_lost,
    -- A decision that cannot be read may well be a launch.
    case
        when is_lost and (shipped or has_unreadable_decision)
            then coalesce(change_key, row_key)
    end as lost_launch_key,
    reason,
    column_name,
    mend,
    case
        when reason = copy_reason then copy_detail
        when reason = value_problem then value_problem_detail
        when reason = 'pooled' then pooled_into
        when reason = 'failed_diagnostic' then failure
        when reason = 'unfinished' then cast(end_date as {{ dbt.type_string() }})
        when reason = 'rolled_back_before_end' then cast(rolled_back_date as {{ dbt.type_string() }})
        when reason in ('several_variants_shipped', 'mirrored_pair') then variant
        when reason = 'invalid_coverage' then coalesce(unreadable_coverage, cast(coverage as {{ dbt.type_string() }}))
    end as detail
from explained
