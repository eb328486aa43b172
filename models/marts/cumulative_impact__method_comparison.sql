with totals as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__totals') }}
    where time_frame = 'all_time'

),

fits as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_figures') }}

),

-- A model that failed on a cohort leaves nulls, which must not pass for a smaller total.
sums as (

    select
        {% for name in model_names() %}
            case
                when count({{ name }}_lift) = count(*) then sum({{ to_additive(name ~ '_lift', 'is_relative') }})
            end as {{ name }}_local,
            case
                when count({{ name }}_lift) = count(*)
                    then sum({{ to_additive('coalesce(coverage, 0) * ' ~ name ~ '_lift', 'is_relative') }})
            end as {{ name }}_global,
        {% endfor %}
        total_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__counted_results') }}
    where rolled_back_date is null and total_key in (select totals.total_key from totals)
    group by total_key

),

{% set models = "('" ~ model_names() | join("'), ('") ~ "')" %}

comparisons as (

    select
        {{ cohort_columns('totals') }},
        models.model,
        totals.status,
        totals.is_headline,
        totals.naive_impact,
        global_totals.status as global_status,
        {% for column in ['local', 'global'] %}
            case
                when sums.total_key is null then 0
                {% for name in model_names() %}
                    when models.model = '{{ name }}' then sums.{{ name }}_{{ column }}
                {% endfor %}
            end as {{ column }}_sum,
        {% endfor %}
        {% for column in ['effect_mean', 'effect_sd'] %}
            case
                {% for name in model_names() %}
                    when models.model = '{{ name }}' then fits.{{ name }}_{{ column }}
                {% endfor %}
            end as {{ column }},
        {% endfor %}
        totals.lift_type = 'relative' as is_relative
    from totals
    inner join totals as global_totals on totals.total_key = global_totals.total_key
    cross join (values {{ models }}) as models (model)
    left join sums on totals.total_key = sums.total_key
    left join fits on totals.total_key = fits.cohort_key
    where totals.scope = 'local' and global_totals.scope = 'global'

)

select
    cohort_id || '-' || model as comparison_id,
    {{ cohort_columns('comparisons') }},
    model,
    status,
    is_headline,
    model = {{ text_literal(setting('model')) }} as is_selected,
    naive_impact,
    case when status = 'ok' then {{ from_additive('local_sum', 'is_relative') }} end as cumulative_impact,
    case when global_status = 'ok' then {{ from_additive('global_sum', 'is_relative') }} end as global_impact,
    effect_mean,
    effect_sd,
    {{ build_id() }} as build_id
from comparisons
