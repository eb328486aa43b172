"""The corrections that the package is compared with."""

import numpy as np
import pandas as pd

from cumulative_impact import correct

FIXED_PRIOR_SD = 0.05


def rival_lifts(rows: pd.DataFrame) -> pd.DataFrame:
    """Each result's lift by each rule. A programme is a `metric`."""
    lift, noise = rows["lift"], rows["standard_error"] ** 2
    count = lift.groupby(rows["metric"]).transform("size")
    mean_noise = noise.groupby(rows["metric"]).transform("mean")
    factor = 1 - (count - 2) * mean_noise / (lift**2).groupby(rows["metric"]).transform("sum")
    measured = rows[["metric", "experiment_id", "lift_type", "lift", "standard_error"]]
    ratio = 1 + lift.where(rows["lift_type"] == "relative", 0)
    logs = measured.assign(
        lift=lift.where(ratio == 1, np.log(ratio)),
        standard_error=rows["standard_error"] / ratio,
        lift_type="absolute",
    )
    normal, in_logs = (correct(it, model="normal")["corrected_lift"] for it in (measured, logs))
    is_relative = rows["lift_type"] == "relative"
    return pd.DataFrame(
        {
            "raw": lift,
            # Eppo's default prior.
            "fixed_prior": lift * FIXED_PRIOR_SD**2 / (FIXED_PRIOR_SD**2 + noise),
            # GrowthBook's rule: one James-Stein factor, toward zero.
            "one_factor": lift * factor.clip(lower=0),
            "normal": normal,
            "log_normal": in_logs.mask(is_relative, np.expm1(in_logs.where(is_relative))),
        }
    )
