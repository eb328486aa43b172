{% test only_shipped_variants(model) %}

select lower(metric) as metric, lift_type, experiment_id, lower(variant) as variant
from (select distinct metric, lift_type, experiment_id, variant from {{ model }}) as accumulated

except

select lower(metric) as metric, lift_type, experiment_id, lower(variant) as variant
from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}
where shipped and not is_control

{% endtest %}
