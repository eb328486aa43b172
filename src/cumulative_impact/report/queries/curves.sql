select part, view_key, effect, density
from effect_curves
inner join chosen_fits using (cohort_id)
order by view_key, point
