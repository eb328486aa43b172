-- Each launch is a row that the input marks as shipped.
{% call if_all_are_built() %}

    with counted as (

        select distinct row_key from {{ ref('cumulative_impact', 'int_cumulative_impact__launches') }}

    )

    select counted.row_key
    from counted
    left join {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }} as given on counted.row_key = given.row_key
    left join {{ ref('cumulative_impact', 'int_cumulative_impact__results') }} as results
        on counted.row_key = results.row_key
    where not coalesce(given.shipped and not given.is_control and results.is_eligible, false)

{% endcall %}
