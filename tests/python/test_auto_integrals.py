"""The default model's closed forms, against plain integrals and linear algebra."""

import numpy as np
import pytest
from scipy.special import softmax
from scipy.stats import multivariate_normal, norm

from cumulative_impact.stats.auto import ladder, terms
from cumulative_impact.stats.auto.binning import log_likelihoods
from cumulative_impact.stats.auto.family import COARSE, FINE, LOCATIONS, VARIANCES, cells
from cumulative_impact.stats.auto.grid import Grid
from cumulative_impact.stats.auto.measurements import Measurements
from cumulative_impact.stats.cohorts import Cohorts
from cumulative_impact.stats.distribution import EffectDistribution

RESIDUAL = np.array([0.3, -0.9, 1.4, 2.6, -0.1, -7.0, 0.5, 1.9, -1.1, 0.2, 1.2, 0.0])
NOISE = np.linspace(0.4, 1.5, len(RESIDUAL))
EFFECT = np.linspace(-16, 12, 7001)[:, None]
PRIORS = FINE.weights.reshape(4, 4, 20, 2, -1)  # Both shapes, the scale, the side and the rung.


def density(weights, centre=0.0, stretch=1.0):
    """Of effects, for weights on sides by rungs."""
    sds = stretch * np.sqrt(np.tile(VARIANCES, 2))
    return norm.pdf(EFFECT, centre + stretch * LOCATIONS.ravel(), sds) @ np.ravel(weights)


def test_the_grid_equals_a_plain_integral_over_effects():
    one, shipped = np.ones(1), RESIDUAL > 1
    data = Measurements(Cohorts(np.array([12])), RESIDUAL, NOISE, 0 * one, one, 0.09 * one, one)
    grid = Grid.fit(COARSE, data, one)

    likelihood = norm.pdf(RESIDUAL, EFFECT, np.sqrt(NOISE))
    sds, masses, moments = np.sqrt(np.tile(VARIANCES, 2)), [], []
    for centre in 0.3 * COARSE.centres:
        rungs = norm.pdf(EFFECT, centre + LOCATIONS.ravel(), sds)
        integrals = np.array([(EFFECT**power * likelihood).T @ rungs for power in range(4)])
        for weights, chance in zip(COARSE.weights, COARSE.chances, strict=True):
            raw = integrals @ weights
            masses.append(chance * raw[0].prod())
            moments.append(raw[1:] / raw[0])
    # Binning moves the mass a little. Given the mass, all else is exact.
    mass, moments = grid.mass.ravel(), np.array(moments)
    assert np.abs(mass - masses / np.sum(masses)).sum() / 2 < 0.005
    first, second, third = np.tensordot(mass, moments, 1)
    variance, skew = second - first**2, third - 3 * first * second + 2 * first**3
    assert grid.luck()[0] == pytest.approx(np.array([RESIDUAL - first, variance, -skew]), abs=1e-6)

    means, squares, cubes = moments[..., shipped].transpose(1, 0, 2)
    totals = means.sum(axis=1) - mass @ means.sum(axis=1)
    within = (squares - means**2).sum(axis=1)
    own_third = (cubes - 3 * means * squares + 2 * means**3).sum(axis=1)
    loading, skew_loading = grid.loadings(shipped, np.ones(12), RESIDUAL - first)
    assert loading.sum() ** 2 == pytest.approx(mass @ totals**2)
    assert skew[shipped].sum() + skew_loading.sum() ** 3 == pytest.approx(
        mass @ (totals**3 + 3 * totals * within + own_third)
    )


@pytest.mark.parametrize("log_noises", [(-1, 1), (-12, -6), (-8, 8)])
def test_binned_likelihoods_are_close_to_each_results_own(log_noises):
    draw = np.random.default_rng(0)
    noise, owner = np.exp(draw.uniform(*log_noises, 600)), np.arange(600) // 200
    residual = np.clip(0.3 * draw.standard_t(2, 600), -40, 40) + draw.normal(0, np.sqrt(noise))
    sds = np.sqrt(np.tile(VARIANCES, 2) + noise[:, None])
    own = np.log(norm.pdf(residual[:, None], LOCATIONS.ravel(), sds) @ FINE.weights.T)
    expected = softmax(own.reshape(3, 200, -1).sum(axis=1), axis=1)
    found = softmax(log_likelihoods(FINE.weights, residual[None], noise, owner)[0], axis=1)
    assert (np.abs(found - expected).sum(axis=1) / 2 < 0.02).all()


@pytest.mark.parametrize("unevenness", [1, 4])
def test_a_quantile_has_its_share_of_the_mixture_below_it(unevenness):
    """Plain Newton steps go round in circles on one such mixture in 10,000."""
    weights, means, log_sds = np.random.default_rng(0).normal(size=(3, 50_000, 5))
    weights, sds = softmax(unevenness * weights, axis=1), np.exp(unevenness * log_sds / 2 - 1)
    levels = np.array([0.001, 0.25, 0.5, 0.975])
    found = EffectDistribution(weights, means, sds, np.zeros(len(sds), bool)).quantiles(levels)
    below = (weights * norm.cdf(found.T[..., None], means, sds)).sum(axis=2)
    assert np.abs(below.T - levels).max() < 1e-7


def test_the_ladder_stands_for_the_shape_that_it_names():
    scale = cells(0.03, 0.16, 20)[1][12]
    found = np.cumsum(density(PRIORS[0, 0, 12])) * (EFFECT[1] - EFFECT[0])
    assert found == pytest.approx(norm.cdf(EFFECT[:, 0], 0, scale), abs=0.01)


def test_scores_are_the_slopes_of_the_log_likelihood():
    weights, step = PRIORS[3, 2, 8], 1e-4

    def log_likelihood(centre, log_stretch):
        prior = density(weights, centre, np.exp(log_stretch))
        return np.log(prior @ norm.pdf(RESIDUAL, EFFECT, np.sqrt(NOISE)))

    slopes = [log_likelihood(*way) - log_likelihood(*-way) for way in step * np.eye(2)]
    found = ladder.scores(weights[..., None], RESIDUAL, NOISE)
    assert np.array(found) == pytest.approx(np.array(slopes) / 2 / step, abs=1e-5)


@pytest.mark.parametrize("kind", ["grouping", "trend"])
def test_a_term_equals_a_mixed_model_with_its_spread_integrated_out(kind):
    cohorts, keys = Cohorts(np.array([12])), np.arange(12) % 3
    term = getattr(terms.Term, kind)(cohorts, keys if kind == "grouping" else keys * 1.0)
    design = np.eye(3)[keys] if kind == "grouping" else keys[:, None] - 1.0
    evidence, means, variances = [], [], []
    for spread in terms.SPREADS:
        # A very wide prior on the common level stands for a flat one.
        total = np.diag(NOISE) + 1e6 + spread**2 * design @ design.T
        gain = spread**2 * np.linalg.solve(total, design).T
        evidence.append(multivariate_normal.logpdf(RESIDUAL, cov=total))
        means.append(gain @ RESIDUAL)
        variances.append(1 / (spread**-2 + (design**2).T @ (1 / NOISE)))
    mass = softmax(evidence + np.log(terms.SPREAD_PRIOR))
    mean = mass @ means
    found = term.fit(RESIDUAL / NOISE, 1 / NOISE, np.ones(1))
    assert found.mean == pytest.approx(mean, abs=1e-5)
    assert found.variance == pytest.approx(mass @ (variances + (means - mean) ** 2), rel=1e-4)
