"""Many roots at once."""

from collections.abc import Callable

import numpy as np

from cumulative_impact.stats.cohorts import Floats, Ints

MAX_STEPS = 200


def newton(
    evaluate: Callable[[Ints, Floats], tuple[Floats, Floats]],
    bracket: tuple[Floats, Floats],
    start: Floats,
    tolerance: float,
) -> Floats:
    """Where rising functions cross 0. It bisects where Newton's steps stray or stop shrinking.

    `evaluate` takes the positions of the unsolved and their points, and gives values and slopes.
    The tolerance is on a step, so the error left is near its square.
    """
    (low, high), point, roots = bracket, start, start.copy()
    unsolved: Ints = np.arange(len(start))
    last_step = np.full(len(start), np.inf)
    for _ in range(MAX_STEPS):
        if not len(unsolved):
            break
        value, slope = evaluate(unsolved, point)
        low, high = np.where(value < 0, point, low), np.where(value < 0, high, point)
        step = value / slope
        proposal = point - step
        is_sound = (low <= proposal) & (proposal <= high) & (np.abs(step) <= 0.75 * last_step)
        roots[unsolved] = moved = np.where(is_sound, proposal, (low + high) / 2)
        last_step = np.abs(moved - point)
        left = np.flatnonzero(last_step > np.where(is_sound, tolerance, tolerance**2))
        point, low, high, last_step = (it[left] for it in (moved, low, high, last_step))
        unsolved = unsolved[left]
    return roots
