{% test only_shipped_variants(model) %}
{% call cumulative_impact.if_all_are_built() %}

select lower(metric) as metric, lift_type, experiment_id, lower(variant) as variant
from (select distinct metric, lift_type, experiment_id, variant from {{ model }}) as accumulated

{{ dbt.except() }}

select lower(metric) as metric, lift_type, experiment_id, lower(variant) as variant
from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}
where shipped and not is_control

{% endcall %}
{% endtest %}
