{#
    A 60-bit integer that stands for some text, the same on every engine and in every build.
    Up to seven can be added without overflow, so a cohort's key is the sum of its metric's, its
    frame's and its group's, and millions of memberships need no hash of their own.
#}
{% macro integer_key(parts) %}
    {% set texts = [] %}
    {% for part in parts %}
        {% do texts.append('coalesce(' ~ part ~ ", '')") %}
    {% endfor %}
    {% set whole = '(' ~ texts | join(' || chr(31) || ') ~ ')' %}
    {{ return(hex_to_integer('substr(' ~ dbt.hash(whole) | trim ~ ', 1, 15)')) }}
{% endmacro %}


{# The cohort whose fit corrects a member of `cohorts`, under a model, in its own total or in its roll-up. #}
{% macro fit_key(cohorts, model, in_rollup='false') %}
    case
        when {{ model }} = 'auto' then {{ cohorts }}.all_time_key
        when {{ in_rollup }} and not {{ cohorts }}.stands_alone then {{ cohorts }}.pooled_key
        else {{ cohorts }}.cohort_key
    end
{% endmacro %}


{% macro all_time_frame_key() %}
    {{ return(integer_key(["'all_time'"])) }}
{% endmacro %}


{# BI tools and spreadsheets round long integers, so the marts show keys as text. #}
{% macro text_key(key) %}
    {{ return(integer_to_hex(key)) }}
{% endmacro %}


{# The columns by which a mart names a cohort or a roll-up. #}
{% macro cohort_columns(cohorts) -%}
    {{ cohorts }}.cohort_id,
    {{ cohorts }}.metric,
    {{ cohorts }}.lift_type,
    {{ cohorts }}.time_frame,
    {{ cohorts }}.time_frame_type,
    {{ cohorts }}.grouped_by,
    {{ cohorts }}.group_name
{%- endmacro %}
