"""How teams end their tests."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from cumulative_impact.contract import WINNING_Z
from cumulative_impact.stats.cohorts import Floats

Bound = Callable[[Floats], Floats]  # The z that stops a test, given the share of it that has run.


def fixed_bound(run: Floats) -> Floats:
    return np.full(len(run), WINNING_Z)


def obrien_fleming(run: Floats) -> Floats:
    return 2.04 / np.sqrt(run)


def always_valid(run: Floats) -> Floats:
    """A mixture sequential probability ratio test at 5%, tuned to two planned errors."""
    signal = 4 * run
    return np.sqrt((1 + 1 / signal) * np.log((1 + signal) / 0.05**2))


@dataclass(frozen=True)
class Stopping:
    looks: int
    bound: Bound = fixed_bound
    stops_losers: bool = True
    futility_z: float = -np.inf  # From a quarter of the way on, a test under this is given up.
    share: float = 1.0  # Of tests that anybody watches.

    def run(self, rng: Generator, truth: Floats, error: Floats) -> tuple[Floats, Floats, Floats]:
        """Each two-arm test's lift and error on the day that it stopped, and z less its bound."""
        run = np.arange(1, self.looks + 1) / self.looks
        steps = rng.normal(size=(len(truth), self.looks)) / np.sqrt(self.looks)
        lift, errors = truth + error * steps.cumsum(axis=1) / run, error / np.sqrt(run)
        z, bound = lift / errors, self.bound(run)
        stops = (z > bound) | (self.stops_losers & (z < -bound))
        stops |= (z < self.futility_z) & (run >= 1 / 4)
        stops &= rng.random((len(truth), 1)) < self.share
        stops[:, -1] = True
        day = stops.argmax(axis=1)[:, None]
        lift, errors, margin = (np.take_along_axis(it, day, 1) for it in (lift, errors, z - bound))
        return lift, errors, margin
