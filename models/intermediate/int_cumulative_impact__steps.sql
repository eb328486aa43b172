with counted as (

    select
        results.*,
        scopes.scope,
        case when scopes.scope = 'local' then 1 else results.coverage end as exposure
    from {{ ref('cumulative_impact', 'int_cumulative_impact__counted_results') }} as results
    cross join (values ('local'), ('global')) as scopes (scope)
    where scopes.scope = 'local' or results.coverage is not null

),

steps as (

    {{ running_totals('counted') }}

)

select * from steps
