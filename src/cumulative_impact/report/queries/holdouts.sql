select
    coalesce(chosen_metrics.part, 0) as part,
    holdout_id,
    metric,
    start_date,
    end_date,
    status,
    detail,
    scope,
    experiments_shipped,
    shipped_not_counted,
    measured_impact,
    measured_lower,
    measured_upper,
    predicted_impact,
    predicted_lower,
    predicted_upper,
    naive_impact,
    verdict
from holdout_reconciliation
left join chosen_metrics using (metric, lift_type)
order by chosen_metrics.part nulls last, status <> 'ok', end_date desc, reconciliation_id
limit getvariable('most_holdouts')
