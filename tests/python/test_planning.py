"""Each planning figure against a brute-force simulation of the same programme."""

import numpy as np
import pytest

from cumulative_impact.stats.distribution import EffectDistribution
from cumulative_impact.stats.planning import plan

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
    measured = draw.normal(truth, error)
    effect, lift = (np.expm1(truth), np.expm1(measured)) if is_log else (truth, measured)
    wins, improves = direction * measured > 1.96 * error, direction * truth > 0

    for figure, simulated in {
        "share_reaching_mde": np.mean(direction * effect >= error),
        "real_power": wins[improves].mean(),
        "expected_win_rate": wins.mean(),
        "winner_measured_lift": lift[wins].mean(),
        "winner_true_lift": effect[wins].mean(),
        "wrong_sign_rate": np.mean(~improves[wins]),
        "effect_worth_powering": np.median(effect[improves]),
        "gain_per_experiment": np.mean(effect * wins),
    }.items():
        assert getattr(planned, figure)[0] == pytest.approx(simulated, rel=0.025), figure

    larger_error = error / np.sqrt(planned.sample_multiple[0])
    repeats = draw.normal(np.median(truth[improves]), larger_error, 100_000)
    assert np.mean(direction * repeats > 1.96 * larger_error) == pytest.approx(0.8, abs=0.01)

    is_borderline = np.abs(lift - planned.ship_threshold[0]) < 0.05 * error
    assert effect[is_borderline].mean() == pytest.approx(0, abs=0.01 * error)


def test_a_distribution_with_no_spread_has_no_threshold():
    one = np.ones(1)
    planned = plan(EffectDistribution.normal(0.028 * one, 0 * one), 0.01 * one, one, np.nan * one)
    assert planned.real_power == pytest.approx(0.8, abs=0.001)
    assert planned.wrong_sign_rate == pytest.approx(0)
    assert np.isnan([planned.ship_threshold, planned.share_reaching_mde]).all()
