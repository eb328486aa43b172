"""Whole builds against a rival. The two take turns, since a shared machine's speed drifts."""

import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from benchmarks import peers
from benchmarks.builds import COMMAND, Case, command_arguments, dbt_build
from benchmarks.measuring import measure
from benchmarks.project import Project
from cumulative_impact.stats.cohorts import Cohorts, Floats

ROUNDS = 3


def against_the_loop() -> pd.DataFrame:
    """After each build, the loop fits the `normal` model to a share of its cohorts."""
    case, rounds = Case("standard", 1_000_000), []
    tolerance = peers.TOLERANCES["scipy loop, default tolerance"]
    for turn in range(ROUNDS):
        with TemporaryDirectory() as folder:
            build = dbt_build(case, Path(folder))
            cohorts = _cohorts_of(Project(Path(folder)))
        start = time.perf_counter()
        for lift, error in cohorts[turn::ROUNDS]:
            peers.nelder_mead(lift, error, tolerance)
        rounds.append(
            build | {"cohorts": len(cohorts), "loop": ROUNDS * (time.perf_counter() - start)}
        )
    table = pd.DataFrame(rounds)
    table.loc["mean"] = table.mean()
    return table.assign(ratio=table["loop"] / table["seconds"])


def against_a_release(program: Path) -> pd.DataFrame:
    """The command on 600 rows, into a new folder and then into the same one."""
    seconds = []
    with TemporaryDirectory() as name:
        folder = Path(name)
        arguments = command_arguments(Case("small", 600), folder)
        for command, ours in ROUNDS * [(COMMAND, "ours"), ([str(program.absolute())], "release")]:
            shutil.rmtree(folder / "out", ignore_errors=True)
            for run in ("first", "later"):
                seconds.append((run, ours, measure([*command, *arguments], folder)["seconds"]))
    table = pd.DataFrame(seconds, columns=["run", "whose", "seconds"])
    table = table.pivot_table("seconds", "run", "whose")
    return table.assign(ratio=table["release"] / table["ours"])


def _cohorts_of(project: Project) -> list[tuple[Floats, Floats]]:
    """The lifts and errors of each that has a total."""
    with project.connect() as connection:
        members = connection.sql("""
            select cohort_key, lift, standard_error
            from int_cumulative_impact__members
            semi join int_cumulative_impact__cohort_input using (cohort_key)
            where is_eligible
            order by cohort_key
        """).df()
    edges = Cohorts.from_sorted_keys(members["cohort_key"].to_numpy()).starts[1:]
    columns = (np.split(members[name].to_numpy(), edges) for name in ("lift", "standard_error"))
    return list(zip(*columns, strict=True))
