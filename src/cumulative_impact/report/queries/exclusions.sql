with ranked as (

    select
        *,
        row_number() over (
            partition by part order by is_bad_row desc, coalesce(shipped, false) desc, end_date desc, exclusion_id
        ) as place
    from placed_exclusions

)

select
    part, metric, experiment_id, variant, experiment_name, end_date, shipped, reason, detail,
    source_row, column_name
from ranked
inner join exclusions_allowed on part = exclusions_allowed.list
where place <= allowed
order by part, place
