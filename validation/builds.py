"""Runs the dbt package on a table of results, and reads its marts."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb
import pandas as pd

from cumulative_impact.project import PREFIX, Project

FIRST_DAY = pd.Timestamp("2020-01-01")
AS_OF = "2026-12-31"


def build(
    results: pd.DataFrame, marts: Mapping[str, str], *, whole: bool = False, **settings: Any
) -> dict[str, pd.DataFrame]:
    """`marts` gives the columns to read from each mart.

    Only the models that they need are run, for all time, unless the `whole` build is asked for.
    """
    if "end_date" not in results:
        results = results.assign(end_date=FIRST_DAY)
    frames = {} if whole else {"time_frames": ["all_time"]}
    selected = ["run", "--select", *(f"+{PREFIX}{name}" for name in marts)]
    with TemporaryDirectory() as folder:
        project = Project(Path(folder))
        project.load("results", results)
        project.configure(["results"], {"as_of_date": AS_OF, **frames, **settings})
        run = project.dbt(*(["build"] if whole else selected))
        if run.returncode:
            raise RuntimeError(run.stdout)
        with duckdb.connect(project.database, read_only=True) as connection:
            return {
                name: connection.table(PREFIX + name).select(columns).df()
                for name, columns in marts.items()
            }
