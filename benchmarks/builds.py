"""Whole builds through each interface, with time by stage and peak memory."""

import json
import re
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import psutil

from benchmarks import peers
from benchmarks.programmes import AS_OF
from benchmarks.project import Project, environment
from benchmarks.warehouses import load
from cumulative_impact import correct
from cumulative_impact.embedded.database import INPUT_SCHEMA
from cumulative_impact.stats.cohorts import Cohorts
from cumulative_impact.warehouse.profile import open_project

Figures = dict[str, float]

SETTINGS = {"as_of_date": AS_OF.date()}
# The first pattern that a node's name matches gives its stage.
STAGES = {
    "decisions": "holdout|portfolio|health|spreads|planning|bands|compar|curve|cohort_[if]",
    "money and history": "baseline|earning|history",
    "tests": r"^test\.",
    "fit": "__result_fits$",
    "totals": "launches|steps|total",
    "cohorts": r"\.(stg|int)_",
    "marts": "",
}


def through_dbt(project: Project, **inputs: pd.DataFrame) -> Figures:
    for name, rows in inputs.items():
        project.load(name, rows)
    project.configure(inputs, SETTINGS)
    return run_dbt(project)


def on_warehouse(target: dict[str, Any], results: pd.DataFrame, folder: Path) -> Figures:
    """The memory is that of dbt's process, and not the server's."""
    project = Project(folder)
    project.configure(["results"], SETTINGS, target)
    with open_project(folder, ["--profiles-dir", "."]) as warehouse:
        load(warehouse, INPUT_SCHEMA, {"results": results})
    return run_dbt(project)


def run_dbt(project: Project) -> Figures:
    """dbt runs two nodes at a time, so the stages overlap."""
    figures = _measure(project.command("build"), project.folder)
    stages: Counter[str] = Counter()
    for node in json.loads((project.folder / "target/run_results.json").read_text())["results"]:
        stage = next(
            name for name, pattern in STAGES.items() if re.search(pattern, node["unique_id"])
        )
        stages[stage] += node["execution_time"]
    return {**figures, **{name: stages[name] for name in reversed(STAGES)}}


def through_command(results: pd.DataFrame, folder: Path) -> Figures:
    """From a CSV file to the database, the Parquet files and the report."""
    results.to_csv(folder / "results.csv", index=False)
    command = [sys.executable, "-m", "cumulative_impact", "build", "results.csv", "--out", "out"]
    return _measure([*command, "--as-of-date", str(AS_OF.date())], folder)


def through_library(results: pd.DataFrame) -> Figures:
    """One fit for each metric, with no time frames or groups."""
    start = time.perf_counter()
    correct(results)
    return {"seconds": time.perf_counter() - start}


def scipy_loop(project: Project, tolerance: float) -> Figures:
    """Only fits the `normal` model, to each cohort that has a total in a finished build."""
    with project.connect() as connection:
        members = connection.sql("""
            select cohort_key, lift, standard_error
            from int_cumulative_impact__members
            semi join int_cumulative_impact__cohort_input using (cohort_key)
            where is_eligible
            order by cohort_key
        """).df()
    edges = Cohorts.from_sorted_keys(members["cohort_key"].to_numpy()).starts[1:]
    lifts, errors = (
        np.split(members[name].to_numpy(), edges) for name in ("lift", "standard_error")
    )
    start = time.perf_counter()
    for lift, error in zip(lifts, errors, strict=True):
        peers.nelder_mead(lift, error, tolerance)
    return {"seconds": time.perf_counter() - start, "cohorts fitted": len(lifts)}


def _measure(command: list[str], folder: Path) -> Figures:
    log, peak, start = folder / "output.log", 0, time.perf_counter()
    with log.open("w") as output:
        process = psutil.Popen(
            command, cwd=folder, env=environment(), stdout=output, stderr=subprocess.STDOUT
        )
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)
    if process.returncode:
        raise RuntimeError(f"The build failed:\n{log.read_text()[-3000:]}")
    return {"seconds": time.perf_counter() - start, "peak GB": peak / 1e9}
