-- A plain sum, to check the running one before any mart is replaced.
{% call if_all_are_built() %}

    with sums as (

        select
            launches.total_key,
            count(*) as results,
            count(launches.coverage) as covered_results,
            {% for scope, exposure in [('local', '1'), ('global', 'coalesce(launches.coverage, 0)')] %}
                sum(case
                    when launches.rolled_back_date is null
                        then {{ to_additive(exposure ~ ' * fits.corrected_lift', 'launches.is_relative') }}
                end) as {{ scope }}_sum,
            {% endfor %}
            sum(abs(fits.corrected_lift)) as gross
        from {{ ref('cumulative_impact', 'int_cumulative_impact__launches') }} as launches
        inner join {{ ref('cumulative_impact', 'int_cumulative_impact__result_fits') }} as fits
            on launches.fit_key = fits.fit_key and launches.result_key = fits.result_key
        group by launches.total_key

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

{% endcall %}
