with days as (

    select distinct end_date from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}
    where end_date is not null

),

frames as (

    select
        cast(null as string) as time_frame,
        cast(null as string) as time_frame_type,
        cast(null as date) as time_frame_start,
        cast(null as date) as time_frame_end
    from days
    where false

    {% for frame in time_frames().fixed %}
        union all
        select
            {{ text_literal(frame.name) }} as time_frame,
            '{{ frame.type }}' as time_frame_type,
            {{ date_literal(frame.start) }} as time_frame_start,
            {{ date_literal(frame.end) }} as time_frame_end
    {% endfor %}

    {% for period in time_frames().calendar %}
        {% set number = 'cast(floor((month(end_date) - 1) / ' ~ period.months ~ ') + 1 as int)' %}
        {% set year = 'cast(year(end_date) as int)' %}
        union all
        select distinct
            cast(year(end_date) as string)
            {% if period.letter %}
                || '-{{ period.letter }}' || cast({{ number }} as string)
            {% endif %} as time_frame,
            '{{ period.type }}' as time_frame_type,
            make_date({{ year }}, ({{ number }} - 1) * {{ period.months }} + 1, 1) as time_frame_start,
            last_day(make_date({{ year }}, {{ number }} * {{ period.months }}, 1)) as time_frame_end
        from days
    {% endfor %}

)

select
    *,
    {{ integer_key(['time_frame']) }} as frame_key
from frames
