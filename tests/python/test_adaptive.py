from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cumulative_impact.stats.adaptive import grid, priors
from cumulative_impact.stats.adaptive.mixture import Measurements
from cumulative_impact.stats.cohorts import Cohorts
from harness.fits import cohort, fit, programmes, total_sd

BOUNDS = ["corrected_lower", "corrected_upper"]
IN_LIFT_UNITS = ["corrected_lift", *BOUNDS, "posterior_centre", "loading_1", "loading_2"]

# Small cohorts, shared controls and large cohorts each take their own path.
KINDS = [("bugs", 37), ("three_arms", 21), ("fat", 700)]


def assert_same(found, expected):
    scale = expected.abs().max().clip(lower=1e-300)
    np.testing.assert_allclose(found / scale, expected / scale, rtol=1e-7, atol=1e-9)


def test_the_grid_equals_a_plain_integral_over_effects():
    residual = np.array([0.3, -0.9, 1.4, 2.6, -0.1, -7.0, 0.5, 1.9, -1.1])
    noise, imprecision = np.linspace(0.4, 1.5, 9), np.linspace(-0.4, 0.5, 9)
    centre_sd, shipped = 0.3, residual > 1
    data = Measurements(residual, noise, imprecision, np.full(9, centre_sd))
    found = grid.fit(Cohorts(np.array([9])), data, shipped, np.ones(1))

    effect, parts = np.linspace(-16, 12, 1401)[:, None, None], priors.COMPONENTS
    masses, moments = [], []
    for index, link in enumerate(priors.LINKS):
        stretch = np.exp(link * imprecision)[:, None]
        mean, sd = parts.shift * centre_sd + stretch * parts.location, stretch * parts.sd
        misfit = ((effect - mean) / sd) ** 2 + ((effect - residual[:, None]) ** 2 / noise[:, None])
        integrals = np.array([(effect**k * np.exp(-misfit / 2) / sd).sum(axis=0) for k in range(4)])
        for core, tails in product(*map(range, priors.PRIOR.shape[1:])):
            odds = np.concatenate([priors.CORE_MIX[core], priors.TAIL_ODDS[tails]])
            raw = integrals @ (odds / odds.sum())
            masses.append(priors.PRIOR[index, core, tails] * raw[0].prod())
            moments.append(raw[1:] / raw[0])
    mass, moments = np.array(masses) / np.sum(masses), np.array(moments)
    first, second, third = np.tensordot(mass, moments, 1)
    central = [first, second - first**2, third - 3 * first * second + 2 * first**3]
    totals = moments[:, 0, shipped].sum(axis=1)
    assert found.moments == pytest.approx(np.array(central), abs=1e-6)
    assert found.loading.sum() ** 2 == pytest.approx(mass @ totals**2 - (mass @ totals) ** 2)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("unit", [1e-9, 1e9])
def test_absolute_lifts_give_the_same_results_scaled(kind, unit):
    rows = programmes(*kind)
    scaled = rows.assign(lift=rows["lift"] * unit, standard_error=rows["standard_error"] * unit)
    plain, other = (fit(each, "adaptive", relative=False)[0] for each in (rows, scaled))
    other[IN_LIFT_UNITS] /= unit
    other[["own_variance", "third_moment"]] /= [unit**2, unit**3]
    assert_same(other, plain)


@pytest.mark.parametrize("kind", KINDS)
def test_the_model_favours_neither_sign(kind):
    rows = programmes(*kind)
    up, _ = fit(rows, "adaptive", relative=False)
    down, _ = fit(rows.assign(lift=-rows["lift"]), "adaptive", relative=False, direction=-1.0)
    assert_same(-down["corrected_lift"].to_frame(), up[["corrected_lift"]])
    assert_same(down[["probability_of_improvement"]], up[["probability_of_improvement"]])


