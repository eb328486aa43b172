{# The library's dbt plugin gives this to the Python models, where the warehouse cannot run them. #}
{% materialization cumulative_impact_fit, default, supported_languages=['python'] %}
    {% set target = this.incorporate(type='table') %}
    {% set aside = make_intermediate_relation(target) %}
    {% do run_hooks(pre_hooks) %}
    {% do run_query('drop table if exists ' ~ aside) %}
    {% do adapter.cumulative_impact_run(compiled_code, aside) %}
    {% call statement('main') %}{{ cumulative_impact.swap_in(aside, target) }}{% endcall %}
    {% do run_query('drop table if exists ' ~ aside) %}
    {% do run_hooks(post_hooks) %}
    {% do apply_grants(target, config.get('grants'), should_revoke=true) %}
    {% do adapter.commit() %}
    {{ return({'relations': [target]}) }}
{% endmaterialization %}


{# In one step, so that a failure leaves the old table. #}
{% macro swap_in(aside, target) %}
    {{ return(adapter.dispatch('swap_in', 'cumulative_impact')(aside, target)) }}
{% endmacro %}
{% macro default__swap_in(aside, target) %}
    {{ return('create or replace table ' ~ target ~ ' as select * from ' ~ aside) }}
{% endmacro %}
{% macro postgres__swap_in(aside, target) %}
    drop table if exists {{ target }} cascade;
    alter table {{ aside }} rename to {{ adapter.quote(target.identifier) }}
{% endmacro %}
