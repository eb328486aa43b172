{# Each pattern's first three groups are parts of a date. A time of day may follow. #}
{% macro date_patterns() %}
    {% set month = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[.]?' %}
    {% set day = '([0-9]{1,2})(?:st|nd|rd|th|[.])?' %}
    {% set year, rest = '([1-9][0-9]{3}|[0-9]{2})', '(?:[Tt ,].*)?$' %}
    {% set weekday = '(?i)^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?' %}
    {{ return({
        'iso': '^([1-9][0-9]{3})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})' ~ rest,
        'compact': '^([12][0-9]{3})([01][0-9])([0-3][0-9])$',
        'numeric': '^([0-9]{1,2})[-/.] ?([0-9]{1,2})[-/.] ?' ~ year ~ rest,
        'month_first': weekday ~ month ~ '[- ]+' ~ day ~ '[-, ]+' ~ year ~ rest,
        'day_first': weekday ~ day ~ '[-/ ]*' ~ month ~ '[-/, ]*' ~ year ~ rest,
    }) }}
{% endmacro %}


{# The date that a pattern's groups spell in this order, such as 'dmy', or null if there is none. #}
{% macro assemble_date(text, form, order) %}
    {% set part = {} %}
    {% for letter in order %}
        {% do part.update({letter: 'regexp_extract(' ~ text ~ ', ' ~ text_literal(date_patterns()[form]) ~ ', ' ~ loop.index ~ ')'}) %}
    {% endfor %}
    try_cast(concat(
        right(concat('20', {{ part.y }}), 4),
        '-',
        {% if form.endswith('_first') %}
            cast(cast((instr('janfebmaraprmayjunjulaugsepoctnovdec', lower({{ part.m }})) + 2) / 3 as int) as string),
        {% else %}
            {{ part.m }},
        {% endif %}
        '-',
        {{ part.d }}
    ) as date)
{% endmacro %}


{% macro parse_date(text, orders) %}
    case
        when {{ matches(text, '^[1-9][0-9]{3}-[0-9]{2}-[0-9]{2}($|[T ])') }} then try_cast(left({{ text }}, 10) as date)
        {% for form, order in [('iso', 'ymd'), ('compact', 'ymd'), ('month_first', 'mdy'), ('day_first', 'dmy')] %}
            when {{ matches(text, date_patterns()[form]) }} then {{ assemble_date(text, form, order) }}
        {% endfor %}
        when {{ matches(text, date_patterns().numeric) }}
            then coalesce({% for order in orders %}{{ assemble_date(text, 'numeric', order) }}, {% endfor %}null)
    end
{% endmacro %}


{# A spreadsheet's date that lost its format, such as 46387. These run from 2009 to 2064. #}
{% macro parse_day_count(text) %}
    case
        when {{ matches(text, '^[45][0-9]{4}([.,][0-9]+)?$') }}
            then cast('1899-12-30' as date) + cast(left({{ text }}, 5) as int)
    end
{% endmacro %}


{% macro parse_timestamp(text, orders) %}
    {% set clock = text_literal('([0-9]{1,2})(:[0-9]{2})(:[0-9]{2}([.][0-9]+)?)?') %}
    {% set hour = 'try_cast(regexp_extract(' ~ text ~ ', ' ~ clock ~ ', 1) as int)' %}
    coalesce(
        case when {{ matches(text, '^[0-9]{4}-[-0-9]+([T ][-+0-9:.Z]+)?$') }} then {{ try_instant(text) }} end,
        try_cast(
            cast({{ parse_date(text, orders) }} as string) || ' ' || cast(
                case
                    when {{ matches(text, '(?i)[0-9].?p[.]?m') }} then {{ hour }} % 12 + 12
                    when {{ matches(text, '(?i)[0-9].?a[.]?m') }} then {{ hour }} % 12
                    else coalesce({{ hour }}, 0)
                end as string
            )
            || coalesce(nullif(regexp_extract({{ text }}, {{ clock }}, 2), ''), ':00')
            || coalesce(nullif(regexp_extract({{ text }}, {{ clock }}, 3), ''), ':00')
            as timestamp
        )
    )
{% endmacro %}


{# The orders in which to read dates such as 03/04/2026. Stops rather than guess. #}
{% macro find_date_orders(rows, names, input) %}
    {% if not names or setting('date_format') is not none %}
        {{ return([stated_date_order()]) }}
    {% endif %}

    {% set as_of_year = to_date(setting('as_of_date')).year %}
    {% set query %}
        select
            count(*) filter (where dmy is not null and mdy is null) as day_first,
            count(*) filter (where mdy is not null and dmy is null) as month_first,
            min(written) filter (where dmy <> mdy) as swappable,
            {# 26/03/15 may put the year first, unless that makes some date unlikely. #}
            case
                when bool_and(coalesce(year(ymd) between {{ as_of_year - 15 }} and {{ as_of_year + 1 }}, false))
                    then min(written)
            end as maybe_year_first
        from (
            select
                written,
                {% for order in ['dmy', 'mdy', 'ymd'] %}
                    {{ assemble_date('written', 'numeric', order) }} as {{ order }}{{ ',' if not loop.last }}
                {% endfor %}
            from (
                {% for name in names %}
                    select distinct {{ name }} as written
                    from ({{ rows }}) as given
                    where {{ matches(name, date_patterns().numeric) }}
                    {{ 'union all' if not loop.last }}
                {% endfor %}
            ) as dates
        ) as readings
    {% endset %}
    {% set day_first, month_first, swappable, maybe_year_first = run_query(query).rows[0] %}

    {% set is_settled = (day_first > 0) != (month_first > 0) %}
    {% if maybe_year_first or (swappable and not is_settled) %}
        {{ stop('The ' ~ input ~ ' input `' ~ input_name(input) ~ '` has dates such as `'
            ~ (maybe_year_first or swappable) ~ '`, and its other dates do not settle the order of day, month and year. '
            ~ 'Set `cumulative_impact__date_format` to DD/MM/YYYY, MM/DD/YYYY or YY/MM/DD.') }}
    {% endif %}
    {{ return(['mdy', 'dmy'] if month_first else ['dmy', 'mdy']) }}
{% endmacro %}
