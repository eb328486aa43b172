{#
    The running total of each `total_key` and `scope`, a row a step.

    `counted` names a CTE with a row for each result in a total: `total_key`, `scope`, `source_key`
    (the cohort whose fit corrected it), `row_key`, `experiment_id`, `variant`, `end_date`,
    `rolled_back_date` (null unless it counts here), `is_relative`, `direction`, `exposure`,
    `lift`, `corrected_lift` and the posterior columns.
#}
{% macro running_totals(counted) %}
    {% set carried = 'total_key, scope, row_key, experiment_id, variant, step_date, step_sign, is_relative, direction' %}
    {% set in_order = 'order by step_date, step_sign desc, experiment_id' %}
    {% set so_far = 'rows between unbounded preceding and current row' %}

    with events as (

        select
            {{ counted }}.*,
            signs.step_sign,
            case when signs.step_sign = 1 then end_date else rolled_back_date end as step_date,
            {{ exposure_slope() }} as slope
        from {{ counted }}
        cross join (values (1), (-1)) as signs (step_sign)
        where signs.step_sign = 1 or rolled_back_date is not null

    ),

    {# A rollback takes back exactly the terms that shipping added. #}
    terms as (

        select
            {{ carried }},
            source_key,
            {% for name, term in exposed_posterior().items() %}
                step_sign * ({{ term }}) as {{ name }},
            {% endfor %}
            step_sign * {{ to_additive('exposure * lift', 'is_relative') }} as naive_term,
            step_sign * {{ to_additive('exposure * corrected_lift', 'is_relative') }} as corrected_term
        from events

    ),

    {# `loading_1` adds up within one fit before it is squared. Each step books the square's change. #}
    variances as (

        select
            {{ carried }},
            naive_term,
            corrected_term,
            posterior_centre,
            third_moment,
            loading_2,
            own_variance + loading_1 * (2 * (sum(loading_1) over one_fit) - loading_1) as added_variance
        from terms
        window one_fit as (partition by total_key, scope, source_key {{ in_order }} {{ so_far }})

    ),

    sums as (

        select
            {{ carried }},
            naive_term,
            corrected_term,
            row_number() over (partition by total_key, scope {{ in_order }}) as step,
            lead(step_sign) over (partition by total_key, scope {{ in_order }}) is null as is_last_step,
            sum(step_sign) over one_total as live_changes,
            sum(naive_term) over one_total as naive_sum,
            sum(corrected_term) over one_total as corrected_sum,
            sum(posterior_centre) over one_total as centre_sum,
            (sum(added_variance) over one_total) + power(sum(loading_2) over one_total, 2) as variance_sum,
            sum(third_moment) over one_total as third_moment
        from variances
        window one_total as (partition by total_key, scope {{ in_order }} {{ so_far }})

    ),

    {# With everything rolled back, a total is exactly 0, not what rounding leaves. #}
    moments as (

        select
            *,
            sign(live_changes) * naive_sum as naive_total,
            sign(live_changes) * corrected_sum as corrected_total,
            sign(live_changes) * centre_sum as centre,
            sign(live_changes) * sqrt(abs(variance_sum)) as sd
        from sums

    ),

    centred as (

        select *, {{ skewed_centre() }} as interval_centre from moments

    ),

    bounded as (

        select
            centred.*,
            {{ total_bound(-1) }} as lower_total,
            {{ total_bound(1) }} as upper_total,
            direction * interval_centre / nullif(sd, 0) as improvement_z
        from centred
        cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings

    )

    select
        total_key,
        scope,
        cast(step as bigint) as step,
        is_last_step,
        row_key,
        experiment_id,
        variant,
        step_date,
        step_sign = -1 as is_rollback,
        cast(live_changes as bigint) as live_changes,
        naive_term,
        corrected_term,
        {{ from_additive('naive_total', 'is_relative') }} as naive_impact,
        {{ from_additive('corrected_total', 'is_relative') }} as cumulative_impact,
        {{ from_additive('lower_total', 'is_relative') }} as impact_lower,
        {{ from_additive('upper_total', 'is_relative') }} as impact_upper,
        {{ normal_cdf('improvement_z') }} as probability_of_improvement
    from bounded
{% endmacro %}
