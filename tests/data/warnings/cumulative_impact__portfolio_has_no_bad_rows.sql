{{ config(severity='warn') }}

-- A gap can be real, as when a store was closed for a year, and so can an end.
select * from {{ ref('cumulative_impact', 'cumulative_impact__portfolio_forecasts') }}
where status not in ('ok', 'excluded', 'gap', 'ended', 'too_few_periods', 'too_few_entities', 'no_noise_estimate')
