-- What the marts hold beside what the file holds, so that the page can say what it lacks.
select
    0 as part,
    (select any_value(as_of_date) from summary) as as_of_date,
    (select any_value(credible_level) from summary) as credible_level,
    (select any_value(model) from effect_distributions) as model,
    [
        (select count(*) from chosen_metrics),
        (select count(distinct (metric, lift_type)) from summary)
    ] as metrics,
    [(select count(*) from chosen_views), (select count(*) from summary where scope = 'local')] as views,
    [
        (select count(*) from chosen_fits),
        (select count(*) from chosen_views inner join effect_distributions using (cohort_id) where status = 'ok')
    ] as fits,
    (select [count(*) filter (where allowed = size), count(*)] from steps_allowed) as steps,
    (select [count(*) filter (where allowed = size), count(*)] from results_allowed) as results,
    (select [coalesce(sum(allowed), 0), coalesce(sum(size), 0)] from exclusions_allowed) as exclusions,
    [(select count(*) from chosen_findings), (select count(*) from findable)] as findings,
    (select [least(count(*), getvariable('most_holdouts')), count(*)] from holdout_reconciliation) as holdouts,
    (select [least(count(*), getvariable('most_entities')), count(*)] from portfolio_forecasts) as entities
