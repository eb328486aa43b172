{{ config(severity='warn') }}

select * from {{ ref('cumulative_impact', 'cumulative_impact__holdout_reconciliation') }}
where status not in ('ok', 'unfinished', 'too_few_experiments')
