"""With little or nothing to fit, the build passes. The contracts check the marts' types."""

import re

import pandas as pd
import pytest

from cumulative_impact import correct
from harness import build
from harness.programmes import ORDINARY_LIFTS, as_input, ordinary

NULLS = dict.fromkeys(
    ["category", "coverage", "rolled_back_date", "updated_at", "variant", "p_value"]
)


def test_no_rows_give_empty_marts(tmp_path):
    built = build(tmp_path, "--warn-error", results=as_input({"m": ordinary()}).head(0))
    assert all(built.mart(name).empty for name in built.rebuilt_marts)
    tables = " ".join(built.query("show tables")["name"])
    assert ("summary" in tables, re.search("holdout|portfolio|earning|baseline", tables)) == (
        True,
        None,
    )


def test_null_columns_and_a_raised_minimum_give_counts_only(tmp_path):
    built = build(
        tmp_path,
        "--warn-error",
        results=as_input({"m": ordinary(**NULLS)}),
        min_experiments=9,
        marts=[],
    )
    assert set(built.mart("summary")["status"]) == {"too_few_experiments"}
    assert (built.total("m").experiments_eligible, built.total("m").experiments_shipped) == (8, 3)
    assert built.mart("timeline").empty
    assert built.rebuilt_marts == [
        "contributions",
        "exclusions",
        "experiments",
        "summary",
        "timeline",
    ]
    assert built.mart("experiments")["corrected_lift"].isna().all()


def test_a_classical_model_gives_the_librarys_lifts_and_no_intervals(tmp_path):
    results = as_input({"m": ordinary(), "none shipped": ordinary(shipped=False)})
    built = build(tmp_path, "--warn-error", results=results, model="james_stein")
    rows = built.mart("experiments", metric="m").sort_values("experiment_id")
    in_pandas = correct(pd.DataFrame(ordinary()), model="james_stein")
    assert list(rows["lift"]) == ORDINARY_LIFTS
    assert list(rows["corrected_lift"]) == pytest.approx(list(in_pandas["corrected_lift"]))
    assert (
        built.mart("summary")[["impact_lower", "probability_of_improvement"]].isna().all(axis=None)
    )
    assert built.total("m").is_headline
