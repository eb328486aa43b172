{# These share their names with the package's macros, which must go on using their own. #}

{% macro setting(name) %}'the shop'{% endmacro %}

{% macro finite(number) %}null{% endmacro %}

{% macro groupings() %}{{ return([]) }}{% endmacro %}

{% macro matches(text, pattern) %}false{% endmacro %}
