"""Each feature through each interface. Each takes a case and an empty folder."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from benchmarks import postgres
from benchmarks.measuring import Figures, measure
from benchmarks.programmes import AS_OF, SHAPES, daily_baselines, programme
from benchmarks.project import Project
from benchmarks.warehouses import load
from cumulative_impact.embedded.database import DATABASE, INPUT_SCHEMA
from cumulative_impact.warehouse.profile import open_project

COMMAND = [sys.executable, "-m", "cumulative_impact"]
RECORDINGS = 100
Rows = dict[str, Figures]


@dataclass(frozen=True)
class Case:
    shape: str
    size: int

    @cached_property
    def results(self) -> pd.DataFrame:
        return programme(self.size, self.shape)

    @property
    def settings(self) -> dict[str, Any]:
        return {"as_of_date": str(AS_OF.date()), "groupings": list(SHAPES[self.shape].groupings)}


def dbt_build(case: Case, folder: Path, **others: pd.DataFrame) -> Figures:
    project, inputs = Project(folder), {"results": case.results, **others}
    for name, rows in inputs.items():
        project.load(name, rows)
    project.configure(inputs, case.settings)
    return measure(project.command("build"), folder)


def through_dbt(case: Case, folder: Path) -> Rows:
    return {"dbt": dbt_build(case, folder)}


def with_baselines(case: Case, folder: Path) -> Rows:
    return {"dbt, with baselines": dbt_build(case, folder, baselines=daily_baselines(case.results))}


def with_history(case: Case, folder: Path) -> Rows:
    """A later build, in which every metric has news. dbt has its parse from the first."""
    project = Project(folder)
    dbt_build(case, folder)
    with project.connect(read_only=False) as connection:
        connection.execute(f"""
            insert into cumulative_impact__history
            select history.* replace (history_id || n as history_id, -n as recording)
            from cumulative_impact__history as history, range({RECORDINGS - 1}) as earlier (n)
        """)
    project.load("results", case.results.assign(lift=1.01 * case.results["lift"]))
    return {"dbt again, with a long history": measure(project.command("build"), folder)}


def on_postgres(case: Case, folder: Path) -> Rows:
    with postgres.server() as target:
        return {"dbt on Postgres": _on_warehouse(target, case, folder)}


def on_spark(case: Case, folder: Path) -> Rows:
    from benchmarks import spark

    with spark.cluster(folder):
        return {"dbt on Spark": _on_warehouse(spark.target(), case, folder / "project")}


def command_arguments(case: Case, folder: Path) -> list[str]:
    """From a CSV file to the database, the Parquet files and the report."""
    case.results.to_csv(folder / "results.csv", index=False)
    options = ["--as-of-date", case.settings["as_of_date"]]
    options += ["--groupings", ",".join(case.settings["groupings"])]
    return ["build", "results.csv", "--out", "out", *options]


def through_command(case: Case, folder: Path) -> Rows:
    return {
        "command": measure([*COMMAND, *command_arguments(case, folder)], folder),
        "report": measure([*COMMAND, "report", f"out/{DATABASE}", "--out", "again.html"], folder),
    }


def through_notebook(case: Case, folder: Path) -> Rows:
    """Each in a new Python, which also loads the library and reads the results."""
    case.results.to_parquet(folder / "results.parquet")
    start = "import pandas, cumulative_impact; results = pandas.read_parquet('results.parquet')"
    calls = {
        "fit": f"fit(results, by={case.settings['groupings']}).results",
        "build": f"build(results, **{case.settings}).summary",
    }
    return {
        f"notebook {name}": measure(
            [sys.executable, "-c", f"{start}; cumulative_impact.{call}"], folder
        )
        for name, call in calls.items()
    }


def _on_warehouse(target: dict[str, Any], case: Case, folder: Path) -> Figures:
    """The memory is that of dbt's process, and not the server's."""
    project = Project(folder)
    project.configure(["results"], case.settings, target)
    with open_project(folder, ["--profiles-dir", "."]) as warehouse:
        load(warehouse, INPUT_SCHEMA, {"results": case.results})
    return measure(project.command("build"), folder)


WAYS: dict[str, Callable[[Case, Path], Rows]] = {
    "dbt": through_dbt,
    "command": through_command,
    "notebook": through_notebook,
    "baselines": with_baselines,
    "history": with_history,
    "postgres": on_postgres,
    "spark": on_spark,
}
