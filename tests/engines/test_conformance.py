"""On any engine, every mart equals DuckDB's, and the history outlives a rebuild."""

import pandas as pd
import pytest

from cumulative_impact.contract import MARTS, STORED_MARTS
from engines.cases import CASES
from engines.scratch import marts_of, scratch_project, succeed
from harness import Build, build
from harness.marts import assert_same_mart, comparable


@pytest.fixture(scope="module", params=CASES)
def builds(request, target, tmp_path_factory):
    on_duckdb = build(tmp_path_factory.mktemp("duckdb"), **CASES[request.param]())
    with scratch_project(
        tmp_path_factory.mktemp("other"), target, **CASES[request.param]()
    ) as project:
        other = Build(project, succeed(project, "build"))
        outcomes = {status: other.nodes(status) for status in ["pass", "warn"]}
        yield on_duckdb, project, marts_of(project), outcomes


def test_the_same_data_tests_pass_and_warn(builds):
    on_duckdb, _, _, outcomes = builds
    assert outcomes == {status: on_duckdb.nodes(status) for status in outcomes}


@pytest.mark.parametrize("name", MARTS)
def test_a_mart_equals_duckdbs(builds, name):
    on_duckdb, _, marts, _ = builds
    assert (name in marts) == (name in [*on_duckdb.rebuilt_marts, *STORED_MARTS])
    if name in marts:
        assert_same_mart(marts[name], on_duckdb.query(f"from cumulative_impact__{name}"))


@pytest.mark.parametrize("builds", ["demo"], indirect=True)
def test_the_history_outlives_every_kind_of_build_and_then_grows(builds, pytestconfig):
    if pytestconfig.getoption("--engine") == "snowflake":
        pytest.skip("The emulator cannot make the temporary view of dbt's incremental run.")
    _, project, before, _ = builds
    recording = ["run", "--select", "int_cumulative_impact__history_changes"]
    recording += [f"cumulative_impact__{name}" for name in STORED_MARTS]
    for flag in ("--empty", "--full-refresh"):
        succeed(project, *recording, flag)
    after = marts_of(project)
    for name in STORED_MARTS:
        pd.testing.assert_frame_equal(comparable(after[name]), comparable(before[name]))

    succeed(
        project,
        "run",
        "--select",
        "+cumulative_impact__history",
        "--vars",
        "cumulative_impact__model: normal",
    )
    rows = marts_of(project)["history"]
    assert set(before["history"]["history_id"]) < set(rows["history_id"])
    later = rows[rows["model"] == "normal"].query("metric == 'Conversion rate'")
    assert (later["change_from_refit"] != 0).any()
    assert (later["change_from_launches"] == 0).all()
