{% set first_month = setting('fiscal_year_start_month') | int %}
{% set as_of = to_date(setting('as_of_date')) if execute else run_started_at %}

-- Months are counted from the start of the year 2000.
with dated as (

    {% for name in ['end_date', 'ship_date'] %}
        select distinct 12 * (extract(year from {{ name }}) - 2000) + extract(month from {{ name }}) - 1 as month_number
        from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}
        where {{ name }} is not null
        {{ 'union all' if not loop.last }}
    {% endfor %}

),

earliest as (

    select min(month_number) as month_number from dated

),

-- A launch goes on earning in periods in which no experiment ends.
months as (

    select month_number from dated
    union all
    select {{ 12 * (as_of.year - 2000) + as_of.month - 1 }} - numbers.n as month_number
    from {{ whole_numbers(4) }} as numbers
    cross join earliest
    where {{ 12 * (as_of.year - 2000) + as_of.month - 1 }} - numbers.n >= earliest.month_number

),

frames as (

    {% for frame in time_frames().fixed %}
        {{ 'union all' if not loop.first }}
        select
            {{ text_literal(frame.name) }} as time_frame,
            '{{ frame.type }}' as time_frame_type,
            {{ date_literal(frame.start) }} as time_frame_start,
            {{ date_literal(frame.end) }} as time_frame_end
    {% endfor %}

    {% for period in time_frames().calendar %}
        {% set since_start = '(month_number - ' ~ (first_month - 1) ~ ')' %}
        {% set year = 'floor(' ~ since_start ~ ' / 12.0)' %}
        {% set opening = 'floor(' ~ since_start ~ ' / ' ~ period.months ~ '.0) * ' ~ period.months %}
        {% set number = '(' ~ opening ~ ' - 12 * ' ~ year ~ ') / ' ~ period.months ~ ' + 1' %}
        union all
        select distinct
            {% if first_month == 1 %}
                {{ as_text(dbt.cast('2000 + ' ~ year, dbt.type_int())) }}
            {% else %}
                'FY' || {{ as_text(dbt.cast('2001 + ' ~ year, dbt.type_int())) }}
            {% endif %}
            {% if period.letter %}
                || '-{{ period.letter }}'
                || {{ as_text(dbt.cast(number, dbt.type_int())) }}
            {% endif %} as time_frame,
            '{{ period.type }}' as time_frame_type,
            {{ date_after('month', opening ~ ' + ' ~ (first_month - 1), '2000-01-01') }} as time_frame_start,
            {{ date_after('month', opening ~ ' + ' ~ (first_month - 1 + period.months), '1999-12-31') }}
                as time_frame_end
        from months
    {% endfor %}

)

select
    *,
    {{ integer_key(['time_frame']) }} as frame_key
from frames
