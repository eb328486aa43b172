{#
    Names the build that wrote a mart. It also makes the mart wait for every fit and for the guards
    on them, so that a build that fails upstream leaves all of the previous marts as they were.
#}
{% macro build_id() %}
    {% for name in ['totals', 'health_checks', 'holdout_predictions', 'portfolio_fits'] %}
        {% do ref('cumulative_impact', 'int_cumulative_impact__' ~ name) %}
    {% endfor %}
    {{ return(text_literal(run_started_at.strftime('%Y-%m-%dT%H:%M:%SZ-') ~ invocation_id[:8])) }}
{% endmacro %}
