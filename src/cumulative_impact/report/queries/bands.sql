select part, view_key, band, winners, mean_raw_lift, mean_corrected_lift
from precision_bands
inner join chosen_fits using (cohort_id)
order by view_key, band
