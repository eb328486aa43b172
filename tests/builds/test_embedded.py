"""The command and the notebook build without dbt. They must give just what dbt gives.

The tests of hard values and of hard text hold them to that as well.
"""

import pytest

from cumulative_impact.embedded import BuildError
from cumulative_impact.embedded.build import MODEL_FILES
from engines.cases import CASES
from harness import build, build_embedded
from harness.marts import assert_same_build


@pytest.mark.parametrize("case", ["demo", "groupings"])
def test_the_marts_and_guards_are_dbts(case, tmp_path):
    with_dbt = build(tmp_path / "dbt", **CASES[case]())
    assert_same_build(build_embedded(tmp_path / "embedded", **CASES[case]()), with_dbt)


def test_a_wrong_total_fails_the_build(tmp_path, monkeypatch):
    name, right = "int_cumulative_impact__totals", "last_steps.cumulative_impact,"
    wrong = (
        MODEL_FILES[name]
        .read_text()
        .replace(right, "last_steps.impact_upper as cumulative_impact,")
    )
    (tmp_path / "wrong.sql").write_text(wrong)
    monkeypatch.setitem(MODEL_FILES, name, tmp_path / "wrong.sql")
    with pytest.raises(BuildError, match=r"own check `(timelines_end_on|totals_equal)_their_"):
        build_embedded(tmp_path, **CASES["groupings"]())
