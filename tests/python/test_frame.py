import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from cumulative_impact import correct, fit
from harness.oracle import normal_model
from harness.programmes import as_input, ordinary

ROWS = as_input(
    {
        "a": ordinary(team="x") + ordinary([0.1, 0.0, 0.02, 0.05, -0.04], team=None),
        "b": ordinary()[:4],
    }
)


def test_each_group_is_fitted_alone_and_rows_keep_their_place():
    shuffled = ROWS.sample(frac=1, random_state=0)
    corrected = correct(shuffled, by="team", model="normal")
    assert corrected.index.equals(shuffled.index)
    for _, group in corrected.query("metric == 'a'").groupby("team", dropna=False):
        lifts, mean, _ = normal_model(group)
        assert group["corrected_lift"].to_numpy() == pytest.approx(lifts.to_numpy(), abs=1e-8)
        assert group["effect_mean"].to_numpy() == pytest.approx(mean, abs=1e-8)


@pytest.mark.parametrize(
    "rows", [ROWS.query("metric == 'b'"), ROWS.assign(experiment_id="one"), ROWS.head(0)]
)
def test_under_five_experiments_get_nulls(rows):
    corrected = correct(rows)
    assert len(corrected) == len(rows)
    assert corrected[["corrected_lift", "model"]].isna().all(axis=None)


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        (ROWS.drop(columns="lift"), {}, "no column 'lift'"),
        (ROWS.assign(lift=pd.NA), {}, "finite number"),
        (ROWS.assign(standard_error=0), {}, "above 0"),
        (ROWS.assign(lift=-2), {}, "'absolute'"),
        (ROWS.assign(shipped="no"), {}, "`shipped` must be"),
        (ROWS, {"model": "best"}, "james_stein"),
        (ROWS, {"credible_level": 95}, "0.95"),
    ],
)
def test_bad_input_names_its_cause(rows, options, cause):
    with pytest.raises(ValueError, match=cause):
        correct(rows, **options)


@pytest.mark.parametrize("convert", [pl.from_pandas, pa.table], ids=["polars", "Arrow"])
def test_any_kind_of_table_gives_the_same_and_keeps_its_kind(convert):
    fitted, expected = fit(convert(ROWS), by="team"), fit(ROWS, by="team")
    assert type(fitted.results) is type(fitted.prior) is type(convert(ROWS))
    found = fitted.results.to_pandas()["corrected_lift"].to_numpy()
    assert found == pytest.approx(expected.results["corrected_lift"].to_numpy(), nan_ok=True)


def test_the_prior_is_that_of_a_general_optimiser():
    (prior,) = fit(ROWS, model="normal").prior.itertuples()
    _, mean, sd = normal_model(ROWS.query("metric == 'a'"))
    assert (prior.metric, prior.experiments) == ("a", 8)
    assert (prior.effect_mean, prior.effect_p95) == pytest.approx(
        (mean, mean + 1.644854 * sd), rel=1e-4
    )


def test_a_prediction_is_the_correction_that_the_test_would_get():
    belief = fit(ROWS, model="normal").predict(lift=0.03, standard_error=0.01, metric="a")
    new = pd.DataFrame({"lift": [0.03], "standard_error": [0.01]})
    lifts, _, _ = normal_model(pd.concat([ROWS.query("metric == 'a'"), new], ignore_index=True))
    assert belief.corrected_lift == pytest.approx(lifts.iloc[-1], abs=1e-8)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "Say which with metric"),
        ({"metric": "b"}, "No fit has five"),
        ({"metric": "a", "colour": "red"}, "'colour'"),
        ({"metric": "a", "standard_error": 0}, "above 0"),
    ],
)
def test_a_prediction_that_cannot_be_made_says_why(given, cause):
    with pytest.raises(ValueError, match=cause):
        fit(ROWS).predict(**{"lift": 0.03, "standard_error": 0.01} | given)
