-- depends_on: {{ ref('cumulative_impact', 'cumulative_impact__summary') }}
{{ config(severity='warn') }}

select * from {{ ref('cumulative_impact', 'int_cumulative_impact__metrics') }}
where has_mixed_directions or looks_like_percent
