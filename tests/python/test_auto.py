"""What the default model promises, on small simulated programmes."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.fits import cohort, fit, programmes, total_sd

BOUNDS = ["corrected_lower", "corrected_upper"]
POWERS_OF_UNIT = {"own_variance": 2, "own_third_moment": 3}
POWERS_OF_UNIT |= dict.fromkeys(["weight", "probability_of_improvement", "quarter", "category"], 0)

# Tails, shared controls, terms, planned sizes and clusters of errors each take their own path.
KINDS = [
    ("bugs", 37),
    ("three_arms", 21),
    ("drifting_teams", 700),
    ("bold_planned", 30),
    ("two_sizes", 30),
]


def assert_same(found, expected):
    # It is a cube root, which would magnify rounding near 0.
    found, expected = (it.drop(columns="skew_loading", errors="ignore") for it in (found, expected))
    scale = expected.abs().max().clip(lower=1e-9 * expected["corrected_lift"].abs().max())
    np.testing.assert_allclose(found / scale, expected / scale, rtol=1e-6, atol=1e-7)


def totals(rows, lifts):
    return lifts[rows["shipped"]].groupby(rows["programme"]).sum()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("unit", [1e-9, 1e9])
def test_absolute_lifts_give_the_same_results_scaled(kind, unit):
    rows = programmes(*kind)
    scaled = rows.assign(**rows[["lift", "standard_error", "planned_mde"]] * unit)
    plain, other = (fit(each, relative=False) for each in (rows, scaled))
    powers = [0 if "shape" in name else POWERS_OF_UNIT.get(name, 1) for name in plain]
    assert_same(other / unit ** np.array(powers), plain)


@pytest.mark.parametrize("kind", KINDS)
def test_the_model_favours_neither_sign(kind):
    rows, shown = programmes(*kind), ["corrected_lift", "probability_of_improvement"]
    down = fit(rows.assign(lift=-rows["lift"]), relative=False, direction=-1)
    assert_same(down[shown] * [-1, 1], fit(rows, relative=False)[shown])


@pytest.mark.parametrize("model", ["auto", "normal"])
def test_neither_row_order_nor_other_metrics_change_a_fit(model):
    tables = [programmes(*kind) for kind in KINDS]
    overflowing = tables[0].head(5).assign(lift=[1e300, -1e300, 0, 1, 2], standard_error=1e-300)
    batch = [table[::-1] for table in [tables[0], overflowing, *tables[1:]]]
    rows = pd.concat([table.assign(programme=number) for number, table in enumerate(batch)])
    together = fit(rows, model, relative=False)
    assert together["corrected_lift"][rows["programme"] == 1].isna().all()
    for number, table in zip([0, 2, 3, 4, 5], tables, strict=True):
        alone = fit(table, model, relative=False)
        assert_same(together[rows["programme"] == number].sort_index(), alone)


def test_what_shipped_changes_no_corrected_lift():
    rows = programmes("unlike_teams", 60)
    flipped = rows.assign(shipped=~rows["shipped"])
    assert fit(flipped)["corrected_lift"].equals(fit(rows)["corrected_lift"])


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    results=st.lists(
        st.tuples(
            st.floats(-0.999, 50),
            st.floats(-6, 2),
            st.booleans(),
            st.integers(0, 2),
            st.integers(0, 900),
            st.one_of(st.just(np.nan), st.floats(1e-6, 10)),
        ),
        min_size=5,
        max_size=30,
    ),
    arms=st.integers(1, 3),
    relative=st.booleans(),
    model=st.sampled_from(["auto", "auto", "normal"]),
)
def test_any_sane_metric_gets_finite_ordered_figures(results, arms, relative, model):
    lift, log_error, shipped, category, day, mde = map(np.array, zip(*results, strict=True))
    rows = cohort(lift.round(9), 10**log_error, shipped=shipped, category=category, planned_mde=mde)
    rows = rows.assign(experiment_id=rows.index // arms, end_date=day.astype("datetime64[D]"))
    figures = fit(rows, model, relative=relative)
    assert figures["corrected_lift"].between(*(figures[bound] for bound in BOUNDS)).all()
    assert figures[["weight", "probability_of_improvement"]].stack().between(0, 1).all()


def test_a_broken_release_keeps_its_loss_and_does_not_excuse_the_winners():
    rows = programmes("faint", 100)[["lift", "standard_error"]]
    broken = pd.concat([rows, cohort([-0.2, -0.15], 0.01)])
    before, after = (fit(each)["corrected_lift"] for each in (rows, broken))
    winners = (rows["lift"] > rows["standard_error"]).to_numpy()
    assert after[-2:].to_numpy() == pytest.approx([-0.2, -0.15], abs=0.005)
    assert after[:100][winners].sum() == pytest.approx(before[winners].sum(), abs=0.05)


@pytest.mark.parametrize("experiments", [30, 5000])
@pytest.mark.parametrize(("lift", "error"), [(40.0, 0.01), (0.4, 0.01), (0.02, 1e-8)])
def test_a_result_beyond_doubt_keeps_its_own_interval(lift, error, experiments):
    rows = programmes("normal", experiments)[["lift", "standard_error"]]
    result = fit(pd.concat([rows, cohort([lift], error)]), relative=False).iloc[-1]
    assert ((result[BOUNDS] - lift) / error).to_numpy() == pytest.approx([-1.96, 1.96], abs=0.25)


def test_arms_that_share_a_control_come_closer_to_the_exact_posterior():
    rows = programmes("three_arms", 3000)
    lift = rows["lift"].to_numpy().reshape(-1, 3, 1)
    noise = rows["standard_error"].to_numpy()[::3, None, None] ** 2 * (1 + np.eye(3)) / 2
    exact = 0.01**2 * np.linalg.solve(0.01**2 * np.eye(3) + noise, lift).ravel()

    def distance(table):
        return np.std(fit(table, relative=False)["corrected_lift"] - exact)

    assert distance(rows) < distance(rows.drop(columns="experiment_id")) / 2


@pytest.mark.parametrize("scenario", ["t3", "daily_peeks"])
def test_a_large_metric_stays_unsure_of_its_population(scenario):
    rows = programmes(scenario, 10_000)
    figures = fit(rows, relative=False)[rows["shipped"]]
    miss = figures["posterior_mean"].sum() - rows["truth"][rows["shipped"]].sum()
    assert abs(miss) < 2 * total_sd(figures)
    assert total_sd(figures) > 1.2 * np.sqrt(figures["own_variance"].sum())


@pytest.mark.parametrize("scenario", ["daily_peeks", "wins_only"])
def test_stopping_early_does_not_inflate_the_claim(scenario):
    rows = programmes(scenario, 200, count=150)
    claim, raw, truth = (
        totals(rows, lifts).sum()
        for lifts in (fit(rows)["corrected_lift"], rows["lift"], rows["truth"])
    )
    assert raw > 5 * truth
    assert claim == pytest.approx(truth, rel=0.2)


def test_each_team_learns_its_own_centre_and_spread():
    rows = programmes("unlike_teams", 5000)
    priors = fit(rows).groupby("category")[["prior_mean", "prior_sd"]].mean()
    truth = rows.groupby("category")["truth"]
    assert priors["prior_mean"].to_numpy() == pytest.approx(truth.mean().to_numpy(), abs=0.001)
    assert priors["prior_sd"].to_numpy() == pytest.approx(truth.std().to_numpy(), rel=0.2)


def test_teams_that_are_alike_are_pooled():
    rows = programmes("like_teams", 100, count=50)
    by_team = [rows["programme"], rows["category"]]
    priors, lifts = (it.groupby(by_team).mean() for it in (fit(rows)["prior_mean"], rows["lift"]))
    assert priors.groupby("programme").std().mean() < lifts.groupby("programme").std().mean() / 3


@pytest.mark.parametrize(
    ("scenario", "prior", "figure"),
    [("falling_centre", "prior_mean", "mean"), ("shrinking_spread", "prior_sd", "std")],
)
def test_the_prior_drifts_with_the_effects(scenario, prior, figure):
    rows = programmes(scenario, 5000)
    figures = fit(rows)
    found = figures[prior].groupby(figures["quarter"]).mean()
    truth = rows["truth"].groupby(figures["quarter"]).agg(figure)
    assert found.to_numpy() == pytest.approx(truth.to_numpy(), abs=0.002)


@pytest.mark.parametrize("scenario", ["bold_planned", "two_sizes"])
def test_larger_tests_of_larger_effects_are_not_shrunk_as_noise(scenario):
    rows = programmes(scenario, 200, count=30)
    claim = totals(rows, fit(rows, relative=False)["corrected_lift"]).sum()
    assert claim == pytest.approx(totals(rows, rows["truth"]).sum(), rel=0.15)


@pytest.mark.parametrize("scenario", ["no_effect", "no_effect_binomial"])
def test_programmes_without_effects_lose_nine_tenths_of_their_claim(scenario):
    rows = programmes(scenario, 200, count=100)
    assert totals(rows, fit(rows)["corrected_lift"]).sum() < 0.1 * totals(rows, rows["lift"]).sum()


@pytest.mark.parametrize("relative", [True, False])
@pytest.mark.parametrize("scenario", ["normal", "bugs"])
def test_a_worthless_row_hardly_moves_a_total_and_is_still_corrected(scenario, relative):
    rows = programmes(scenario, 20, count=50)
    worthless = rows.drop_duplicates("programme").assign(
        lift=30.0, standard_error=50.0, experiment_id=20, shipped=False
    )
    both = pd.concat([rows, worthless], ignore_index=True)
    before, after = (fit(table, relative=relative)["corrected_lift"] for table in (rows, both))
    expected = totals(rows, before).to_numpy()
    assert totals(both, after).to_numpy() == pytest.approx(expected, rel=0.02, abs=1e-4)
    assert after[both["lift"] == 30].abs().max() < 0.05


@pytest.mark.parametrize("wobble", [0, 1e-7])
def test_noisy_lifts_that_agree_lend_no_certainty(wobble):
    figures = fit(cohort(0.01 + wobble * np.arange(5), 0.02))
    assert figures["corrected_lift"].to_numpy() == pytest.approx(0.01, abs=5 * wobble)
    assert (figures["corrected_lower"] < 0).all()
    # Even if all five effects were known to be equal, their sum would be this unsure.
    assert total_sd(figures) > 0.85 * np.sqrt(5) * 0.02