@pytest.mark.parametrize("model", ["auto", "adaptive", "normal"])
def test_neither_row_order_nor_other_cohorts_change_a_cohort(model):
    tables = [programmes(*kind) for kind in KINDS]
    overflowing = cohort([1e300, -1e300, 0, 1, 2], 1e-300, experiment_id=range(5), shipped=True)
    batch = [table[::-1] for table in [tables[0], overflowing, *tables[1:]]]
    rows = pd.concat([table.assign(programme=number) for number, table in enumerate(batch)])
    together, _ = fit(rows, model, relative=False)
    for number, table in zip([0, 2, 3], tables, strict=True):
        alone, _ = fit(table, model, relative=False)
        assert_same(together[rows["programme"] == number].sort_index(), alone)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    results=st.lists(
        st.tuples(st.floats(-0.999, 50), st.floats(-6, 2), st.booleans()), min_size=5, max_size=30
    ),
    arms=st.integers(1, 3),
    relative=st.booleans(),
    model=st.sampled_from(["auto", "adaptive", "normal"]),
)
def test_any_sane_cohort_gets_finite_ordered_figures(results, arms, relative, model):
    lift, log_error, shipped = map(np.array, zip(*results, strict=True))
    experiment = np.arange(len(lift)) // arms
    rows = cohort(lift.round(9), 10**log_error, shipped=shipped, experiment_id=experiment)
    figures, fitted = fit(rows, model, relative=relative)
    assert np.isfinite(figures).all(axis=None)
    assert np.isfinite(fitted.estimates.distribution.sd).all()
    assert figures["corrected_lift"].between(*(figures[bound] for bound in BOUNDS)).all()
    assert figures[["weight", "probability_of_improvement"]].stack().between(0, 1).all()


def test_a_broken_release_keeps_its_loss_and_does_not_excuse_the_winners():
    rows = programmes("faint", 100).assign(shipped=True)
    broken = pd.concat([rows, cohort([-0.2, -0.15], 0.01, experiment_id=[100, 101], shipped=True)])
    before, after = (fit(each, "adaptive")[0]["corrected_lift"] for each in (rows, broken))
    winners = (rows["lift"] > rows["standard_error"]).to_numpy()
    assert after[-2:].to_numpy() == pytest.approx([-0.2, -0.15], abs=0.005)
    assert after[:100][winners].sum() == pytest.approx(before[winners].sum(), abs=0.05)


@pytest.mark.parametrize(("lift", "error"), [(40.0, 0.01), (0.02, 1e-8)])
def test_a_result_beyond_doubt_keeps_its_own_interval(lift, error):
    rows = pd.concat([programmes("normal", 30)[["lift", "standard_error"]], cohort([lift], error)])
    result = fit(rows, "adaptive", relative=False)[0].iloc[-1]
    assert ((result[BOUNDS] - lift) / error).to_numpy() == pytest.approx([-1.96, 1.96], abs=0.01)


def test_arms_that_share_a_control_come_closer_to_the_exact_posterior():
    rows = programmes("three_arms", 3000)
    lift = rows["lift"].to_numpy().reshape(-1, 3, 1)
    noise = rows["standard_error"].to_numpy()[::3, None, None] ** 2 * (1 + np.eye(3)) / 2
    exact = 0.01**2 * np.linalg.solve(0.01**2 * np.eye(3) + noise, lift).ravel()

    def distance(table):
        return np.std(fit(table, "adaptive", relative=False)[0]["corrected_lift"] - exact)

    assert distance(rows) < distance(rows.drop(columns="experiment_id")) / 2


@pytest.mark.parametrize("scenario", ["t3", "two_camps"])
def test_a_large_cohort_stays_unsure_of_its_population(scenario):
    rows = programmes(scenario, 20_000)
    figures = fit(rows, "adaptive", relative=False)[0][rows["shipped"]]
    miss = figures["posterior_centre"].sum() - rows["truth"][rows["shipped"]].sum()
    assert abs(miss) < 3 * total_sd(figures)
    assert total_sd(figures) > 1.2 * np.sqrt(figures["own_variance"].sum())


def test_the_fitted_distribution_finds_a_one_sided_tail():
    rows = programmes("bugs", 3000)
    effects = fit(rows, "adaptive")[1].estimates.distribution
    levels = np.array([0.02, 0.25, 0.75, 0.95])
    truth = rows["truth"].quantile(levels).to_numpy()
    assert effects.quantiles(levels)[0] == pytest.approx(truth, rel=0.15, abs=0.002)
    assert effects.cdf(effects.quantiles(levels))[0] == pytest.approx(levels, abs=1e-7)
    assert effects.sd[0] == pytest.approx(rows["truth"].std(), rel=0.05)
