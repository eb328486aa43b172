"""A large build bounds DuckDB's memory, but never at the cost of the user's own models."""

import json

import duckdb
import pytest

from benchmarks.programmes import programme
from harness.builds import AS_OF, prepare

MODELS = {
    "mine": "select * from {{ source('inputs', 'results') }}",
    "later": "select count(*) as results from {{ ref('int_cumulative_impact__results') }}",
}
READ_LIMIT = """
    {% set query = "select current_setting('memory_limit')" %}
    {{ log('Limit: ' ~ run_query(query)[0][0], true) if execute }}
"""
[(DUCKDBS_OWN,)] = duckdb.sql("select current_setting('memory_limit')").fetchall()


@pytest.mark.parametrize(
    ("selected", "settings", "limit"),
    [
        ("+int_cumulative_impact__results", {}, "1.0 GiB"),
        ("+later", {}, DUCKDBS_OWN),
        ("+int_cumulative_impact__results", {"max_memory": "2GiB"}, "2.0 GiB"),
    ],
    ids=["only what it needs", "a later model of the user's", "a limit of the user's"],
)
def test_the_limit_at_the_end_of_a_run(tmp_path, selected, settings, limit):
    project = prepare(tmp_path, results=programme(100_000, "standard"))
    options = {"threads": 1, **settings}
    target = {"type": "duckdb", "path": project.database.name, "config_options": options}
    project.configure([], {"results": "mine", "as_of_date": AS_OF}, target)
    for name, sql in MODELS.items():
        (tmp_path / f"models/{name}.sql").write_text(sql)
    file = tmp_path / "dbt_project.yml"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"on-run-end": READ_LIMIT}))
    run = project.dbt("run", "--select", selected)
    assert run.returncode == 0, run.stdout
    assert f"Limit: {limit}" in run.stdout
