-- Each input row is in `experiments`, or in `exclusions` as left out of the fit.
{% call if_all_are_built() %}

    with counts as (

        select
            (select count(*) from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}) as given,
            (select count(*) from {{ ref('cumulative_impact', 'cumulative_impact__experiments') }}) as eligible,
            (
                select count(*) from {{ ref('cumulative_impact', 'cumulative_impact__exclusions') }}
                where excluded_from = 'fit'
            ) as excluded

    )

    select * from counts
    where given <> eligible + excluded

{% endcall %}
