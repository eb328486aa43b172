{{ config(pre_hook='{{ cumulative_impact.write_in_small_batches() }}') }}

-- The settings are checked first.
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

-- A view could number the rows differently each time that it is read.
{% if execute and config.get('materialized') != 'table' %}
    {{ stop('cumulative_impact must build its models as it sets them. In dbt_project.yml, move '
        ~ '`+materialized` under the name of your own project.') }}
{% endif %}

{% set controls = '(?i)(^|[(])(control|ctrl|baseline|hold[-_ ]?(out|back))[-_ ]?(group|arm|[0-9]+)?( ?[(].*|[)])?$' %}

with given as (

    {{ read_input('results', numbered_by=['metric', 'end_date']) }}

),

results as (

    select
        row_key,
        cast(source_row as {{ dbt.type_bigint() }}) as source_row,
        experiment_id,
        coalesce(variant, 'treatment') as variant,
        metric,
        coalesce(lift_type, 'relative') as lift_type,
        case when lower(segment) not in ('all', 'overall', 'total', 'all users') then segment end as segment,
        {% for grouping in groupings() %}
            {{ grouping.value }},
        {% endfor %}
        change_id,
        end_date,
        coalesce(ship_date, end_date) as ship_date,
        rolled_back_date,
        updated_at,
        shipped,
        coalesce(is_control or {{ matches('variant', controls) }}, false) as is_control,
        coalesce(is_target, not is_guardrail, true) as is_target,
        coalesce(higher_is_better, not lower_is_better) as higher_is_better,
        lift,
        lift_has_percent_sign,
        standard_error,
        z_score,
        ci_lower,
        ci_upper,
        coalesce(lower(unreadable_ci_lower) in ('-inf', '-infinity'), false) as has_no_lower_bound,
        coalesce(lower(unreadable_ci_upper) in ('inf', '+inf', 'infinity', '+infinity'), false) as has_no_upper_bound,
        margin_of_error,
        p_value,
        -- Nobody asks for under 50%, so 0.05 is an alpha.
        case
            when confidence_level >= 50 then confidence_level / 100
            when confidence_level > 1 then 1 - confidence_level / 100
            when confidence_level < 0.5 then 1 - confidence_level
            when unreadable_confidence_level is null then coalesce(confidence_level, 0.95)
        end as confidence_level,
        {% for name in arm_columns() %}
            {{ name }},
        {% endfor %}
        coverage,
        abs(nullif(planned_mde, 0)) as planned_mde,
        diagnostic_status,
        category,
        experiment_name,
        experiment_url,
        unused_text,
        {{ first_unreadable([
            'lift_type', 'is_control', 'is_target', 'is_guardrail', 'end_date', 'shipped', 'higher_is_better',
            'lower_is_better', 'ship_date', 'rolled_back_date', 'lift',
        ]) }},
        {{ first_unreadable(
            ['standard_error', 'z_score'] + arm_columns()
            + ['ci_lower', 'ci_upper', 'margin_of_error', 'confidence_level', 'p_value'],
            'unreadable_uncertainty'
        ) }},
        unreadable_shipped is not null as has_unreadable_decision,
        unreadable_coverage,
        unreadable_updated_at
    from given

)

select
    *,
    {% for grouping in groupings() %}
        case
            when {{ grouping.value }} is not null
                then {{ integer_key([text_literal(grouping.name), 'lower(' ~ grouping.value ~ ')']) }}
        end as {{ grouping.key }},
    {% endfor %}
    {{ integer_key(['lower(metric)', 'lift_type']) }} as metric_key,
    {{ integer_key(['experiment_id']) }} as experiment_key,
    {{ integer_key(['lower(metric)', 'lift_type', 'experiment_id', 'lower(variant)']) }} as result_key
from results
