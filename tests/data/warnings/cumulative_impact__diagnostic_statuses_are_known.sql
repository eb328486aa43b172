-- Waiting for a mart keeps this warning from holding the marts back under --warn-error.
-- depends_on: {{ ref('cumulative_impact', 'cumulative_impact__summary') }}
{{ config(severity='warn') }}

{% call if_all_are_built() %}

    select * from {{ ref('cumulative_impact', 'int_cumulative_impact__diagnostics') }}
    where unknown_status is not null

{% endcall %}
