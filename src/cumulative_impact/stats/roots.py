"""Many roots at once."""

from collections.abc import Callable

import numpy as np

from cumulative_impact.stats.cohorts import Floats, Ints

MAX_STEPS = 60


def newton(
    evaluate: Callable[[Ints, Floats], tuple[Floats, Floats]],
    bracket: tuple[Floats, Floats],
    start: Floats,
    tolerance: float,
) -> Floats:
    """Where rising functions cross 0. It bisects whenever a step would leave the bracket.

    `evaluate` takes the positions of the unsolved and their points, and gives values and slopes.
    The tolerance is on a step, so the error left is near its square.
    """
    (low, high), point, roots, unsolved = bracket, start, start.copy(), np.arange(len(start))
    for _ in range(MAX_STEPS):
        if not len(unsolved):
            break
        value, slope = evaluate(unsolved, point)
        low, high = np.where(value < 0, point, low), np.where(value < 0, high, point)
        proposal = point - value / slope
        is_inside = (low <= proposal) & (proposal <= high)
        roots[unsolved] = moved = np.where(is_inside, proposal, (low + high) / 2)
        is_moving = np.abs(moved - point) > np.where(is_inside, tolerance, tolerance**2)
        unsolved, point, low, high = (it[is_moving] for it in (unsolved, moved, low, high))
    return roots
