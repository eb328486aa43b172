{# The `time_frames` setting, as frames with fixed dates and as calendar periods. #}
{% macro time_frames() %}
    {% set found = {'fixed': [], 'calendar': []} %}
    {% if not execute %}
        {{ return(found) }}
    {% endif %}

    {% set given = setting('time_frames') %}
    {% set given = [given] if given is string or given is mapping else given %}
    {% set allowed = 'a list of up to ' ~ contract().limits.time_frames ~ ' of all_time, last_N_months, '
        ~ 'quarters, halves, years and '
        ~ ('launch=2026-01-01..2026-06-30' if is_command() else '{name: launch, start: 2026-01-01, end: 2026-06-30}')
        ~ ', each with a name of its own and no end before its start' %}
    {{ require_setting('time_frames', given is sequence and given | length <= contract().limits.time_frames, allowed) }}

    {% set as_of = to_date(setting('as_of_date')) %}
    {% set periods = {
        'quarters': {'type': 'quarter', 'months': 3, 'letter': 'Q'},
        'halves': {'type': 'half', 'months': 6, 'letter': 'H'},
        'years': {'type': 'year', 'months': 12, 'letter': none},
    } %}

    {# Contributions, holdouts and comparisons rest on the all-time fit, so it is always built. #}
    {% do found.fixed.append({'name': 'all_time', 'type': 'all_time', 'start': none, 'end': as_of}) %}

    {% for frame in given if frame != 'all_time' %}
        {% set trailing = modules.re.fullmatch('last_([1-9][0-9]{0,2})_months?', frame | string) %}
        {% if trailing %}
            {% set start = months_before(as_of, frame.split('_')[1] | int) + modules.datetime.timedelta(days=1) %}
            {% do found.fixed.append({'name': frame, 'type': 'trailing', 'start': start, 'end': as_of}) %}
        {% elif frame is mapping %}
            {% set name = frame.get('name', '') | string | trim %}
            {% set start, end = to_date(frame.get('start')), to_date(frame.get('end')) %}
            {{ require_setting('time_frames', frame | length == 3 and name and start and end and start <= end, allowed) }}
            {% do found.fixed.append({'name': name, 'type': 'custom', 'start': start, 'end': end}) %}
        {% else %}
            {{ require_setting('time_frames', frame | string in periods, allowed) }}
            {% do found.calendar.append(periods[frame]) %}
        {% endif %}
    {% endfor %}

    {% set names = found.fixed | map(attribute='name') | list + found.calendar | map(attribute='type') | list %}
    {{ require_setting('time_frames', names | unique | list == names, allowed) }}
    {% for period in found.calendar %}
        {% set label = '(FY)?[0-9]{4}' ~ ('-' ~ period.letter ~ '[1-4]' if period.letter else '') %}
        {% for name in names %}
            {{ require_setting('time_frames', not modules.re.fullmatch(label, name), allowed) }}
        {% endfor %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{# An ISO date as a date, or none. #}
{% macro to_date(value) %}
    {% set parts = modules.re.fullmatch('([12][0-9]{3})-(0[1-9]|1[0-2])-([0-3][0-9])([ T].*)?', value | string) %}
    {% if not parts %}
        {{ return(none) }}
    {% endif %}
    {% set year, month, day = (value | string)[:10].split('-') | map('int') %}
    {{ return(modules.datetime.date(year, month, day) if 1 <= day <= days_in_month(year, month) else none) }}
{% endmacro %}


{% macro days_in_month(year, month) %}
    {% set next_month = modules.datetime.date(year + month // 12, month % 12 + 1, 1) %}
    {{ return((next_month - modules.datetime.timedelta(days=1)).day) }}
{% endmacro %}


{% macro months_before(day, months) %}
    {% set index = day.year * 12 + day.month - 1 - months %}
    {% set year, month = index // 12, index % 12 + 1 %}
    {{ return(modules.datetime.date(year, month, [day.day, days_in_month(year, month)] | min)) }}
{% endmacro %}
