-- The settings are checked first.
-- depends_on: {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

-- A view could number the rows differently each time that it is read.
{% if execute and config.get('materialized') != 'table' %}
    {{ stop('cumulative_impact must build its models as it sets them. In dbt_project.yml, move '
        ~ '`+materialized` under the name of your own project.') }}
{% endif %}

with given as (

    {{ read_input('results') }}

),

results as (

    select
        experiment_id,
        coalesce(variant, 'treatment') as variant,
        metric,
        coalesce(lift_type, 'relative') as lift_type,
        {% for grouping in groupings() %}
            {{ grouping.value }},
        {% endfor %}
        end_date,
        rolled_back_date,
        updated_at,
        shipped,
        coalesce(is_control or lower(variant) = 'control', false) as is_control,
        coalesce(is_target, true) as is_target,
        higher_is_better,
        lift,
        standard_error,
        z_score,
        ci_lower,
        ci_upper,
        p_value,
        case
            when confidence_level >= 50 then confidence_level / 100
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
        {{ first_unreadable([
            'lift_type', 'is_control', 'is_target', 'end_date', 'shipped', 'higher_is_better',
            'rolled_back_date', 'lift',
        ]) }},
        coalesce(
            unreadable_standard_error,
            unreadable_z_score,
            {% for name in arm_columns() %}
                unreadable_{{ name }},
            {% endfor %}
            unreadable_ci_lower,
            unreadable_ci_upper,
            unreadable_confidence_level,
            unreadable_p_value
        ) as unreadable_uncertainty,
        unreadable_coverage,
        unreadable_updated_at
    from given

),

keyed as (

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

)

select
    {{ row_identity('metric_key, end_date') }} as row_key,
    *
from keyed
