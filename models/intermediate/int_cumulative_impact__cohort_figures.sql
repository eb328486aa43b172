with firsts as (

    select
        cohort_key,
        {{ first_item('cohort_figures') }} as figures
    from {{ ref('cumulative_impact', 'int_cumulative_impact__fits') }}
    where cohort_figures is not null

)

select
    cohort_key,
    figures.*
from firsts
