-- What the search can find: every row that names an experiment, of any metric, usable or not.
create or replace temp view findable as
select
    experiment_result_id as row_id, experiment_id, experiment_name, variant, metric, lift_type, end_date,
    shipped, rolled_back_date, category, deciding_metric, lift, standard_error, weight, corrected_lift,
    corrected_lower, corrected_upper,
    case when regexp_matches(experiment_url, '^https?://', 'i') then experiment_url end as experiment_url
from experiments
union all by name
select
    exclusion_id as row_id, experiment_id, experiment_name, variant, metric, lift_type, end_date, shipped,
    excluded_from, reason, detail, source_row, column_name
from exclusions
where coalesce(experiment_id, experiment_name) is not null;

-- An experiment is kept whole or not at all: launches first, then the latest.
create or replace temp table chosen_findings as
with kept as (

    select
        coalesce(experiment_id, experiment_name) as experiment,
        sum(count(*)) over (
            order by bool_or(shipped) is true desc, max(end_date) desc nulls last, experiment
        ) as place
    from findable
    group by experiment
    qualify place <= getvariable('most_findings')

)

select findable.*, place
from findable
inner join kept on coalesce(experiment_id, experiment_name) = experiment;
