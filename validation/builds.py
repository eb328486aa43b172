"""Runs the dbt package on a table of results, and reads its marts."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from benchmarks.project import Project
from cumulative_impact.contract import INPUTS

AS_OF = "2026-12-31"


def build(
    results: pd.DataFrame, tables: Mapping[str, str], *, whole: bool = False, **settings: Any
) -> list[pd.DataFrame]:
    """`tables` gives the columns to read from each table.

    Only the models that they need are run, for all time, unless the `whole` build is asked for.
    The other inputs are given as settings.
    """
    # Some programmes have lifts so large that they must state their unit.
    frames = {} if whole else {"time_frames": ["all_time"], "lift_unit": "fraction", "marts": []}
    selected = ["run", "--select", *(f"+{name}" for name in tables)]
    with TemporaryDirectory() as folder:
        project = Project(Path(folder))
        inputs = {"results": results} | {n: settings.pop(n) for n in INPUTS if n in settings}
        for name, rows in inputs.items():
            project.load(name, rows)
        project.configure(inputs, {"as_of_date": AS_OF, **frames, **settings})
        run = project.dbt(*(["build"] if whole else selected))
        if run.returncode:
            raise RuntimeError(run.stdout)
        with project.connect() as connection:
            return [connection.table(name).select(columns).df() for name, columns in tables.items()]
