{{ config(materialized='view') }}

{% set group_names = ref('cumulative_impact', 'int_cumulative_impact__groups') %}
{% set by_category = groupings() | selectattr('name', 'eq', 'category') | list %}

with results as (

    select
        *,
        lower(category) as category_name,
        category as spelling
    from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
    where is_attempt

),

-- The all-time headline rolls up the categories, if results are grouped by them.
routes as (

    select
        metric_key,
        group_key,
        metric,
        higher_is_better,
        all_time_key,
        {{ fit_key('cohorts', text_literal(setting('model')), 'true') }} as fit_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__cohorts') }} as cohorts
    where time_frame = 'all_time'

)

select
    results.row_key,
    results.result_key,
    results.metric_key,
    routes.all_time_key,
    routes.fit_key,
    routes.metric,
    results.lift_type,
    results.lift_type = 'relative' as is_relative,
    case when routes.higher_is_better then 1 else -1 end as direction,
    {% for name in [
        'experiment_id', 'variant', 'experiment_name', 'experiment_url', 'end_date', 'shipped', 'rolled_back_date',
        'ship_date', 'is_launch', 'is_target', 'change_id', 'experiment_key', 'diagnostic_status', 'coverage', 'planned_mde', 'lift', 'standard_error',
    ] %}
        results.{{ name }},
    {% endfor %}
    {% for grouping in groupings() %}
        results.{{ grouping.key }},
        {{ grouping.value }}.group_name as {{ grouping.value }},
    {% endfor %}
    {% for name in [
        'weight', 'corrected_lift', 'corrected_lower', 'corrected_upper', 'probability_of_improvement',
    ] + posterior_columns() %}
        fits.{{ name }},
    {% endfor %}
    deciding_metrics.metric as deciding_metric_name,
    coalesce({{ by_category[0].value ~ '.group_name' if by_category else 'categories.spelling' }}, '(none)') as category
from results
inner join routes
    on
        results.metric_key = routes.metric_key
        and routes.group_key = {{ 'coalesce(results.' ~ by_category[0].key ~ ', 0)' if by_category else 0 }}
left join {{ ref('cumulative_impact', 'int_cumulative_impact__result_fits') }} as fits
    on routes.fit_key = fits.fit_key and results.result_key = fits.result_key
left join {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }} as deciding_metrics
    on fits.deciding_metric = deciding_metrics.metric_key
{% if not by_category %}
    left join ({{ usual_spellings('results', 'category_name') }}) as categories
        on results.category_name = categories.category_name
{% endif %}
{% for grouping in groupings() %}
    left join {{ group_names }} as {{ grouping.value }}
        on results.{{ grouping.key }} = {{ grouping.value }}.group_key
{% endfor %}
where results.is_eligible
