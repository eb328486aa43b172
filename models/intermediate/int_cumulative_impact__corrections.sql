{{ config(materialized='view') }}

select
    cohort_key,
    result_key,
    corrected_lift,
    weight,
    corrected_lower,
    corrected_upper,
    probability_of_improvement,
    {% for name in posterior_columns() %}
        {{ name }},
    {% endfor %}
    {% for name in model_names() %}
        {{ name }}_lift,
    {% endfor %}
    raw_rank,
    corrected_rank
from {{ ref('cumulative_impact', 'int_cumulative_impact__fits') }}
where result_key is not null
