with members as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__members') }}
    where is_eligible

),

cohorts as (

    select
        *,
        {{ fit_key('cohorts', text_literal(setting('model'))) }} as fit_key,
        experiments_targeted >= {{ contract().settings.min_experiments.least }} as has_targets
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
        {% for scope, reach in [('local', '1'), ('global', 'members.coverage')] %}
            case
                when members.shipped and members.rolled_back_date is null and {{ reach }} is not null
                    then {{ to_additive(reach ~ ' * fits.corrected_lift', "cohorts.lift_type = 'relative'") }}
            end as {{ scope }}_term,
        {% endfor %}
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
        {% for scope in ['local', 'global'] %}
            max(abs({{ scope }}_term)) as {{ scope }}_largest,
            abs(sum({{ scope }}_term)) as {{ scope }}_net,
            sum(abs({{ scope }}_term)) as {{ scope }}_gross,
        {% endfor %}
        avg(surprise * surprise / nullif(variance, 0)) as second_moment,
        avg(power(surprise * surprise / nullif(variance, 0), 2)) as fourth_moment
    from results
    group by cohort_key

)

select
    statistics.*,
    shapes.*,
    cohorts.higher_is_better,
    case when cohorts.has_targets then cohorts.experiments_targeted else cohorts.experiments_eligible end
        as experiments,
    settings.credible_z,
    {{ "cohorts.lift_type = 'relative'" if has_one_ledger() else 'false' }} as is_log
from statistics
inner join cohorts on statistics.cohort_key = cohorts.cohort_key
inner join shapes on cohorts.fit_key = shapes.fit_key
cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
