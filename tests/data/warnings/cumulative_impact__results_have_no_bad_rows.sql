{{ config(severity='warn') }}

select * from {{ ref('cumulative_impact', 'cumulative_impact__exclusions') }}
where is_bad_row
