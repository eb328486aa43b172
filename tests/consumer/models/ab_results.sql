select * from {{ ref('raw_ab_results') }}
