"""The demo as a clone builds it, and the docs' queries on it."""

import json
import re
import shutil
from pathlib import Path

import pytest

from cumulative_impact.contract import MARTS
from cumulative_impact.project import Project
from demo.generate import write_seeds
from harness import Build

ROOT = Path(__file__).parents[2]
PARTS = [
    "dbt_project.yml",
    "macros",
    "models",
    "python_models",
    "seeds",
    "tests/data",
]
QUERIES = {
    f"{page.name} {number}": query
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for number, query in enumerate(re.findall(r"```sql\n(.*?)```", page.read_text(), re.DOTALL))
}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("demo"))
    for part in PARTS:
        (shutil.copytree if (ROOT / part).is_dir() else shutil.copy)(
            ROOT / part, project.folder / part
        )
    target = {"main": {"type": "duckdb", "path": project.database.name, "threads": 2}}
    (project.folder / "profiles.yml").write_text(
        json.dumps({"cumulative_impact": {"outputs": target}})
    )

    # The snapshot that the docs show is built as it is written there.
    snapshot = re.search(
        r"```yaml\n(snapshots:.*?)```", (ROOT / "docs/marts.md").read_text(), re.DOTALL
    )
    (project.folder / "snapshots").mkdir()
    (project.folder / "snapshots/reported.yml").write_text(snapshot[1])

    run = project.dbt("build", "--warn-error")
    assert run.returncode == 0, run.stdout
    return Build(project, run.stdout)


def test_the_seeds_are_what_the_generator_writes(tmp_path):
    write_seeds(tmp_path)
    written = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert written == {path.name: path.read_text() for path in ROOT.glob("seeds/*.csv")}


def test_the_demo_fills_every_mart_and_shows_every_normal_exclusion(demo):
    assert not any(demo.mart(name).empty for name in MARTS)
    assert set(demo.mart("exclusions")["reason"]) == {"failed_diagnostic", "missing_coverage"}
    assert set(demo.mart("summary")["as_of_date"].astype(str)) == {"2026-12-31"}
    assert demo.total("Referral sign-ups").status == "too_few_experiments"
    assert set(demo.mart("timeline")["event"]) == {"shipped", "rolled_back"}


def test_the_unit_tests_ran(demo):
    assert re.search(r"[1-9] unit tests", demo.output)


@pytest.mark.parametrize("name", QUERIES)
def test_each_query_in_the_docs_gives_rows(demo, name):
    assert not demo.query(QUERIES[name]).empty


def test_every_model_and_column_is_described(demo):
    assert demo.project.dbt("docs", "generate", "--no-compile").returncode == 0
    nodes, built = (
        json.loads((demo.project.folder / f"target/{name}.json").read_text())["nodes"]
        for name in ["manifest", "catalog"]
    )
    for key, node in nodes.items():
        if node["resource_type"] == "model":
            described = {name for name, column in node["columns"].items() if column["description"]}
            assert node["description"], key
            assert described == set(built[key]["columns"]), key
