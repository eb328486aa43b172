{#
    A row for each sound result with a `change_id`. One run of each arm holds their pooled lift,
    and the others have that run's id in `pooled_into`.
#}
{% macro pooled_reruns(screened) %}
    {% set latest = 'order by case when shipped then 0 else 1 end, end_date desc, ' ~ sortable('experiment_id') ~ ' desc, name' %}
    {% set of_arm = 'partition by metric_key, change_id, arm' %}

    with given as (

        select
            *,
            lower(variant) as name
        from {{ screened }}
        where change_id is not null and coalesce(screen_reason, '') <> 'control'

    ),

    several_arms as (

        select distinct
            given.change_id,
            given.name
        from given
        inner join (
            select experiment_id from given group by experiment_id having min(name) <> max(name)
        ) as wide on given.experiment_id = wide.experiment_id

    ),

    {# The lone variants of two-arm runs are one arm, unless a run with several has their name. #}
    runs as (

        select
            given.*,
            coalesce(several_arms.name, '') as arm
        from given
        left join several_arms on given.change_id = several_arms.change_id and given.name = several_arms.name
        where given.screen_reason is null

    ),

    ranked as (

        select
            *,
            first_value(experiment_id) over (partition by metric_key, change_id {{ latest }}) as lead_run,
            first_value(experiment_id) over ({{ of_arm }} {{ latest }}) as arm_run,
            power(min(standard_error) over ({{ of_arm }}) / standard_error, 2) as weight
        from runs

    )

    select
        row_key,
        arm,
        nullif(arm_run, experiment_id) as pooled_into,
        shipped and experiment_id = lead_run as shipped,
        max(case when is_target then 1 else 0 end) over ({{ of_arm }}) = 1 as is_target,
        sum(weight * lift) over ({{ of_arm }}) / sum(weight) over ({{ of_arm }}) as lift,
        min(standard_error) over ({{ of_arm }}) / sqrt(sum(weight) over ({{ of_arm }})) as standard_error
    from ranked
{% endmacro %}
