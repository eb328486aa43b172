-- No input row vanishes, or is judged twice.
{% call if_all_are_built() %}

    with tallies as (

        select
            row_key,
            1 as tally
        from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}

        union all

        select
            row_key,
            -1 as tally
        from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
        where is_eligible or reason is not null

    )

    select row_key
    from tallies
    group by row_key
    having sum(tally) <> 0

{% endcall %}
