"""The family of priors for true effects, in the cohort's robust unit.

A prior has a centre and a scale, and each side of it has one of four shapes. Each side is written
as weights on one ladder of narrow normals. A normal error then leaves every integral in closed
form, and a whole grid of priors costs one matrix product.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import stdtr

from cumulative_impact.stats.cohorts import Floats

# Each shape's prior chance, and its Student-t parts: share, degrees of freedom, times the scale.
SHAPES: dict[str, tuple[float, list[tuple[float, float, float]]]] = {
    "normal": (0.3, [(1, np.inf, 1)]),
    "wide": (0.15, [(1, np.inf, 2.5)]),
    "few hits": (0.25, [(0.75, np.inf, 0.3), (0.25, np.inf, 5)]),
    "outliers": (0.3, [(0.9, np.inf, 1), (0.1, 3, 20)]),
}
CHANCE_THAT_SIDES_MATCH = 0.5
SCALE_PRIOR = 0.2  # Of a half-Cauchy.
# Every prior has this share of a unit Cauchy, so that none can shrink a result beyond doubt.
STRAY_SHARE = 1e-4


def cells(first_width: float, growth: float, count: int) -> tuple[Floats, Floats]:
    """The edges and middles of cells that are even near 0, and widen by `growth` far from it."""
    points = first_width / growth * np.sinh(growth * np.arange(2 * count + 1) / 2)
    return points[::2], points[1::2]


def half_cauchy(edges: Floats) -> Floats:
    """The prior mass of each cell of scales."""
    mass = np.diff(np.arctan(edges / SCALE_PRIOR))
    return np.asarray(mass / mass.sum())


_rung_edges, _rungs = cells(0.03, 0.25, 28)

LOCATIONS = np.array([-_rungs, _rungs])  # Sides by rungs.
VARIANCES = (np.diff(_rung_edges) / 2) ** 2
REACH = _rungs[-1]


def _half(degrees_of_freedom: float, scale: Floats | float) -> Floats:
    """One side of a Student-t. The last rung takes all that lies beyond it."""
    beyond: Floats = stdtr(degrees_of_freedom, -_rung_edges[:-1] / scale)
    return -np.diff(beyond, append=0)


@dataclass(frozen=True)
class Priors:
    """A grid on the family: lower shapes by upper shapes by scales, flattened, at each centre."""

    weights: Floats  # Priors by the rungs of both sides.
    cores: Floats  # What each side shares with the normal of its scale. The rest is its tail.
    centres: Floats  # In standard errors of a rough centre. Their prior is flat.
    chances: Floats

    @classmethod
    def of(cls, scale_cells: tuple[Floats, Floats], centres: Floats) -> Self:
        edges, scales = scale_cells
        shapes = (1 - STRAY_SHARE) * np.array(
            [
                sum(share * _half(tail, times * scales[:, None]) for share, tail, times in parts)
                for _, parts in SHAPES.values()
            ]
        )
        chances = np.array([chance for chance, _ in SHAPES.values()])
        pairs = CHANCE_THAT_SIDES_MATCH * np.diag(chances)
        pairs += (1 - CHANCE_THAT_SIDES_MATCH) * np.outer(chances, chances)
        return cls(
            weights=_paired(shapes + STRAY_SHARE * _half(1, 1)),
            cores=_paired(np.minimum(shapes, shapes[0])),
            centres=centres,
            chances=np.outer(pairs, half_cauchy(edges)).ravel(),
        )


def _paired(halves: Floats) -> Floats:
    """From shapes by scales by rungs, each lower half beside each upper half of its scale."""
    both = np.concatenate(np.broadcast_arrays(halves[:, None], halves), axis=-1)
    return both.reshape(-1, LOCATIONS.size)


FINE = Priors.of(cells(0.03, 0.16, 20), np.linspace(-3.6, 3.6, 7))
# Enough to find the groups' terms, at a fraction of the cost.
COARSE = Priors.of(cells(0.06, 0.32, 10), np.linspace(-1.5, 1.5, 3))
