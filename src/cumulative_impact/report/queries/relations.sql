select
    deciding.part,
    other.part as metric_part,
    results,
    effect_slope,
    effect_slope_lower,
    effect_slope_upper
from metric_relations
inner join chosen_metrics as other using (metric, lift_type)
inner join chosen_metrics as deciding
    on deciding_metric = deciding.metric and deciding_lift_type = deciding.lift_type
-- The experiments that only watched the other metric show its side effects.
qualify row_number() over (partition by deciding.part, other.part order by is_target) = 1
order by deciding.part, other.part
