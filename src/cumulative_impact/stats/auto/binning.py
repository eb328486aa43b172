"""Log likelihoods by linear binning (Wand, 1994).

The family is the same for every cohort, so a result's likelihood under a prior depends on its
residual and its noise alone. It is worked out on a lattice of those, which many results share.
"""

import numpy as np

from cumulative_impact.stats.auto.ladder import Rungs
from cumulative_impact.stats.cohorts import Floats, Ints

# Between nodes, in asinh(residual / width) and in log(noise).
RESIDUAL_STEP, NOISE_STEP = 0.04, 0.2
FINEST_DETAIL = 0.03  # Of any prior.


def log_likelihoods(weights: Floats, residual: Floats, noise: Floats, owner: Ints) -> Floats:
    """Centres by cohorts by priors, up to a constant per cohort.

    `weights` is priors by rungs, `residual` centres by results, and `owner` counts cohorts from 0.
    """
    score, log_noise = residual / _width(noise), np.log(noise) / NOISE_STEP
    column, level = _floor(np.arcsinh(score) / RESIDUAL_STEP), _floor(log_noise)
    scores = np.sinh(RESIDUAL_STEP * np.arange(column.min(), column.max() + 2))
    noises = np.exp(NOISE_STEP * np.arange(level.min(), level.max() + 2))
    column -= column.min()
    right, up = (score - scores[column]) / np.diff(scores)[column], log_noise - level

    # Each result is split among the four nodes around it. Only nodes in use get a column.
    cell = (level - level.min()) * len(scores) + column
    steps = np.array([0, 1, len(scores), len(scores) + 1])
    nodes = np.unique(np.flatnonzero(np.bincount(cell.ravel()))[:, None] + steps)
    place = np.zeros(nodes[-1] + 1, dtype=np.int64)
    place[nodes] = np.arange(len(nodes))
    counts = np.zeros((len(residual), owner[-1] + 1, len(nodes)))
    for at_centre, cells, rights in zip(counts, cell, right, strict=True):
        for step, share in zip(steps[::2], (1 - up, up), strict=True):
            left = owner * len(nodes) + place[cells + step]
            np.add.at(at_centre.ravel(), left, share * (1 - rights))
            np.add.at(at_centre.ravel(), left + 1, share * rights)

    node_noise = noises[nodes // len(scores)]
    rungs = Rungs.of(scores[nodes % len(scores)] * _width(node_noise), node_noise)
    # A node whose noise overflowed must not spoil the cohorts that have no share in it.
    density = np.nan_to_num(rungs.likelihood().reshape(-1, len(nodes)).T, nan=1) @ weights.T
    sums = counts.reshape(-1, len(nodes)) @ np.log(density, out=density)
    return np.asarray(sums.reshape(*counts.shape[:2], -1))


def _width(noise: Floats) -> Floats:
    """The least distance over which a likelihood changes."""
    return np.asarray(np.sqrt(noise + FINEST_DETAIL**2))


def _floor(place: Floats) -> Ints:
    """A result that overflowed goes to any node, with shares of NaN."""
    return np.floor(np.where(np.isfinite(place), place, 0)).astype(np.int64)
