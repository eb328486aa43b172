-- No excluded row reaches the fit.
{% call if_all_are_built() %}

    select fits.result_key
    from {{ ref('cumulative_impact', 'int_cumulative_impact__result_fits') }} as fits
    left join {{ ref('cumulative_impact', 'int_cumulative_impact__results') }} as results
        on fits.result_key = results.result_key and results.is_eligible
    where results.result_key is null

{% endcall %}
