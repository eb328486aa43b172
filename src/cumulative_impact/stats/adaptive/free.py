"""Large cohorts: every component has a free weight, and Laplace's method gives their doubt.

With many results the posterior would sit on one point of any grid, and claim to be sure of it.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from cumulative_impact.stats import normal
from cumulative_impact.stats.adaptive.mixture import (
    MIN_TOTAL_SD,
    PARTS,
    Components,
    Measurements,
    MixtureFit,
)
from cumulative_impact.stats.cohorts import Bools, Cohorts, Floats
from cumulative_impact.stats.results import Options

LINKS = np.array([0.0, 1.0])
CORE_SDS = np.array([0.02, 0.25, 0.55, 1.0])
RUNGS = 0.8 * 2.0 ** np.arange(7)
RUNG_RELATIVE_SD = 0.5
PEAKS = 0.2 * np.arange(1, 8)  # Narrow components, which can build a core of any shape.
PEAK_SD = 0.09
PRIOR_COUNT = 0.015  # Results that each component is credited with.
EXTRA_PARAMETERS = 2.2  # What Schwarz's criterion charges the mixture, beyond a normal.

BLOCK_RESULTS = 2_048
MAX_STEPS = 60
TOLERANCE = 1e-5  # On a Newton step, so the error left is near its square.
BARRIER_DECAY = 0.1
BOUNDARY_FRACTION = 0.99

_places = np.concatenate([RUNGS, PEAKS])
_widths = np.concatenate([RUNG_RELATIVE_SD * RUNGS, np.full(len(PEAKS), PEAK_SD)])
COMPONENTS = Components(
    links=LINKS,
    shift=np.zeros(len(CORE_SDS) + 2 * len(_places)),
    location=np.concatenate([np.zeros(len(CORE_SDS)), -_places, _places]),
    sd=np.concatenate([CORE_SDS, _widths, _widths]),
)
SIZE = len(LINKS) * len(COMPONENTS.sd)


def fit(data: Measurements, shipped: Bools, independence: float) -> MixtureFit:
    """One cohort."""
    count = len(shipped)
    likelihoods = [
        COMPONENTS.update(data[rows]).likelihood.reshape(SIZE, -1).astype(np.float32)
        for rows in _blocks(count)
    ]
    weights, information = _fit_weights(likelihoods, independence)
    del likelihoods

    moments, parts = np.empty((3, count)), np.zeros((3, PARTS, 1))
    gradients, log_likelihood = [], 0.0
    for rows in _blocks(count):
        updated = COMPONENTS.update(data[rows])
        responsibility = updated.likelihood * weights.reshape(len(LINKS), -1, 1)
        density = responsibility.sum(axis=(0, 1))
        log_likelihood += np.log(density).sum()
        responsibility /= density
        chosen = responsibility[..., shipped[rows]]
        moments[:, rows], by_result = updated.average(responsibility)
        parts += by_result.sum(axis=2, keepdims=True)
        pull = updated.offset[..., shipped[rows]]
        pull -= (chosen * pull).sum(axis=(0, 1))
        gradients.append((chosen * pull).reshape(SIZE, -1))

    total = sum(gradient.sum(axis=1) for gradient in gradients)
    direction = np.linalg.solve(information, total)
    direction /= max(np.sqrt(direction @ total), MIN_TOTAL_SD)
    loading = np.zeros(count)
    loading[shipped] = np.concatenate([direction @ gradient for gradient in gradients])
    moments[1] += loading**2
    gain = independence * (log_likelihood - _normal_log_likelihood(data))
    return MixtureFit(moments, loading, parts, expit([EXTRA_PARAMETERS * np.log(count) / 2 - gain]))


def _normal_log_likelihood(data: Measurements) -> float:
    """Of the best single normal, with the same factor per result as the components carry."""
    cohort = Cohorts(np.array([len(data.noise)]))
    prior = normal.fit_prior(cohort, data.residual, np.sqrt(data.noise), Options())
    variance = data.noise + prior.sd**2
    misfit = (data.residual - prior.mean) ** 2 / variance
    return float(np.sum(np.log((data.noise + 1) / variance) - misfit) / 2)


def _blocks(count: int) -> list[slice]:
    return [slice(start, start + BLOCK_RESULTS) for start in range(0, count, BLOCK_RESULTS)]


def _fit_weights(
    likelihoods: list[NDArray[np.float32]], independence: float
) -> tuple[Floats, Floats]:
    """The posterior mode, by a primal-dual interior-point method, and the precision of its logs."""
    total = independence * sum(block.shape[1] for block in likelihoods) + SIZE * PRIOR_COUNT
    weights, slack = np.full(SIZE, 1 / SIZE), np.full(SIZE, total)
    for _ in range(MAX_STEPS):
        score, information = np.zeros(SIZE), np.zeros((SIZE, SIZE))
        for block in likelihoods:
            ratio = block.astype(np.float64)
            ratio *= 1 / (weights @ ratio)
            score += ratio.sum(axis=1)
            information += ratio @ ratio.T
        information *= independence * weights * weights[:, None]
        information.flat[:: SIZE + 1] += weights * slack
        barrier = max(PRIOR_COUNT, BARRIER_DECAY * (weights @ slack) / SIZE)
        step = np.linalg.solve(information, weights * (independence * score - total) + barrier)
        slack_step = barrier / (weights * slack) - 1 - step
        weights *= 1 + step * BOUNDARY_FRACTION / max(-step.min(), BOUNDARY_FRACTION)
        slack *= 1 + slack_step * BOUNDARY_FRACTION / max(-slack_step.min(), BOUNDARY_FRACTION)
        if not np.abs(step).max() > TOLERANCE:
            break
    return weights, information
