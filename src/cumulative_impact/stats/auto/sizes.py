"""How large each test's effect should be expected to be, as a multiple of the usual.

An observed error is no safe guide: a test that stopped early has a large error because it had a
large lift. The planned MDE was fixed beforehand. And stopping inflates an error only a few times,
so errors that lie far apart can still show that an absolute metric comes in several sizes.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logsumexp, softmax

from cumulative_impact.stats.cohorts import Cohorts, Floats
from cumulative_impact.stats.results import Results

SAME_SIZE = 2.3  # In logs: errors less than about ten times apart.
SMOOTHING_STEPS = 3
# Of the planned MDE, that effects follow.
POWERS = np.linspace(0, 1.5, 7)
POWER_PRIOR = 1 + 2 * np.eye(len(POWERS))[0]
# A rough model, only to compare sizes: a nearly normal Student-t about 0, of unknown spread.
SPREADS = 2.0 ** np.arange(-3, 4, 0.5)
DEGREES_OF_FREEDOM = 30


@dataclass(frozen=True)
class Sizes:
    size: Floats
    boldness: Floats  # The log of the planned MDE over the usual one, or 0 where there is none.
    log_size_sd: Floats  # With the sign of boldness: what one posterior sd of the power does.


def sizes(results: Results, value: Floats, error: Floats) -> Sizes:
    cohorts = results.cohorts
    size, log_size_sd = np.ones(len(error)), np.zeros(len(error))

    span = np.log(cohorts.max(error) / cohorts.min(error))
    chosen, rows = cohorts.take(np.flatnonzero(~results.is_relative & (span > SAME_SIZE)))
    if len(rows):
        size[rows] = _by_error(chosen, value[rows], error[rows])

    planned = np.log(results.planned_mde / size)
    planned -= cohorts.per_result(cohorts.median(planned))
    boldness = np.clip(np.nan_to_num(planned), -SAME_SIZE, SAME_SIZE)
    chosen, rows = cohorts.take(np.flatnonzero(cohorts.max(np.abs(boldness)) > 0))
    if len(rows):
        measured = value[rows] / size[rows], error[rows] / size[rows]
        evidence = [_evidence(chosen, *measured, power * boldness[rows]) for power in POWERS]
        mass = softmax(np.log(POWER_PRIOR)[:, None] + evidence, axis=0)
        power = POWERS @ mass
        sd = np.sqrt((mass * (POWERS[:, None] - power) ** 2).sum(axis=0))
        size[rows] *= np.exp(chosen.per_result(power) * boldness[rows])
        log_size_sd[rows] = chosen.per_result(sd) * boldness[rows]
    return Sizes(size, boldness, log_size_sd)


def _by_error(cohorts: Cohorts, value: Floats, error: Floats) -> Floats:
    """Clusters of errors are of different sizes, or merely of different precision."""
    each = cohorts.per_result
    log_size = _clustered(cohorts, np.log(error / each(cohorts.median(error))))
    log_size -= each(cohorts.median(log_size))
    log_odds = _evidence(cohorts, value, error, log_size)
    log_odds -= _evidence(cohorts, value, error, 0 * log_size)
    # A lone stray is a poor test, not a size of its own.
    strays = cohorts.sum(np.minimum(np.abs(log_size) / SAME_SIZE, 1))
    log_odds += np.log(np.maximum(strays - 1, np.finfo(float).tiny))
    chance = each(expit(log_odds))
    return np.asarray(np.sqrt(each(expit(-log_odds)) + chance * np.exp(2 * log_size)))


def _clustered(cohorts: Cohorts, values: Floats) -> Floats:
    """Moves each value to the mean of its neighbours, until each cluster is close to a point."""
    order = cohorts.order(values)
    ordered = values[order]
    span = cohorts.max(values) - cohorts.min(values) + 2 * SAME_SIZE
    origin = cohorts.per_result(np.cumsum(span) - span - cohorts.min(values))
    for _ in range(SMOOTHING_STEPS):
        places, sums = origin + ordered, np.append(0, np.cumsum(ordered))
        first, last = (np.searchsorted(places, places + way * SAME_SIZE) for way in (-1, 1))
        ordered = (sums[last] - sums[first]) / (last - first)
    clustered = np.empty(len(values))
    clustered[order] = ordered
    return clustered


def _evidence(cohorts: Cohorts, value: Floats, error: Floats, log_size: Floats) -> Floats:
    """The log likelihood of each cohort, if its effects have these sizes."""
    signal = cohorts.per_result(cohorts.median(error / np.exp(log_size))) * np.exp(log_size) / error

    def given(spread: float) -> Floats:
        variance = 1 + (spread * signal) ** 2
        misfit = np.log1p((value / error) ** 2 / variance / DEGREES_OF_FREEDOM)
        return -cohorts.sum((DEGREES_OF_FREEDOM + 1) * misfit + np.log(variance)) / 2

    return np.asarray(logsumexp([given(spread) for spread in SPREADS], axis=0))
