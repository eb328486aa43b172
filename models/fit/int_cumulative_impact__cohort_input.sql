with members as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    where is_eligible

),

cohorts as (

    select
        *,
        {{ fit_key('cohorts', text_literal(setting('model'))) }} as fit_key,
        experiments_targeted >= {{ contract().settings.min_experiments.least }} as has_targets,
        case when higher_is_better then 1 else -1 end as direction
    from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }} as cohorts
    where input_status = 'ok'

),

fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__result_fits') }}

),

shapes as (

    select
        {% for part in range(1, contract().distribution_parts + 1) %}
            {% for figure in ['weight', 'mean', 'sd'] %}
                min(shape_{{ figure }}_{{ part }}) as shape_{{ figure }}_{{ part }},
            {% endfor %}
        {% endfor %}
        fit_key
    from fits
    group by fit_key

),

results as (

    select
        members.cohort_key,
        -- Results that were only watched would dilute what is said of the real attempts.
        {% for name in ['members.standard_error', 'members.planned_mde', 'fits.prior_mean', 'fits.prior_sd'] %}
            case when members.is_target or not cohorts.has_targets then {{ name }} end as {{ name.split('.')[1] }},
        {% endfor %}
        fits.corrected_lift,
        case when members.shipped then abs(fits.corrected_lift) else 0 end as shipped_size,
        {% set is_relative = "cohorts.lift_type = 'relative'" %}
        cohorts.direction * {{ to_additive('fits.lift_forgone', is_relative) }} as gain_forgone,
        members.lift - fits.prior_mean as surprise,
        fits.prior_sd * fits.prior_sd + members.standard_error * members.standard_error as variance
    from members
    inner join cohorts on members.cohort_key = cohorts.cohort_key
    inner join fits on cohorts.fit_key = fits.fit_key and members.result_key = fits.result_key

),

statistics as (

    select
        cohort_key,
        count(*) as results,
        {{ median('standard_error') }} as typical_error,
        {{ median('planned_mde') }} as median_planned_mde,
        avg(prior_mean) as prior_mean,
        var_pop(prior_mean) as prior_mean_variance,
        sqrt(avg(prior_sd * prior_sd)) as prior_sd,
        1 / sqrt(sum(case when prior_sd is not null then 1 / nullif(variance, 0) end)) as effect_mean_se,
        sum(greatest(gain_forgone, 0)) as gain_forgone,
        sum(least(gain_forgone, 0)) as loss_forgone,
        max(shipped_size) as largest_launch,
        sum(shipped_size) as all_launches,
        sum(corrected_lift * corrected_lift) as sum_of_squares,
        avg(surprise * surprise / nullif(variance, 0)) as second_moment,
        avg(power(surprise * surprise / nullif(variance, 0), 2)) as fourth_moment
    from results
    group by cohort_key

)

select
    statistics.*,
    shapes.*,
    cohorts.higher_is_better,
    {{ "cohorts.lift_type = 'relative'" if has_one_ledger() else 'false' }} as is_log
from statistics
inner join cohorts on statistics.cohort_key = cohorts.cohort_key
inner join shapes on cohorts.fit_key = shapes.fit_key
