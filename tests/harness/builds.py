import json
from dataclasses import dataclass
from functools import cache

from benchmarks.project import Project
from cumulative_impact.contract import INPUTS, MARTS, PREFIX, STORED_MARTS
from cumulative_impact.embedded import build_marts

AS_OF = "2026-12-31"


@dataclass(frozen=True)
class Build:
    project: Project
    output: str

    def query(self, sql):
        with self.project.connect() as connection:
            return connection.sql(sql).df()

    @property
    def rebuilt_marts(self):
        """The marts that were built, less the stored ones."""
        tables = set(self.query("show tables")["name"])
        return [name for name in MARTS if PREFIX + name in tables and name not in STORED_MARTS]

    @cache  # noqa: B019
    def _whole(self, name):
        return self.query(f"select * exclude (build_id) from {PREFIX}{name} order by 1")

    def mart(self, name, **equal):
        """The rows of a mart whose columns have these values."""
        rows = self._whole(name)
        for column, value in equal.items():
            rows = rows[rows[column] == value]
        return rows.reset_index(drop=True)

    def pooled(self, name, metric, **equal):
        """A metric's rows for its pooled, all-time cohort."""
        return self.mart(name, metric=metric, time_frame="all_time", grouped_by="overall", **equal)

    def total(self, metric, scope="local"):
        (row,) = self.pooled("summary", metric, scope=scope).itertuples()
        return row

    def manifest(self):
        return json.loads((self.project.folder / "target/manifest.json").read_text())

    def nodes(self, status):
        """The names of the models and tests that ended so in the latest run."""
        results = json.loads((self.project.folder / "target/run_results.json").read_text())
        return {r["unique_id"].split(".")[2] for r in results["results"] if r["status"] == status}


def prepare(folder, **given):
    """A project with these inputs (DataFrames or Arrow tables) and settings."""
    project = Project(folder)
    inputs = {name: given.pop(name) for name in INPUTS if name in given}
    for name, rows in inputs.items():
        project.load(name, rows)
    project.configure(inputs, {"as_of_date": AS_OF, **given})
    return project


def build(folder, *arguments, **given):
    """Runs `dbt build`, which must succeed. `arguments` go to dbt, such as `-s +a_mart`."""
    project = prepare(folder, **given)
    run = project.dbt("build", *arguments)
    assert run.returncode == 0, run.stdout.rpartition("Finished running")[2]
    return Build(project, run.stdout)


def build_embedded(folder, **given):
    """As the command builds, in a quarter of the time. Its output names the guards that passed."""
    project, inputs = Project(folder), [name for name in INPUTS if name in given]
    for name in inputs:
        project.load(name, given.pop(name))
    with project.connect(read_only=False) as connection:
        guards = build_marts(connection, inputs, {"as_of_date": AS_OF, **given})
    return Build(project, "\n".join(guards))
