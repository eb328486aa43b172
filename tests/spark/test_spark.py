"""On a cluster of two executor processes, every mart equals DuckDB's."""

from pathlib import Path

import duckdb
import pandas as pd
import pytest

from benchmarks import spark as cluster
from cumulative_impact.contract import INPUTS, MARTS
from cumulative_impact.project import Project
from harness import AS_OF, Build, build
from harness.hard_inputs import text_inputs, value_inputs
from harness.programmes import company

SEEDS = Path(__file__).parents[2] / "seeds"
FRAME = {"name": "It's a \\ ${frame}", "start": "2025-02-10", "end": "2025-09-05"}
CASES = {
    "demo": lambda: {
        name: pd.read_csv(SEEDS / f"cumulative_impact_demo_{name}.csv") for name in INPUTS
    },
    "hard_values": value_inputs,
    "hard_text": text_inputs,
    "groupings": lambda: {
        "results": company(seed=12).rename(columns={"Owning Team": "team"}),
        "model": "normal",
        "groupings": ["category", "team"],
        "time_frames": ["halves", "years", FRAME],
    },
}


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    with cluster.cluster(tmp_path_factory.mktemp("cluster")) as session:
        yield session


@pytest.fixture(scope="module", params=CASES)
def builds(request, spark, tmp_path_factory):
    given = CASES[request.param]()
    on_duckdb = build(tmp_path_factory.mktemp("duckdb"), **given)

    inputs = {name: given.pop(name) for name in INPUTS if name in given}
    for name, rows in inputs.items():
        cluster.load(spark, name, rows)
    project = Project(tmp_path_factory.mktemp("spark"))
    project.configure(inputs, {"as_of_date": AS_OF, **given}, cluster.target(request.param))
    run = project.dbt("build")
    assert run.returncode == 0, run.stdout.rpartition("Finished running")[2][:6000]
    return request.param, on_duckdb, Build(project, run.stdout)


def test_the_cluster_has_two_executor_processes(spark):
    def parent(batches):
        import time

        import psutil
        import pyarrow as pa

        time.sleep(1)
        jvm = next(p for p in psutil.Process().parents() if p.name() == "java")
        yield pa.record_batch({"jvm": [jvm.pid]})

    assert spark.range(20, numPartitions=20).mapInArrow(parent, "jvm long").distinct().count() == 2


def test_the_same_data_tests_pass_and_warn(builds):
    _, on_duckdb, on_spark = builds
    for status in ["pass", "warn"]:
        assert on_spark.nodes(status) == on_duckdb.nodes(status)


@pytest.mark.parametrize("name", MARTS)
def test_a_mart_equals_duckdbs(spark, builds, name):
    schema, on_duckdb, _ = builds
    mart = spark.table(f"{schema}.cumulative_impact__{name}").toArrow()
    found = (
        duckdb.from_arrow(mart)
        .query("mart", "select * exclude (build_id) from mart order by 1")
        .df()
    )
    expected = on_duckdb.mart(name)
    assert list(found) == list(expected)
    for column in expected:
        left, right = found[column], expected[column]
        if column == "detail":
            left, right = left.map(as_number), right.map(as_number)
        pd.testing.assert_series_equal(left, right, rtol=1e-6, atol=1e-15)


def as_number(text):
    """The engines print doubles differently, as in 1e-05 and 1.0E-5."""
    try:
        return str(float(text))
    except (TypeError, ValueError):
        return text
