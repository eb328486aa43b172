import numpy as np
import pandas as pd
import pytest

from harness.fits import cohort, fit, programmes, total_sd

ESTIMATES = ["corrected_lift", "weight"]


def test_each_cohort_gets_exactly_the_estimates_of_the_model_named():
    rows = programmes("t3", 100, count=60)
    figures, fitted = fit(rows)
    for model in ("normal", "adaptive"):
        is_named = fitted.model[rows["programme"]] == model
        assert is_named.any()
        assert figures[ESTIMATES][is_named].equals(fit(rows, model)[0][ESTIMATES][is_named])


@pytest.mark.parametrize(("experiments", "count"), [(10, 500), (200, 200), (1000, 60)])
def test_normal_effects_keep_the_normal_model(experiments, count):
    assert np.mean(fit(programmes("normal", experiments, count))[1].model == "normal") >= 0.95


@pytest.mark.parametrize("experiments", [200, 1000])
def test_broken_releases_bring_in_the_adaptive_model(experiments):
    fitted = fit(programmes("bugs", experiments, count=20))[1]
    assert (fitted.model == "adaptive").all()
    assert (fitted.evidence.probability_normal < 0.01).all()


def test_lifts_that_move_with_their_errors_bring_in_the_adaptive_model():
    fitted = fit(programmes("no_effect_binomial", 200, count=20))[1]
    assert (fitted.model == "adaptive").all()
    assert (fitted.evidence.precision_link_z > 3.3).all()


@pytest.mark.parametrize("scenario", ["no_effect", "no_effect_binomial"])
@pytest.mark.parametrize("model", ["auto", "adaptive"])
def test_programmes_without_effects_lose_nine_tenths_of_their_claim(scenario, model):
    rows = programmes(scenario, 200, count=150)
    shipped = rows.join(fit(rows, model)[0])[rows["shipped"]]
    assert shipped["corrected_lift"].sum() < 0.1 * shipped["lift"].sum()


@pytest.mark.parametrize("scenario", ["normal", "bugs"])
def test_a_worthless_row_moves_no_total_and_is_still_corrected(scenario):
    rows = programmes(scenario, 20, count=50)
    worthless = cohort(30.0, 50.0, programme=range(50), experiment_id=20, shipped=False)
    both = pd.concat([rows, worthless], ignore_index=True).sort_values("programme", kind="stable")
    before, after = (fit(table)[0]["corrected_lift"] for table in (rows, both))

    def totals(corrected):
        return corrected[rows.index][rows["shipped"]].groupby(rows["programme"]).sum().to_numpy()

    assert totals(after) == pytest.approx(totals(before), rel=0.02)
    assert after[both["lift"] == 30].abs().max() < 0.05


@pytest.mark.parametrize("model", ["auto", "adaptive"])
@pytest.mark.parametrize("wobble", [0, 1e-7])
def test_noisy_lifts_that_agree_lend_no_certainty(model, wobble):
    figures, _ = fit(cohort(0.01 + wobble * np.arange(5), 0.02), model)
    assert figures["corrected_lift"].to_numpy() == pytest.approx(0.01, abs=5 * wobble)
    assert (figures["corrected_lower"] < 0).all()
    # Even if all five effects were known to be equal, their sum would be this unsure.
    assert total_sd(figures) > 0.85 * np.sqrt(5) * 0.02
