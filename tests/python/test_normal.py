import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import brentq, minimize
from scipy.special import ndtr

from harness.fits import cohort, fit, total_sd

SCHOOLS = cohort([28, 8, -3, 7, -1, 1, 18, 12], [15, 10, 16, 11, 9, 11, 10, 18])


def cost(rows, mu, log_tau, mu_prior_sd=1.0, tau_prior_scale=0.25):
    """The documented objective, for standardised mu and log tau of any shape."""
    lift, error = rows["lift"].to_numpy(), rows["standard_error"].to_numpy()
    z, e = (lift - lift.mean()) / lift.std(ddof=1), error / lift.std(ddof=1)
    mu, tau = np.asarray(mu), np.exp(log_tau)
    variance = tau[..., None] ** 2 + e**2
    misfit = np.sum(np.log(variance) + (z - mu[..., None]) ** 2 / variance, axis=-1) / 2
    return misfit + (mu / mu_prior_sd) ** 2 / 2 + np.log1p((tau / tau_prior_scale) ** 2) - log_tau


def nelder_mead(rows, start, **priors):
    options = {"xatol": 1e-9, "fatol": 1e-12}
    return minimize(
        lambda at: cost(rows, *at, **priors), start, method="Nelder-Mead", options=options
    )


def standardised_optimum(rows, **priors):
    prior = fit(rows, "normal", relative=False, **priors).iloc[0]
    spread = rows["lift"].std()
    return (prior.prior_mean - rows["lift"].mean()) / spread, prior.prior_sd / spread


def test_eight_schools_gives_the_documented_figures():
    found = fit(SCHOOLS, "normal", relative=False)[["prior_mean", "prior_sd", "corrected_lift"]]
    assert tuple(found.iloc[0]) == pytest.approx((7.866318, 2.286163, 8.323387), abs=1e-6)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    seed=st.integers(0, 2**32 - 1),
    count=st.integers(5, 150),
    spread=st.floats(0, 5),
    degrees=st.sampled_from([1.5, 50]),
    mu_prior_sd=st.sampled_from([1.0, 0.2, 10.0]),
    tau_prior_scale=st.sampled_from([0.25, 0.02, 5.0]),
)
def test_the_fit_agrees_with_nelder_mead(
    seed, count, spread, degrees, mu_prior_sd, tau_prior_scale
):
    draw = np.random.default_rng(seed)
    error = draw.lognormal(0, 1, count)
    rows = cohort(draw.normal(spread * draw.standard_t(degrees, count), error), error)
    priors = {"mu_prior_sd": mu_prior_sd, "tau_prior_scale": tau_prior_scale}
    searches = [nelder_mead(rows, [0.1, log_tau], **priors) for log_tau in (-6, -0.5)]
    mu, log_tau = min(searches, key=lambda search: search.fun).x
    assert standardised_optimum(rows, **priors) == pytest.approx((mu, np.exp(log_tau)), abs=1e-6)


@pytest.mark.parametrize(
    "rows",
    [
        cohort([-0.46, -0.48, -37.91, 2.63, 1.77, -1.04], [0.79, 2.04, 7.86, 2.24, 4.98, 0.5]),
        cohort([-2.9, 0.11, 0.25, -1.29, -0.12, 89.96], [1.83, 0.08, 0.53, 0.81, 0.13, 16.85]),
        cohort(
            np.random.default_rng(1).normal(0, np.geomspace(1e-6, 5, 12)), np.geomspace(1e-6, 5, 12)
        ),
        cohort(np.linspace(0.01, 0.010001, 9), 0.02),
    ],
    ids=["upper of two minima", "lower of two minima", "errors 1e-6 to 5", "lifts nearly equal"],
)
def test_no_point_of_a_dense_grid_beats_the_fit(rows):
    mu, tau = standardised_optimum(rows)
    mus = np.concatenate([np.linspace(-1, 1, 201), mu + tau * np.linspace(-1, 1, 21)])
    dense = cost(rows, *np.meshgrid(mus, np.linspace(-20, 2, 441)))
    assert cost(rows, mu, np.log(tau)) <= dense.min() + 1e-9


def test_identical_lifts_are_kept_exactly():
    figures = fit(cohort([0.1] * 7, np.linspace(0.01, 0.03, 7)), "normal")
    assert (figures["corrected_lift"] == 0.1).all()
    assert np.isfinite(figures[["corrected_lower", "own_variance", "fit_loading"]]).all(axis=None)


def posterior_on_a_grid(rows):
    """The mass of each (mu, tau), and there each effect's mean and sd."""
    mu, log_tau = (
        axis.ravel() for axis in np.meshgrid(np.linspace(-4, 4, 161), np.linspace(-9, 4, 131))
    )
    costs = cost(rows, mu, log_tau)
    mass = np.exp(costs.min() - costs)
    lift, error = rows["lift"].to_numpy(), rows["standard_error"].to_numpy()
    centre = lift.mean() + lift.std(ddof=1) * mu[:, None]
    tau = lift.std(ddof=1) * np.exp(log_tau)[:, None]
    weight = tau**2 / (tau**2 + error**2)
    return mass / mass.sum(), centre + weight * (lift - centre), np.sqrt(weight) * error


@pytest.mark.parametrize(
    "rows",
    [SCHOOLS, cohort([3.1, -1.2, 0.4, 2.2, -2.5, 0.9, 4.5], [0.8, 0.9, 1.0, 1.1, 1.2, 0.8, 2.0])],
)
def test_intervals_match_the_integrated_posterior(rows):
    mass, means, sds = posterior_on_a_grid(rows)
    figures = fit(rows, "normal", relative=False)
    for mean, sd, result in zip(means.T, sds.T, figures.itertuples(), strict=True):

        def cdf(effect, less=0.0, mean=mean, sd=sd):
            return mass @ ndtr((effect - mean) / sd) - less

        bounds = [brentq(cdf, -100, 100, args=(level,)) for level in (0.025, 0.975)]
        spread = np.sqrt(mass @ (sd**2 + mean**2) - (mass @ mean) ** 2)
        assert result.posterior_mean == pytest.approx(mass @ mean, abs=0.005 * spread)
        assert [result.corrected_lower, result.corrected_upper] == pytest.approx(
            bounds, abs=0.05 * spread
        )
        assert result.probability_of_improvement == pytest.approx(1 - cdf(0), abs=0.01)


def test_a_total_carries_the_doubt_about_the_population():
    shipped = (SCHOOLS["lift"] > 7).to_numpy()
    mass, means, sds = posterior_on_a_grid(SCHOOLS)
    totals, within = means[:, shipped].sum(axis=1), (sds[:, shipped] ** 2).sum(axis=1)
    expected = np.sqrt(mass @ (within + totals**2) - (mass @ totals) ** 2)
    figures = fit(SCHOOLS.assign(shipped=shipped), "normal", relative=False)
    assert total_sd(figures[shipped]) == pytest.approx(expected, rel=0.02)
