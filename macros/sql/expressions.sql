{% macro date_literal(day) %}
    {{ return('cast(' ~ ("'" ~ day ~ "'" if day else 'null') ~ ' as date)') }}
{% endmacro %}


{# Both engines sort NaN above every number, so one comparison rules out NaN and infinity. #}
{% macro finite(number) %}
    {{ return('case when abs(' ~ number ~ ') < 1e308 then ' ~ number ~ ' end') }}
{% endmacro %}


{# The spelling that eligible rows use most. `rows` has `spelling`, `is_eligible` and the key. #}
{% macro usual_spellings(rows, key) %}
    select {{ key }}, spelling
    from (
        select
            {{ key }},
            spelling,
            row_number() over (
                partition by {{ key }}
                order by count(*) filter (where is_eligible) desc, spelling
            ) as popularity
        from {{ rows }}
        group by {{ key }}, spelling
    ) as spellings
    where popularity = 1
{% endmacro %}


{# A ratio says nothing once the two have different signs. #}
{% macro overstatement_ratio(measured, real) %}
    case when sign({{ measured }}) * sign({{ real }}) = 1 then {{ finite(measured ~ ' / ' ~ real) }} end
{% endmacro %}
