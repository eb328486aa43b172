"""Other ways to fit a random-effects model in Python."""

import numpy as np
from scipy.optimize import minimize

from cumulative_impact.stats.cohorts import Floats

# scipy's default tolerance stops some 5e-4 standard deviations short of the answer.
TOLERANCES = {"scipy loop": 1e-7, "scipy loop, default tolerance": 1e-4}


def nelder_mead(lift: Floats, error: Floats, tolerance: float) -> tuple[Floats, float, float]:
    """The documented normal model for one cohort: its corrected lifts, mu and tau."""
    centre, spread = lift.mean(), lift.std(ddof=1)
    z, noise = (lift - centre) / spread, (error / spread) ** 2

    def objective(point: Floats) -> float:
        mu, eta = point
        tau2 = np.exp(2 * eta)
        variance = tau2 + noise
        misfit = (np.log(variance) + (z - mu) ** 2 / variance).sum()
        return float(misfit / 2 + mu**2 / 2 + np.log1p(tau2 / 0.25**2) - eta)

    # From a mu of exactly 0 the first simplex is tiny, and the search can stall.
    options = {"xatol": tolerance, "fatol": tolerance}
    best = minimize(objective, [0.1, -1], method="Nelder-Mead", options=options).x
    mu, tau = best[0] * spread + centre, np.exp(best[1]) * spread
    return mu + tau**2 / (tau**2 + error**2) * (lift - mu), mu, tau


def scipy_loop(lifts: Floats, errors: Floats, tolerance: float) -> Floats:
    """This and the next two take arrays of cohorts by results."""
    return np.array(
        [nelder_mead(*cohort, tolerance)[0] for cohort in zip(lifts, errors, strict=True)]
    )


def statsmodels_paule_mandel(lifts: Floats, errors: Floats) -> None:
    from statsmodels.stats.meta_analysis import combine_effects

    for lift, error in zip(lifts, errors, strict=True):
        combine_effects(lift, error**2, method_re="pm")


def pymare_reml(lifts: Floats, errors: Floats) -> None:
    from pymare.estimators import VarianceBasedLikelihoodEstimator

    VarianceBasedLikelihoodEstimator("REML").fit(lifts.T, errors.T**2, np.ones((lifts.shape[1], 1)))
