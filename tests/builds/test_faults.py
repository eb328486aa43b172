"""After a fault the previous marts stand whole, and the next build recovers."""

import duckdb
import pytest

from harness import Build, build
from harness.killing import kill_during_the_fit
from harness.programmes import as_input, ordinary

FIT = "python_models/int_cumulative_impact__result_fits.py"
CALL = "return fit_results(settings, results)"


def build_ids(project):
    built = Build(project, "")
    union = " union ".join(
        f"select build_id from cumulative_impact__{name}" for name in built.rebuilt_marts
    )
    return set(built.query(union)["build_id"])


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    rows = [*ordinary(), *ordinary(variant="control")]
    project = build(tmp_path_factory.mktemp("faults"), results=as_input({"before": rows})).project
    project.load("results", as_input({"after": rows}))
    return project


@pytest.fixture
def sabotage(project):
    """Edits the installed package for one test, after which no mart may have changed."""
    before, originals = build_ids(project), {}

    def edit(name, old, new):
        path = project.folder / "dbt_packages/cumulative_impact" / name
        originals[path] = path.read_text()
        assert old in originals[path]
        path.write_text(originals[path].replace(old, new))

    yield edit
    for path, text in originals.items():
        path.write_text(text)
    assert len(before) == 1
    assert build_ids(project) == before


def test_a_fit_that_raises_midway_replaces_no_mart(project, sabotage):
    failing = "import cumulative_impact.fitting.results as r; r.results_in = lambda *_: 1 / 0"
    sabotage(FIT, CALL, f"{failing}\n    {CALL}")
    assert "ZeroDivisionError" in project.dbt("build").stdout


def test_a_build_killed_during_the_fit_replaces_no_mart(project, sabotage):
    sabotage(FIT, CALL, f"open('fitting', 'w').close(); __import__('time').sleep(60)\n    {CALL}")
    kill_during_the_fit(project)
    assert (project.folder / "fitting").exists()


def test_a_wrong_total_is_stopped_before_any_mart(project, sabotage):
    counted = "models/ledger/int_cumulative_impact__launches.sql"
    sabotage(counted, "where is_eligible and shipped", "where is_eligible")
    assert "Failure in test cumulative_impact__only_shipped_results" in project.dbt("build").stdout


def test_a_library_of_another_version_is_told_the_mend(project, sabotage):
    sabotage(
        "macros/settings/setting.sql",
        "adapter.config.dependencies['cumulative_impact'].version",
        "'9'",
    )
    output = project.dbt("build").stdout
    assert "dbt package is version 9" in output
    assert "pip install ./dbt_packages/cumulative_impact" in output


@pytest.mark.usefixtures("sabotage")
def test_a_locked_database_replaces_no_mart(project):
    with duckdb.connect(project.database, read_only=True):
        assert "lock" in project.dbt("build").stdout


def test_the_next_build_recovers_and_says_that_it_is_new(project):
    before = build_ids(project)
    assert project.dbt("build", "--warn-error").returncode == 0
    assert set(Build(project, "").mart("summary")["metric"]) == {"after"}
    assert len(build_ids(project) | before) == 2
