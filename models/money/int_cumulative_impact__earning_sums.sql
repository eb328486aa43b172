{{ config(enabled=has_input('baselines')) }}

{% set later = ['later_rate', 'later_naive_rate', 'later_slope'] %}

with days as (

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__earning_days') }}

),

frames as (

    select
        frames.*,
        {% for name in later %}
            opening.{{ name }} as opening_{{ name }},
            closing.{{ name }} as closing_{{ name }},
        {% endfor %}
        year_opening.later_slope as year_later_slope,
        final.growth as final_growth,
        least(final.log_total, 200) as log_total,
        case
            when year_opening.later_days - closing.later_days = 365
                then year_opening.later_base - closing.later_base
        end as year_base
    from {{ ref('cumulative_impact', 'int_cumulative_impact__earning_frames') }} as frames
    {% for name, day in [
        ('opening', 'first_day'), ('year_opening', 'last_day - 364'), ('final', 'last_day'), ('closing', 'last_day + 1'),
    ] %}
        inner join days as {{ name }} on frames.metric_key = {{ name }}.metric_key and frames.{{ day }} = {{ name }}.day
    {% endfor %}
    where frames.first_day <= frames.last_day

),

-- What a unit of each launch's term earned in each frame. Sums from a day on differ by just that.
spans as (

    select
        launches.*,
        frames.frame_key,
        frames.log_total,
        frames.year_base,
        coalesce(launches.end_date between frames.time_frame_start and frames.time_frame_end, true) as is_own,
        {% for name, since, opening in [
            ('later_rate', 'first_day', 'opening'), ('later_naive_rate', 'first_day', 'opening'),
            ('later_slope', 'first_day', 'opening'), ('later_slope', 'last_day - 364', 'year'),
        ] %}
            launches.growth * greatest(
                case
                    when launches.first_day > frames.{{ since }} then shipping.{{ name }}
                    else frames.{{ opening }}_{{ name }}
                end
                - case
                    when launches.stop_day <= frames.last_day then stopping.{{ name }}
                    else frames.closing_{{ name }}
                end,
                0
            ) as {{ name.replace('later', 'year' if opening == 'year' else 'live') }},
        {% endfor %}
        case when launches.stop_day > frames.last_day then launches.growth / frames.final_growth else 0 end
            as final_share
    from {{ ref('cumulative_impact', 'int_cumulative_impact__earning_launches') }} as launches
    inner join days as shipping on launches.metric_key = shipping.metric_key and launches.first_day = shipping.day
    inner join days as stopping on launches.metric_key = stopping.metric_key and launches.stop_day = stopping.day
    inner join frames on launches.metric_key = frames.metric_key and launches.first_day <= frames.last_day

),

-- Each figure is a sum of terms times `weight`. It moves with a launch's effect by `slope`.
weights as (

    select
        spans.*,
        figures.figure,
        case
            when slots.slot = 0 then 0
            {% for grouping in groupings() %}
                when slots.slot = {{ loop.index }} then spans.{{ grouping.key }}
            {% endfor %}
        end as group_key,
        case
            when figures.figure = 'earned' then spans.live_rate
            else spans.final_share * spans.year_base * {{ exp_over('spans.log_total') }}
        end as weight,
        case
            when slots.slot > 0 then null
            when figures.figure = 'earned' then spans.live_slope
            else
                spans.final_share * spans.year_base * exp(spans.log_total)
                - (exp(spans.log_total) - 1) * spans.year_slope
        end as whole_slope
    from spans
    cross join {{ rows_of('figure', ['earned', 'run_rate']) }} as figures
    cross join {{ slots() }} as slots

),

{% set slope = 'coalesce(whole_slope, weight)' %}
{% set of_figure = 'metric_key, frame_key, group_key, figure' %}

variances as (

    select
        *,
        {{ slope }} * {{ slope }} * own_variance
        {% for name, level in loadings().items() if level %}
            + {{ slope }} * {{ name }} * sum({{ slope }} * {{ name }}) over (partition by {{ of_figure }}, {{ level }})
        {% endfor %} as added_variance
    from weights
    where group_key is not null

),

moments as (

    select
        {{ of_figure }},
        sum(weight * corrected_term) as corrected_total,
        sum(case when is_own then weight * corrected_term else 0 end) as own_total,
        sum(live_naive_rate * naive_term) as naive_total,
        sum(weight * corrected_term + {{ slope }} * (posterior_mean - corrected_term)) as centre,
        sqrt(abs(
            sum(added_variance)
            {% for name, level in loadings().items() if not level %}
                + power(sum({{ slope }} * {{ name }}), 2)
            {% endfor %}
        )) as sd,
        sum(power({{ slope }}, 3) * own_third_moment) + power(sum({{ slope }} * skew_loading), 3) as third_moment
    from variances
    group by {{ of_figure }}

),

skews as (

    select
        *,
        {{ skew_term() }} as skew_term
    from moments

)

select
    skews.metric_key,
    skews.frame_key,
    skews.group_key,
    skews.figure,
    skews.corrected_total,
    skews.own_total,
    skews.naive_total,
    {{ total_bound(-1) }} as lower_total,
    {{ total_bound(1) }} as upper_total
from skews
cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }}
