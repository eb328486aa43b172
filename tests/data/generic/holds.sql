{# A rule that is null for a row does not apply to it. #}
{% test holds(model, rules) %}

select *
from {{ model }}
where not (({{ rules | join(') and (') }}))

{% endtest %}
