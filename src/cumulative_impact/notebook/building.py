"""The dbt package, on a DuckDB database of its own."""

from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import TYPE_CHECKING, Any

import narwhals as nw
import pyarrow as pa

from cumulative_impact.contract import INPUTS, MARTS, PREFIX
from cumulative_impact.notebook.frames import column

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection


class Marts:
    """Each mart is an attribute, such as `summary`: a table of the kind that `build` was given."""

    def __init__(self, connection: "DuckDBPyConnection", kind: ModuleType) -> None:
        self._connection, self._kind = connection, kind

    def __dir__(self) -> list[str]:
        tables = self._connection.execute("show tables").fetchall()
        return [*(name for name in MARTS if (PREFIX + name,) in tables), "write_report"]

    def __repr__(self) -> str:
        return f"Marts({', '.join(name for name in dir(self) if name in MARTS)})"

    def __getattr__(self, name: str) -> Any:
        if name not in MARTS or name not in dir(self):
            raise AttributeError(f"No mart `{name}` was built.")
        rows = self._connection.table(PREFIX + name).to_arrow_table()
        return nw.from_arrow(rows, backend=self._kind).to_native()

    def write_report(self, path: str | PathLike[str]) -> None:
        """Write the HTML report."""
        from cumulative_impact.report import write_report

        write_report(self._connection, Path(path), schema="main")


def build(results: Any = None, **settings: Any) -> Marts:
    """Run the dbt package on a pandas, polars or Arrow table of results.

    `settings` go by their short names, such as `model="normal"`. The other inputs, such as
    `baselines`, are tables too. A wrong one raises ValueError. It needs the `cli` extra.
    """
    # Imported late, so that the library works without the extra.
    from cumulative_impact.cli import require_extra
    from cumulative_impact.cli.console import UserError

    require_extra()
    import duckdb

    from cumulative_impact.cli.run_dbt import run_build
    from cumulative_impact.project import Project

    given = {name: settings.pop(name, None) for name in INPUTS} | {"results": results}
    frames = {n: nw.from_native(it, eager_only=True) for n, it in given.items() if it is not None}
    if not frames:
        raise ValueError("Give a table of results, or one as `portfolio`.")
    with TemporaryDirectory() as folder:
        project = Project(Path(folder))
        for name, frame in frames.items():
            project.load(name, pa.table({str(n): column(frame, n) for n in frame.columns}))
        project.configure(frames, settings)
        try:
            run_build(project, shows_progress=False)
        except UserError as error:
            raise ValueError(str(error)) from None

        kept = duckdb.connect()
        with project.connect() as built:
            for (table,) in built.execute(
                f"select table_name from duckdb_tables where starts_with(table_name, '{PREFIX}')"
            ).fetchall():
                kept.from_arrow(built.table(table).to_arrow_table()).create(table)
    return Marts(kept, next(iter(frames.values())).implementation.to_native_namespace())
