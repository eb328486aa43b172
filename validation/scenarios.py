"""Simulated programmes, whose true effects are known."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
from numpy.random import Generator

from cumulative_impact.stats.cohorts import Floats

WIN_Z = 1.96
EFFECT_RANGE = (-0.5, 1.0)
BASE_RATE = 0.02

Effects = Callable[[Generator, Floats], Floats]  # Given each test's standard error.


@dataclass(frozen=True)
class Scenario:
    name: str
    effects: Effects
    # "core" marks the three heavy-tailed shapes with a target of their own.
    shape: Literal["normal", "core", "heavy", "other", "null"]
    error_range: tuple[float, float] = (0.004, 0.02)
    has_log_uniform_errors: bool = False
    arms: int = 1
    resemblance: float = 0.0  # The correlation of true effects within an experiment.
    is_binomial: bool = False
    group_scales: tuple[float, ...] = ()
    is_held_out: bool = False  # Had no part in choosing the model's constants.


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


def _lopsided(rng: Generator, error: Floats) -> Floats:
    return rng.exponential(0.008, error.shape) - 0.006


def _crash(rng: Generator, error: Floats) -> Floats:
    return -rng.lognormal(np.log(0.06), 0.7, error.shape)


def _laplace(rng: Generator, error: Floats) -> Floats:
    return rng.laplace(-0.003, 0.008, error.shape)


def _pareto(rng: Generator, error: Floats) -> Floats:
    return rng.pareto(1.2, error.shape) * np.where(rng.random(error.shape) < 0.5, -0.002, 0.002)


_BELL = normal(0, 0.01)
_BUGS = mixed(normal(0.001, 0.005), 0.04, one_sided(-1, normal(0.12, 0.05)))

SCENARIOS = {
    scenario.name: scenario
    for scenario in (
        Scenario("normal", _BELL, "normal"),
        Scenario("faint", normal(0, 0.004), "normal"),
        Scenario("shifted", normal(0.006, 0.008), "normal"),
        Scenario("t3", student(0.005, 3), "other"),
        Scenario("fat", student(0.002, 1.5), "core"),
        Scenario("rare_hits", mixed(normal(0, 0.002), 0.1, normal(0, 0.04)), "core"),
        Scenario("bugs", _BUGS, "core"),
        Scenario(
            "jackpots", mixed(normal(0, 0.003), 0.03, one_sided(1, normal(0.1, 0.04))), "heavy"
        ),
        Scenario("linked", in_errors(normal(0, 0.8)), "heavy"),
        Scenario("lopsided", _lopsided, "other"),
        Scenario("three_arms", _BELL, "normal", arms=3),
        Scenario("similar_arms", _BELL, "other", arms=3, resemblance=0.9),
        Scenario("two_groups", _BELL, "other", group_scales=(0.4, 2.0)),
        Scenario("five_groups", _BUGS, "other", group_scales=(1.0,) * 5),
        Scenario("crashes", mixed(normal(0, 0.006), 0.07, _crash), "heavy", is_held_out=True),
        Scenario("pareto", _pareto, "heavy", is_held_out=True),
        Scenario(
            "bold_small_tests",
            in_errors(normal(0.3, 0.9)),
            "heavy",
            error_range=(0.002, 0.06),
            has_log_uniform_errors=True,
            is_held_out=True,
        ),
        Scenario(
            "two_camps",
            mixed(normal(-0.012, 0.003), 0.5, normal(0.01, 0.003)),
            "other",
        ),
        Scenario(
            "conversions",
            student(0.03, 4),
            "other",
            error_range=(0.02, 0.1),
            arms=2,
            is_binomial=True,
            is_held_out=True,
        ),
        Scenario("laplace", _laplace, "other", is_held_out=True),
        Scenario(
            "mostly_null",
            mixed(normal(0, 0), 0.15, normal(0.015, 0.015)),
            "other",
            is_held_out=True,
        ),
        Scenario(
            "uneven_fat",
            student(0.003, 1.7),
            "heavy",
            error_range=(0.002, 0.04),
            has_log_uniform_errors=True,
            is_held_out=True,
        ),
        Scenario(
            "mostly_harmful",
            mixed(normal(-0.008, 0.006), 0.2, normal(0.01, 0.01)),
            "other",
            is_held_out=True,
        ),
        Scenario(
            "broken_arms",
            mixed(normal(0.002, 0.007), 0.05, _crash),
            "heavy",
            arms=2,
            is_held_out=True,
        ),
        Scenario(
            "three_groups",
            student(0.006, 4),
            "other",
            group_scales=(0.5, 1.0, 2.5),
            is_held_out=True,
        ),
        Scenario("no_effect", normal(0, 0), "null"),
        Scenario(
            "no_effect_binomial", normal(0, 0), "null", error_range=(0.15, 0.45), is_binomial=True
        ),
    )
}


def simulate(scenario: Scenario, experiments: int, programmes: int, seed: int) -> pd.DataFrame:
    """One row per result. The best arm of an experiment ships if it is significant."""
    rng = np.random.default_rng([seed, experiments, zlib.crc32(scenario.name.encode())])
    count = programmes * experiments
    low, high = scenario.error_range
    position = rng.random((count, 1))
    is_log = scenario.has_log_uniform_errors
    shared_error = low * (high / low) ** position if is_log else low + (high - low) * position
    error = np.repeat(shared_error, scenario.arms, axis=1)

    truth = np.sqrt(1 - scenario.resemblance) * scenario.effects(rng, error)
    truth += np.sqrt(scenario.resemblance) * scenario.effects(rng, shared_error)
    scales = np.array(scenario.group_scales or (1.0,))
    group = np.arange(count) % len(scales)
    truth = np.clip(truth * scales[group, None], *EFFECT_RANGE)

    lift, error, z = (_count if scenario.is_binomial else _add_noise)(rng, truth, error)
    experiment = np.repeat(np.arange(count), scenario.arms)
    rows = pd.DataFrame(
        {
            "programme": experiment // experiments,
            "experiment_id": experiment % experiments,
            "variant": np.tile(np.arange(scenario.arms), count),
            "lift": lift.ravel(),
            "standard_error": error.ravel(),
            "shipped": ((z > WIN_Z) & (np.arange(scenario.arms) == z.argmax(1)[:, None])).ravel(),
            "truth": truth.ravel(),
        }
    )
    return rows.assign(category=group[experiment]) if scenario.group_scales else rows


def compare_rates(
    control_n: Floats, control_events: Floats, variant_n: Floats, variant_events: Floats
) -> tuple[Floats, Floats, Floats]:
    """The relative lift, its delta-method error, and the z-score of the difference in rates."""
    control, variant = control_events / control_n, variant_events / variant_n
    log_variance = (1 - control) / control_events + (1 - variant) / variant_events
    variance = control * (1 - control) / control_n + variant * (1 - variant) / variant_n
    ratio = variant / control
    return ratio - 1, ratio * np.sqrt(log_variance), (variant - control) / np.sqrt(variance)


def _add_noise(rng: Generator, truth: Floats, error: Floats) -> tuple[Floats, Floats, Floats]:
    """Half of the noise's variance is the control's, which the arms share."""
    noise = (rng.normal(size=truth.shape) + rng.normal(size=(len(truth), 1))) / np.sqrt(2)
    lift = truth + error * noise
    return lift, error, lift / error


def _count(rng: Generator, truth: Floats, error: Floats) -> tuple[Floats, Floats, Floats]:
    """Counts events among as many users as give that error when there is no effect."""
    users = np.round(2 * (1 - BASE_RATE) / (BASE_RATE * error[:, :1] ** 2))
    control, variant = (
        np.maximum(rng.binomial(users.astype(int), rate), 1.0)
        for rate in (BASE_RATE, BASE_RATE * (1 + truth))
    )
    return compare_rates(users, control, users, variant)
