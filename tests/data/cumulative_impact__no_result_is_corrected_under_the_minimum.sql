-- A corrected lift rests on at least the minimum of experiments.
{% call if_all_are_built() %}

    select
        experiments.metric,
        experiments.lift_type
    from {{ ref('cumulative_impact', 'cumulative_impact__experiments') }} as experiments
    cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings
    group by experiments.metric, experiments.lift_type, settings.min_experiments
    having count(experiments.corrected_lift) > 0 and count(distinct experiments.experiment_id) < settings.min_experiments

{% endcall %}
