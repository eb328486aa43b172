"""The package's models, on a DuckDB database of its own."""

import weakref
from contextlib import ExitStack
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

    require_extra()
    import duckdb

    from cumulative_impact.embedded import build_marts, load_input
    from cumulative_impact.embedded.database import DATABASE

    given = {name: settings.pop(name, None) for name in INPUTS} | {"results": results}
    frames = {n: nw.from_native(it, eager_only=True) for n, it in given.items() if it is not None}
    if not frames:
        raise ValueError("Give a table of results, or one as `portfolio`.")
    with ExitStack() as stack:
        # A file, since DuckDB would keep its tables in memory uncompressed.
        folder = stack.enter_context(TemporaryDirectory())
        connection = stack.enter_context(duckdb.connect(Path(folder, DATABASE)))
        for name, frame in frames.items():
            load_input(
                connection, name, pa.table({str(n): column(frame, n) for n in frame.columns})
            )
        build_marts(connection, frames, settings)
        marts = Marts(connection, next(iter(frames.values())).implementation.to_native_namespace())
        weakref.finalize(marts, stack.pop_all().close)
    return marts
