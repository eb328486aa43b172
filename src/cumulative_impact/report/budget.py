"""Decides how many rows of each kind the file has room for."""

from bisect import bisect_right
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int64]


@dataclass(frozen=True)
class Budget:
    """`rows` are shared among lists. A list is shown with `fewest` to `most` rows, or left out."""

    rows: int
    fewest: int
    most: int

    def allot(self, sizes: Counts, weights: Counts, scale: float = 1) -> Counts:
        """Each list's rows. Long lists shorten first; if that is not enough, the last lists go."""
        room = self.rows * scale

        def at(level: int) -> Counts:
            return np.minimum(sizes, np.clip(level * weights, self.fewest, self.most))

        levels_that_fit = bisect_right(range(1, self.most + 1), room, key=lambda n: at(n).sum())
        allowed = at(max(levels_that_fit, 1))
        return np.where(allowed.cumsum() <= room, allowed, 0)


# Each is a number of rows at the top of a ranking.
LIMITS = {
    "metrics": 2_000,
    "views": 60_000,
    "fits": 5_000,
    "findings": 40_000,
    "holdouts": 5_000,
    "entities": 5_000,
}

BUDGETS = {
    "steps": Budget(rows=100_000, fewest=40, most=1_000),
    "results": Budget(rows=120_000, fewest=25, most=5_000),
    "exclusions": Budget(rows=20_000, fewest=10, most=5_000),
}
