import pandas as pd
import pytest

from cumulative_impact import correct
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
