"""The `normal` fit beside its peers, on one core."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from benchmarks import peers
from benchmarks.programmes import programme
from cumulative_impact.contract import DEFAULTS
from cumulative_impact.stats.cohorts import Cohorts, Floats
from cumulative_impact.stats.normal import fit_prior
from cumulative_impact.stats.results import NormalOptions
from cumulative_impact.stats.shrinkage import apply_prior

COHORT_SIZE = 100
COHORTS = 5000
LOOPED_COHORTS = 500
REPEATS = 3

Fitter = Callable[[Floats, Floats], object]


def ours(lifts: Floats, errors: Floats) -> Floats:
    measured = (Cohorts(np.full(len(lifts), lifts.shape[1])), lifts.ravel(), errors.ravel())
    estimates = apply_prior(
        *measured,
        fit_prior(*measured, NormalOptions(DEFAULTS["mu_prior_sd"], DEFAULTS["tau_prior_scale"])),
    )
    return estimates.corrected_lift.reshape(lifts.shape)


def compare_fits() -> pd.DataFrame:
    results = programme(COHORTS * COHORT_SIZE, "small", seed=1)
    lifts, errors = (
        results[name].to_numpy().reshape(COHORTS, -1) for name in ("lift", "standard_error")
    )
    fitters: dict[str, tuple[Fitter, int]] = {
        "cumulative_impact": (ours, COHORTS),
        "PyMARE REML, batched": (peers.pymare_reml, COHORTS),
        "statsmodels Paule-Mandel": (peers.statsmodels_paule_mandel, LOOPED_COHORTS),
    }
    some = lifts[:LOOPED_COHORTS], errors[:LOOPED_COHORTS]
    for name, tolerance in peers.TOLERANCES.items():
        fitters[name] = (partial(peers.scipy_loop, tolerance=tolerance), LOOPED_COHORTS)
        gap = np.abs(ours(*some) - peers.scipy_loop(*some, tolerance)).max() / lifts.std()
        print(f"{name}: corrected lifts within {gap:.0e} standard deviations of ours")
    with threadpool_limits(1):
        costs = pd.Series(
            {
                name: _best_time(fit, lifts[:n], errors[:n]) / n * 1e6
                for name, (fit, n) in fitters.items()
            }
        )
    return pd.DataFrame({"microseconds a cohort": costs, "times ours": costs / costs.iloc[0]})


def _best_time(fit: Fitter, lifts: Floats, errors: Floats) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        fit(lifts, errors)
        times.append(time.perf_counter() - start)
    return min(times)
