"""The grid of priors for small cohorts: each is a link, a core and a pair of tails.

Lengths are in the cohort's robust unit.
"""

from itertools import product

import numpy as np

from cumulative_impact.stats.adaptive.mixture import Components
from cumulative_impact.stats.cohorts import Floats

# Effects are unrelated to a test's error, or in proportion to it.
LINKS = np.array([0.0, 1.0])
LINK_PRIOR = np.array([0.8, 0.2])

NORMAL_SHIFTS = np.array([-1.5, 0.0, 1.5])  # In standard errors of the centre.
NORMAL_SDS = np.array([0.05, 0.22, 0.38, 0.52, 0.65, 0.8, 1.0, 1.45])
SD_PRIOR_SCALE = 0.7  # Of a half-Cauchy.

# A skewed core has a narrow and a wide part: their weight, location and sd, per unit of scale.
SKEWED_PARTS = ((0.7, -0.45, 0.35), (0.3, 1.0, 1.1))
SKEWED_SHIFTS = np.array([-1.0, 1.0])  # Of the narrow part.
SKEWED_SCALES = np.array([0.45, 0.65, 0.9])
SKEWED_PRIOR = 0.3

TAIL_RUNGS = 1.6 * 2.0 ** np.arange(6)
TAIL_RELATIVE_SD = 0.5
TAIL_SHAPES = ((0.025, 1.0), (0.07, 2.0), (0.16, 2.5), (0.07, 0.8))  # Mass, and power of decay.
MIN_RUNG_WEIGHT = 0.0002
TAIL_PRIOR = np.array([0.25, 0.2, 0.2, 0.2, 0.15])  # No tail, then each shape.
TAIL_SYMMETRY = 0.5  # The chance that one draw serves both sides.

Normal = tuple[float, float, float]  # Shift, location and sd.


def _cores() -> tuple[list[dict[Normal, float]], Floats]:
    """Each core's weights, and its prior. The normal cores come first."""
    cores = [{(shift, 0.0, sd): 1.0} for shift, sd in product(NORMAL_SHIFTS, NORMAL_SDS)]
    for side, shift, scale in product((-1, 1), SKEWED_SHIFTS, SKEWED_SCALES):
        parts = zip((shift, 0), SKEWED_PARTS, strict=True)
        cores.append({(by, side * scale * at, scale * sd): mass for by, (mass, at, sd) in parts})

    def prior(sds: Floats, copies: int) -> Floats:
        return np.tile(np.gradient(sds) / (1 + (sds / SD_PRIOR_SCALE) ** 2) / copies, copies)

    normal = (1 - SKEWED_PRIOR) * prior(NORMAL_SDS, len(NORMAL_SHIFTS))
    skewed = SKEWED_PRIOR * prior(SKEWED_SCALES, 2 * len(SKEWED_SHIFTS))
    return cores, np.concatenate([normal, skewed])


def _tails() -> tuple[Floats, Floats]:
    """Each pair's weights on the rungs, and its prior. The first pair has no tail."""
    sides = [np.zeros(len(TAIL_RUNGS))]
    for mass, power in TAIL_SHAPES:
        decay = TAIL_RUNGS**-power
        sides.append(mass * decay / decay.sum() + MIN_RUNG_WEIGHT)
    independent, same = np.outer(TAIL_PRIOR, TAIL_PRIOR), np.diag(TAIL_PRIOR)
    prior = (1 - TAIL_SYMMETRY) * independent + TAIL_SYMMETRY * same
    # Two tails of different shapes earned nothing, so the sides match or one is absent.
    pairs = [(a, b) for a, b in product(range(len(sides)), repeat=2) if a == b or 0 in (a, b)]
    weights = np.array([np.concatenate([sides[a], sides[b]]) for a, b in pairs])
    return weights, np.array([prior[pair] for pair in pairs])


_core_weights, _core_prior = _cores()
_tail_weights, _tail_prior = _tails()
_in_cores = list(dict.fromkeys(normal for core in _core_weights for normal in core))
_rungs = [(0, side * at, TAIL_RELATIVE_SD * at) for side, at in product((-1, 1), TAIL_RUNGS)]

COMPONENTS = Components(LINKS, *np.array(_in_cores + _rungs).T)
CORE_MIX = np.array([[core.get(normal, 0) for normal in _in_cores] for core in _core_weights])
CORE_WEIGHT = 1 - _tail_weights.sum(axis=1)
TAIL_ODDS = _tail_weights / CORE_WEIGHT[:, None]

# Links by cores by pairs of tails.
PRIOR = np.einsum("l,c,t->lct", LINK_PRIOR, _core_prior, _tail_prior)
IS_NORMAL = np.zeros(PRIOR.shape, dtype=bool)
IS_NORMAL[0, : len(NORMAL_SHIFTS) * len(NORMAL_SDS), 0] = True
