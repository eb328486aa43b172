"""Each planning figure against a brute-force simulation of the same programme."""

import numpy as np
import pytest

from cumulative_impact.stats.distribution import EffectDistribution
from cumulative_impact.stats.planning import COLUMNS, Evidence, plan, plan_with_ranges

TESTS = 3_000_000
# weights, means, sds, on the log scale, standard error, direction
PROGRAMMES = {
    "centred": ([1], [0], [0.01], False, 0.012, 1),
    "mostly harmful": ([1], [-0.004], [0.008], False, 0.01, 1),
    "lower is better": ([1], [-20], [90], False, 70, -1),
    "heavy tails": ([0.9, 0.06, 0.04], [0.001, -0.1, 0.05], [0.004, 0.05, 0.02], True, 0.012, 1),
    "large logs": ([0.8, 0.2], [0.02, -0.3], [0.15, 0.3], True, 0.25, -1),
}


@pytest.mark.parametrize("name", PROGRAMMES)
def test_plans_agree_with_simulated_tests(name):
    weights, means, sds, is_log, error, direction = PROGRAMMES[name]
    distribution = EffectDistribution(
        *(np.array([x], float) for x in (weights, means, sds)), np.array([is_log])
    )
    planned = plan(distribution, *(np.array([x], float) for x in (error, direction, error)))

    draw = np.random.default_rng(1)
    component = draw.choice(len(weights), TESTS, p=weights)
    truth = draw.normal(np.take(means, component), np.take(sds, component))
    effect, improves = np.expm1(truth) if is_log else truth, direction * truth > 0
    simulated = {"share_reaching_mde": np.mean(direction * effect >= error)}
    for suffix, smaller in {"_4x": error / 2, "_2x": error / np.sqrt(2), "": error}.items():
        wins = direction * draw.normal(truth, smaller) > 1.96 * smaller
        simulated[f"real_power{suffix}"] = wins[improves].mean()
        simulated[f"gain_per_experiment{suffix}"] = np.mean(effect * wins)
    simulated["wrong_sign_rate"] = np.mean(~improves[wins])
    assert {name: values[0] for name, values in planned.items()} == pytest.approx(
        simulated, rel=0.025
    )


def plans_from_samples(size, sd, programmes=2000, error=0.01):
    """Each programme's plans, from a normal distribution fitted to its own measured lifts."""
    lifts = np.random.default_rng(2).normal(0.002, np.hypot(sd, error), (programmes, size))
    mean, variance, one = lifts.mean(axis=1), lifts.var(axis=1, ddof=1), np.ones(programmes)
    fitted = EffectDistribution.normal(mean, np.sqrt(np.maximum(variance - error**2, 0)))
    kurtosis = ((lifts - mean[:, None]) ** 4).mean(axis=1) / variance**2
    evidence = Evidence(size * one, np.sqrt(variance / size), kurtosis, 1.96 * one)
    with np.errstate(all="ignore"):
        return plan_with_ranges(fitted, error * one, one, 2 * error * one, evidence)


@pytest.mark.parametrize(("size", "sd"), [(40, 0.02), (200, 0.01), (1000, 0.006)])
def test_ranges_cover_the_truth_at_about_their_level(size, sd):
    plans, one = plans_from_samples(size, sd), np.ones(1)
    truths = plan(EffectDistribution.normal(0.002 * one, sd * one), 0.01 * one, one, 0.02 * one)
    for name, (truth,) in truths.items():
        given = np.isfinite(plans[name])
        covered = (plans[f"{name}_lower"] <= truth) & (truth <= plans[f"{name}_upper"])
        assert given.mean() > 0.9, name
        assert 0.92 < covered[given].mean() < 0.99, name


@pytest.mark.parametrize(("size", "sd", "most"), [(29, 0.05, 0), (200, 0, 0.04)])
def test_few_experiments_or_pure_noise_give_no_forecast(size, sd, most):
    plans = plans_from_samples(size, sd)
    assert max(np.isfinite(plans[name]).mean() for name in COLUMNS) <= most
