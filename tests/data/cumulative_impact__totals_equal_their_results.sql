-- A plain sum, to check the running one before any mart is replaced.
with sums as (

    select
        total_key,
        count(*) as results,
        count(coverage) as covered_results,
        {% for scope, exposure in [('local', '1'), ('global', 'coalesce(coverage, 0)')] %}
            sum({{ to_additive(exposure ~ ' * corrected_lift', 'is_relative') }})
            filter (where rolled_back_date is null) as {{ scope }}_sum,
        {% endfor %}
        sum(abs(corrected_lift)) as gross
    from {{ ref('cumulative_impact', 'int_cumulative_impact__counted_results') }}
    group by total_key

),

totals as (

    select
        totals.total_key,
        totals.lift_type,
        totals.experiments_shipped,
        totals.cumulative_impact,
        coalesce(sums.gross, 0) as gross,
        coalesce(case when totals.scope = 'local' then sums.results else sums.covered_results end, 0) as results,
        coalesce(case when totals.scope = 'local' then sums.local_sum else sums.global_sum end, 0) as added
    from {{ ref('cumulative_impact', 'int_cumulative_impact__totals') }} as totals
    left join sums on totals.total_key = sums.total_key
    where totals.status = 'ok'

)

select * from totals
where results <> experiments_shipped or not {{ adds_up_to('added', 'gross', 'cumulative_impact') }}
