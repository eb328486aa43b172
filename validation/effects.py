"""Distributions of true effects."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from cumulative_impact.stats.cohorts import Floats

Effects = Callable[[Generator, Floats], Floats]  # Given each test's planned standard error.


def normal(mean: float, sd: float) -> Effects:
    return lambda rng, error: rng.normal(mean, sd, error.shape)


def student(scale: float, degrees: float) -> Effects:
    return lambda rng, error: scale * rng.standard_t(degrees, error.shape)


def one_sided(side: int, effects: Effects) -> Effects:
    return lambda rng, error: side * np.abs(effects(rng, error))


def in_errors(effects: Effects) -> Effects:
    return lambda rng, error: error * effects(rng, error)


def mixed(usual: Effects, share: float, rare: Effects) -> Effects:
    return lambda rng, error: np.where(
        rng.random(error.shape) < share, rare(rng, error), usual(rng, error)
    )


def lopsided(rng: Generator, error: Floats) -> Floats:
    return rng.exponential(0.008, error.shape) - 0.006


def crash(rng: Generator, error: Floats) -> Floats:
    return -rng.lognormal(np.log(0.06), 0.7, error.shape)


def laplace(rng: Generator, error: Floats) -> Floats:
    return rng.laplace(-0.003, 0.008, error.shape)


def pareto(rng: Generator, error: Floats) -> Floats:
    return rng.pareto(1.2, error.shape) * np.where(rng.random(error.shape) < 0.5, -0.002, 0.002)
