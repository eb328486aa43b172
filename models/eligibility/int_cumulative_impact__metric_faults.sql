with results as (

    select
        *,
        case when is_eligible then lift / standard_error end as z,
        case
            when lift_type = 'relative' and not has_known_unit and (is_eligible or reason = 'impossible_relative_lift')
                then lift
        end as bare_lift
    from {{ ref('cumulative_impact', 'int_cumulative_impact__results') }}
    where is_eligible or is_lost

),

figures as (

    select
        metric_key,
        count(z) as results,
        count(distinct case when is_eligible then experiment_key end) as experiments_eligible,
        {{ count_if('is_eligible and is_launch') }} as shipped_in_local,
        count(distinct case when is_launch then experiment_key end) as shipped_in_input,
        {{ count_if('is_lost') }} as results_lost,
        count(distinct lost_launch_key) as launches_lost,
        count(bare_lift) as bare_lifts,
        {{ median('abs(bare_lift)') }} as bare_size,
        {{ median('case when bare_lift is not null then standard_error / (1 + abs(lift)) end') }} as bare_error,
        {{ count_if('bare_lift < -1') }} as impossible_lifts,
        sum(case when is_eligible and is_launch and rolled_back_date is null then ln(1 + bare_lift) end) as naive_log,
        {# Rounding, or equal counts, can make a lift exactly 0. #}
        {{ median('abs(nullif(z, 0))') }} as typical_z,
        {{ count_if('is_eligible and has_unitless_error') }} as unitless_errors,
        {{ count_if('is_eligible and disagreeing_source is not null') }} as disagreements,
        min(case when is_eligible then disagreeing_source end) as disagreeing_source,
        -- Significant at 10%, in the direction that most results take.
        greatest({{ count_if('is_target and z > 1.645') }}, {{ count_if('is_target and z < -1.645') }}) as wins,
        {{ count_if('is_eligible and is_target') }} as targets,
        {{ median('case when is_target then abs(z) end') }} as target_z
    from results
    group by metric_key

),

commonest as (

    select
        metric_key,
        reason,
        column_name,
        mend,
        row_number() over (partition by metric_key order by count(*) desc, reason asc, column_name asc) as place
    from results
    where is_lost
    group by metric_key, reason, column_name, mend

),

judged as (

    select
        figures.*,
        {% for name in ['reason', 'column_name', 'mend'] %}
            commonest.{{ name }},
        {% endfor %}
        case
            -- Percentages read as fractions put the typical lift or its error near 100%, or give
            -- losses of over 100% among lifts that are all large. Real programmes do neither.
            when
                figures.bare_lifts >= 5 and (
                    figures.bare_size >= 1
                    or (figures.bare_size >= 0.3 and figures.bare_error >= 0.5)
                    or (figures.bare_size >= 0.1 and figures.impossible_lifts >= greatest(2, 0.01 * figures.bare_lifts))
                )
                then 'huge_lifts'
            {% if setting('lift_unit') is none %}
                when figures.bare_lifts >= 5 and figures.bare_size >= 0.05 and abs(figures.naive_log) > ln(3)
                    then 'large_lifts'
            {% endif %}
            when {{ is_incomplete('figures') }} then 'bad_rows'
            when figures.results < 10 or figures.experiments_eligible < settings.min_experiments then null
            when 2 * figures.disagreements > figures.results then 'errors_disagree'
            -- Noise alone makes the median z 0.674. The bound allows for chance among few experiments.
            when figures.typical_z < 0.674 * least(0.67, exp(-7 / sqrt(figures.experiments_eligible)))
                then 'errors_too_large'
            when figures.typical_z > 20 and 2 * figures.unitless_errors <= figures.results then 'errors_too_small'
            when figures.targets >= 10 and figures.wins >= 0.9 * figures.targets and figures.target_z < 3.5
                then 'losers_missing'
        end as fault
    from figures
    cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
    left join commonest on figures.metric_key = commonest.metric_key and commonest.place = 1

)

select
    metric_key,
    case
        {% for fault, (status, _) in metric_faults().items() %}
            when fault = '{{ fault }}' then '{{ status }}'
        {% endfor %}
    end as status,
    case
        {% for fault, (_, sentence) in metric_faults().items() %}
            when fault = '{{ fault }}' then {{ sentence }}
        {% endfor %}
    end as status_detail,
    {{ commonest_fault() }} as commonest_fault
from judged
