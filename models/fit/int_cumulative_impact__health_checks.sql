with totals as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__total_definitions') }}

),

statistics as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__cohort_input') }}

),

group_spreads as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__group_spreads') }}

),

-- A roll-up answers for pooling only where most of its results took the pooled fit.
spreads as (

    select
        pooled_key as total_key,
        max(spread_ratio) as spread_ratio,
        {{ dbt.bool_or('spreads_differ') }} as is_flagged
    from group_spreads
    group by pooled_key

    union all

    select
        rollup_key as total_key,
        spread_ratio,
        spreads_differ and is_mostly_pooled as is_flagged
    from group_spreads

),

{% if has_input('holdouts') %}

    -- Holdouts can contradict the total together, by all falling short, or singly.
    holdouts as (

        select
            metric_key,
            count(*) as holdouts,
            max(credible_z) as credible_z,
            sum(power(gap / gap_error, 2)) as misfit,
            sum(case when scope = 'global' then predicted / gap_error * gap / gap_error else 0 end) as pull,
            sum(case when scope = 'global' then power(predicted / gap_error, 2) else 0 end) as information,
            sqrt(sum(power(predicted / measured_error, 2))) as sharpness
        from {{ ref('cumulative_impact', 'int_cumulative_impact__holdout_predictions') }}
        where status = 'ok'
        group by metric_key

    ),

{% endif %}

figures as (

    select
        totals.total_key,
        fits.experiments_eligible as experiments_fitted,
        {{ as_double('totals.results') }} / nullif(totals.experiments_eligible, 0) as arms_per_experiment,
        {% if has_input('holdouts') %}
            1 + holdouts.pull / nullif(holdouts.information, 0) as confirmed_share,
            abs(holdouts.pull) > holdouts.credible_z * sqrt(holdouts.information)
            or holdouts.misfit > holdouts.holdouts - 1 + power(holdouts.credible_z, 2) + 3 * sqrt(holdouts.holdouts - 1)
                as holdouts_contradict,
            holdouts.sharpness < holdouts.credible_z as holdouts_are_vague,
        {% endif %}
        spreads.spread_ratio,
        spreads.is_flagged as spreads_differ,
        {% for scope, is_published in [
            ('local', 'true'), ('global', '2 * totals.shipped_in_global >= totals.shipped_in_local'),
        ] %}
            case
                when {{ is_published }} then statistics.{{ scope }}_largest / nullif(statistics.{{ scope }}_net, 0)
            end as {{ scope }}_share,
            -- Where many launches cancel out, any one of them is large beside the total.
            4 * statistics.{{ scope }}_largest > statistics.{{ scope }}_gross as {{ scope }}_stands_out,
        {% endfor %}
        -- Lifts that vary less than their errors say nothing about tails.
        {{ finite('statistics.fourth_moment / power(greatest(statistics.second_moment, 1), 2)') }} as kurtosis,
        sqrt({{ as_double(24) }} / statistics.results) as kurtosis_error,
        case
            when statistics.cohort_key is not null or totals.status = 'winners_only'
                then greatest(
                        totals.observed_win_rate,
                        {{ as_double('totals.shipped_in_local') }} / nullif(totals.experiments_eligible, 0)
                    )
        end as winner_share
    from totals
    inner join totals as fits on totals.fit_key = fits.total_key
    left join statistics on totals.cohort_key = statistics.cohort_key
    {% if has_input('holdouts') %}
        left join holdouts on totals.metric_key = holdouts.metric_key and totals.status = 'ok'
    {% endif %}
    left join spreads on totals.total_key = spreads.total_key

),

checks as (

    {% for check in health_checks() if 'input' not in check or has_input(check.input) %}
        select
            total_key,
            '{{ check.name }}' as check_name,
            cast({{ check.value }} as {{ type_double() }}) as value,
            {{ check.is_flagged }} as is_flagged,
            {{ check.get('is_inconclusive', 'false') }} as is_inconclusive
        from figures
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select
    total_key,
    check_name,
    value,
    case
        when is_flagged then 'flagged'
        when is_inconclusive then 'inconclusive'
        when not is_flagged then 'ok'
        else 'not_applicable'
    end as status
from checks
