"""The corrections that the package is compared with."""

import pandas as pd

FIXED_PRIOR_SD = 0.05


def rival_lifts(rows: pd.DataFrame) -> pd.DataFrame:
    """Each result's lift by each rule. A programme is a `metric`."""
    lift, noise = rows["lift"], rows["standard_error"] ** 2
    count = lift.groupby(rows["metric"]).transform("size")
    mean_noise = noise.groupby(rows["metric"]).transform("mean")
    factor = 1 - (count - 2) * mean_noise / (lift**2).groupby(rows["metric"]).transform("sum")
    return pd.DataFrame(
        {
            "raw": lift,
            # Eppo's default prior.
            "fixed_prior": lift * FIXED_PRIOR_SD**2 / (FIXED_PRIOR_SD**2 + noise),
            # GrowthBook's rule: one James-Stein factor, toward zero.
            "one_factor": lift * factor.clip(lower=0),
        }
    )
