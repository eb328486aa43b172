{{ config(enabled=builds_marts('diagnostics')) }}

with fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_fits') }}

),

statistics as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_input') }}

),

cohorts as (

    select
        definitions.*,
        fits.effect_mean,
        statistics.effect_mean_se,
        definitions.lift_type = 'relative' as is_relative
    from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }} as definitions
    left join fits on definitions.cohort_key = fits.cohort_key
    left join statistics on definitions.cohort_key = statistics.cohort_key
    where not definitions.is_rollup

),

settings as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}

),

changes as (

    select
        cohorts.cohort_key,
        earlier.time_frame as previous_time_frame,
        cohorts.effect_mean - earlier.effect_mean as mean_change,
        settings.credible_z * sqrt(power(cohorts.effect_mean_se, 2) + power(earlier.effect_mean_se, 2)) as margin
    from cohorts
    cross join settings
    inner join cohorts as earlier
        on
            cohorts.metric_key = earlier.metric_key
            and cohorts.group_key = earlier.group_key
            and cohorts.time_frame_type = earlier.time_frame_type
            and cohorts.time_frame_start = earlier.time_frame_end + 1
    where cohorts.time_frame_type in ('quarter', 'half', 'year')

)

select
    {{ cohort_columns('cohorts') }},
    cohorts.status,
    case when cohorts.status = 'ok' then {{ text_literal(setting('model')) }} end as model,
    cohorts.higher_is_better,
    statistics.typical_error,
    statistics.median_planned_mde,
    case when cohorts.status = 'ok' then cohorts.observed_win_rate end as observed_win_rate,
    {% set bounds = ['', '_lower', '_upper'] %}
    {% for name in ['share_reaching_mde', 'wrong_sign_rate', 'real_power', 'real_power_2x', 'real_power_4x'] %}
        {% for bound in bounds %}
            fits.{{ name ~ bound }},
        {% endfor %}
    {% endfor %}
    {% for sample in ['', '_2x', '_4x'] %}
        {% for bound in bounds %}
            {% set gain = 'fits.gain_per_experiment' ~ sample ~ bound %}
            case
                when {{ gain }} is not null
                    then {{ from_additive('10 * ' ~ to_additive(gain, 'cohorts.is_relative'), 'cohorts.is_relative') }}
            end as gain_from_ten_more{{ sample ~ bound }},
        {% endfor %}
    {% endfor %}
    changes.previous_time_frame,
    changes.mean_change,
    changes.mean_change - changes.margin as mean_change_lower,
    changes.mean_change + changes.margin as mean_change_upper,
    (select build.build_id from {{ ref('cumulative_impact', 'int_cumulative_impact__build') }} as build) as build_id
from cohorts
left join fits on cohorts.cohort_key = fits.cohort_key
left join statistics on cohorts.cohort_key = statistics.cohort_key
left join changes on cohorts.cohort_key = changes.cohort_key
