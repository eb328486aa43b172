"""The demo as a clone builds it, and the docs' queries on it."""

import json
import re
import shutil
from pathlib import Path

import pytest

from benchmarks.project import Project
from cumulative_impact.contract import MARTS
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
TIME_SPINE = """
models:
  - name: days
    description: A time spine.
    time_spine: {standard_granularity_column: day}
    columns: [{name: day, description: A day., granularity: day}]
"""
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

    # The Semantic Layer example is built as the docs have it, with the time spine that dbt demands.
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/questions.md").read_text(), re.DOTALL)
    (project.folder / "models/semantic.yml").write_text(example[1] + TIME_SPINE)
    (project.folder / "models/days.sql").write_text("select current_date as day")

    run = project.dbt("build", "--warn-error")
    assert run.returncode == 0, run.stdout
    return Build(project, run.stdout)


def test_the_seeds_are_what_the_generator_writes(tmp_path):
    write_seeds(tmp_path)
    written = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert written == {path.name: path.read_text() for path in ROOT.glob("seeds/*.csv")}


def test_the_demo_fills_every_mart_and_shows_every_normal_exclusion(demo):
    assert not any(demo.mart(name).empty for name in MARTS)
    assert set(demo.mart("exclusions")["reason"]) == {
        "failed_diagnostic",
        "missing_coverage",
        "pooled",
    }
    assert set(demo.mart("summary")["as_of_date"].astype(str)) == {"2026-12-31"}
    assert demo.total("Referral sign-ups").status == "too_few_experiments"
    assert set(demo.mart("timeline")["event"]) == {"shipped", "rolled_back"}


def test_the_semantic_layers_metric_is_the_headline(demo):
    layer = json.loads((demo.project.folder / "target/semantic_manifest.json").read_text())
    (model,) = layer["semantic_models"]
    (measure,) = model["measures"]
    (derived,) = (metric for metric in layer["metrics"] if metric["type"] == "derived")
    found = demo.query(f"""
        select {derived["type_params"]["expr"]} as impact
        from (
            select {measure["agg"]}({measure["expr"]}) as log_impact
            from {model["node_relation"]["alias"]} where metric = 'Conversion rate'
        )
    """)
    assert found["impact"][0] == pytest.approx(
        demo.total("Conversion rate", "global").cumulative_impact
    )


def test_marts_are_public_and_all_else_shares_a_schema_and_a_tag(demo):
    nodes = [it for it in demo.manifest()["nodes"].values() if it["resource_type"] == "model"]
    kinds = {
        (it["name"].split("_")[0], it["schema"], it["access"], *it["tags"])
        for it in nodes
        if it["name"] != "days"
    }
    working = ("main_cumulative_impact", "protected", "cumulative_impact_working")
    assert kinds == {("cumulative", "main", "public"), ("stg", *working), ("int", *working)}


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
