"""Simulated programmes, whose true effects are known."""

import zlib

import numpy as np
import pandas as pd
from numpy.random import Generator

from cumulative_impact.contract import WINNING_Z
from cumulative_impact.stats.cohorts import Floats
from validation.scenarios import Scenario

FIRST_DAY = pd.Timestamp("2025-01-01")
DAYS = 730
EFFECT_RANGE = (-0.5, 1.0)
BASE_RATE = 0.02
# Tests are planned for 80% power, from a variance that was only guessed.
PLANNED_ERRORS, PLANNING_SLIP = 2.8, 0.2


def simulate(scenario: Scenario, experiments: int, programmes: int, seed: int) -> pd.DataFrame:
    """One row per result. The best arm of an experiment ships if it is significant."""
    rng = np.random.default_rng([seed, experiments, zlib.crc32(scenario.name.encode())])
    count = programmes * experiments
    low, high = scenario.error_range
    position = rng.random((count, 1))
    is_log = scenario.has_log_uniform_errors
    planned = low * (high / low) ** position if is_log else low + (high - low) * position
    error = np.repeat(planned, scenario.arms, axis=1)

    truth = np.sqrt(1 - scenario.resemblance) * scenario.effects(rng, error)
    truth += np.sqrt(scenario.resemblance) * scenario.effects(rng, planned)
    teams = np.array(scenario.teams or [(1, 0)])
    team, day = rng.integers(len(teams), size=count), rng.integers(DAYS, size=count)
    knots = np.linspace(0, DAYS - 1, len(scenario.drift))
    drift = np.array([np.interp(day, knots, part) for part in zip(*scenario.drift, strict=True)]).T
    truth = truth * teams[team, :1] * drift[:, :1] + teams[team, 1:] + drift[:, 1:]
    truth = np.clip(truth, *EFFECT_RANGE)

    if scenario.stopping:
        lift, error, margin = scenario.stopping.run(rng, truth, error)
    else:
        lift, error, z = (_count if scenario.is_binomial else _add_noise)(rng, truth, error)
        margin = z - WINNING_Z
    is_best = np.arange(scenario.arms) == margin.argmax(axis=1)[:, None]
    unit = np.where(rng.random((count, 1)) < scenario.large_share, 100, 1)
    mde = PLANNED_ERRORS * planned[:, 0] * rng.lognormal(0, PLANNING_SLIP, count)

    experiment = np.repeat(np.arange(count), scenario.arms)
    return pd.DataFrame(
        {
            "programme": experiment // experiments,
            "experiment_id": experiment % experiments,
            "variant": np.tile(np.arange(scenario.arms), count),
            "end_date": FIRST_DAY + pd.to_timedelta(day[experiment], unit="D"),
            "category": team[experiment],
            "lift_type": "absolute" if scenario.large_share else "relative",
            "lift": (unit * lift).ravel(),
            "standard_error": (unit * error).ravel(),
            "planned_mde": mde[experiment] if scenario.has_planned_mde else np.nan,
            "shipped": ((margin > 0) & is_best).ravel(),
            "truth": (unit * truth).ravel(),
        }
    )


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
