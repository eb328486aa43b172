{#
    The running total of each `total_key` and `scope`, a row a step. Both arguments name CTEs.

    `launches` has a row for each `ledger_key`, `row_key` and `scope`, with `metric_key`,
    `experiment_id`, `variant`, `end_date`, `rolled_back_date` (null unless it counts here),
    `is_relative`, `direction`, `exposure`, `lift`, `corrected_lift`, the posterior columns, and the
    columns that the loadings add up within.

    `routes` has each `total_key` in which a `ledger_key` and `row_key` counts.
#}
{% macro running_totals(launches, routes, settings) %}
    {% set labels = [
        'row_key', 'experiment_id', 'variant', 'step_date', 'step_sign', 'is_relative', 'direction', 'lift', 'corrected_lift',
    ] %}
    {% set so_far = 'order by place rows between unbounded preceding and current row' %}
    {% set in_total = 'over (partition by total_key, is_local ' ~ so_far ~ ')' %}

    with events as (

        select
            {{ launches }}.*,
            signs.step_sign,
            case when signs.step_sign = 1 then end_date else rolled_back_date end as step_date,
            {{ exposure_slope() }} as slope
        from {{ launches }}
        cross join (select 1 as step_sign union all select -1 as step_sign) as signs
        where signs.step_sign = 1 or rolled_back_date is not null
        {{ computed_once() }}

    ),

    {# A rollback takes back exactly the terms that shipping added. #}
    terms as (

        select
            metric_key,
            ledger_key,
            scope,
            {{ labels | join(', ') }},
            row_number() over (
                partition by metric_key
                order by step_date, step_sign desc, {{ sortable('experiment_id') }}, ledger_key, scope, row_key
            ) as place,
            {% for level in loadings().values() if level %}
                {{ level }},
            {% endfor %}
            {% for name, term in exposed_posterior().items() %}
                step_sign * ({{ term }}) as {{ name }},
            {% endfor %}
            step_sign * {{ to_additive('exposure * lift', 'is_relative') }} as naive_term,
            step_sign * {{ to_additive('exposure * corrected_lift', 'is_relative') }} as corrected_term
        from events
        {{ computed_once() }}

    ),

    {# A launch counts in many totals, and windows sort all that they carry. So these carry little. #}
    routed as (

        select
            routes.total_key,
            terms.scope = 'local' as is_local,
            {% for name, level in loadings().items() if level %}
                terms.{{ name }},
                terms.{{ level }},
            {% endfor %}
            terms.metric_key,
            terms.place
        from {{ routes }} as routes
        inner join terms on routes.ledger_key = terms.ledger_key and routes.row_key = terms.row_key

    ),

    {# A loading adds up within its level before it is squared. Each step books the square's change. #}
    variances as (

        select
            total_key,
            is_local,
            metric_key,
            place,
            {% for name, level in loadings().items() if level %}
                {{ name }} * (
                    2 * sum({{ name }}) over (partition by total_key, is_local, {{ level }} {{ so_far }}) - {{ name }}
                ) {{ '+' if not loop.last }}
            {% endfor %} as added_variance
        from routed

    ),

    running as (

        select
            total_key,
            metric_key,
            place,
            row_number() over (partition by total_key, is_local order by place) as step,
            lead(place) over (partition by total_key, is_local order by place) is null as is_last_step,
            cast(sum(step_sign) {{ in_total }} as {{ dbt.type_bigint() }}) as live_changes,
            sum(naive_term) {{ in_total }} as naive_sum,
            sum(corrected_term) {{ in_total }} as corrected_sum,
            sum(posterior_mean) {{ in_total }} as centre_sum,
            sum(own_variance + added_variance) {{ in_total }}
            {% for name, level in loadings().items() if not level %}
                + power(sum({{ name }}) {{ in_total }}, 2)
            {% endfor %} as variance_sum,
            sum(own_third_moment) {{ in_total }} + power(sum(skew_loading) {{ in_total }}, 3) as third_moment
        from variances
        inner join terms using (metric_key, place)

    ),

    sums as (

        select
            running.*,
            {% for name in labels + ['naive_term', 'corrected_term'] %}
                terms.{{ name }},
            {% endfor %}
            terms.scope
        from running
        inner join terms on running.metric_key = terms.metric_key and running.place = terms.place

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
        {{ computed_once() }}

    ),

    skews as (

        select *, {{ skew_term() }} as skew_term from moments {{ computed_once() }}

    ),

    bounded as (

        select
            skews.*,
            {{ total_bound(-1) }} as lower_total,
            {{ total_bound(1) }} as upper_total,
            direction * {{ positive_z() }} as improvement_z
        from skews
        cross join {{ settings }} as settings
        {{ computed_once() }}

    )

    select
        total_key,
        scope,
        cast(step as {{ dbt.type_bigint() }}) as step,
        is_last_step,
        row_key,
        experiment_id,
        variant,
        step_date,
        step_sign = -1 as is_rollback,
        live_changes,
        lift,
        corrected_lift,
        naive_term,
        corrected_term,
        {{ from_additive('naive_total', 'is_relative') }} as naive_impact,
        {{ from_additive('corrected_total', 'is_relative') }} as cumulative_impact,
        {{ from_additive('lower_total', 'is_relative') }} as impact_lower,
        {{ from_additive('upper_total', 'is_relative') }} as impact_upper,
        {{ normal_cdf('improvement_z') }} as probability_of_improvement
    from bounded
{% endmacro %}
