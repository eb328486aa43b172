"""The examples in docs/notebook.md run, and give what the page says."""

import re
from contextlib import chdir
from pathlib import Path

import polars as pl
import pytest

import cumulative_impact

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def names(tmp_path_factory):
    folder, names = tmp_path_factory.mktemp("notebook"), {}
    (folder / "seeds").symlink_to(ROOT / "seeds")
    with chdir(folder):
        for code in re.findall(
            r"```python\n(.*?)```", (ROOT / "docs/notebook.md").read_text(), re.S
        ):
            exec(code, names)
    return names | {"folder": folder}


def test_a_new_lift_is_shrunk_toward_the_prior(names):
    belief = names["belief"]
    assert belief.corrected_lower < belief.corrected_lift < 0.03
    assert len(names["fitted"].results) == len(names["results"])


def test_the_marts_are_the_packages_and_of_the_kind_given(names):
    marts = names["marts"]
    launches = marts.experiments.query("metric == 'Conversion rate' and shipped == True")
    live = launches[
        launches["rolled_back_date"].isna() & launches["ship_date"].map(lambda day: day.year < 2027)
    ]
    total = marts.summary.query("metric == 'Conversion rate' and is_headline and scope == 'local'")
    total = total[total["time_frame"] == "all_time"]
    assert total["cumulative_impact"].item() == pytest.approx(
        (1 + live["corrected_lift"]).prod() - 1
    )
    assert "<html" in (names["folder"] / "report.html").read_text(encoding="utf-8")
    assert not hasattr(marts, "holdout_reconciliation")


def test_a_wrong_setting_raises_with_what_is_allowed(names):
    with pytest.raises(ValueError, match="Allowed: auto, normal"):
        cumulative_impact.build(pl.from_pandas(names["results"]), model="best")
