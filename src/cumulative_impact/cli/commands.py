"""`build` and `report`, step by step."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pyarrow as pa

from cumulative_impact.cli import files, findings, outputs
from cumulative_impact.cli.console import UserError, counted, harmless, note
from cumulative_impact.cli.headline import headline
from cumulative_impact.cli.marts import Marts, open_marts, parquet_files
from cumulative_impact.cli.options import settings_in
from cumulative_impact.cli.run_dbt import run_build
from cumulative_impact.contract import INPUTS
from cumulative_impact.project import Project

REPORT = "report.html"


def build(options: Namespace) -> None:
    paths = {name: path for name in INPUTS if (path := getattr(options, name))}
    if "results" not in paths and set(paths) != {"portfolio"}:
        raise UserError("Name a FILE of results. Only --portfolio can be given without one.")
    for module in ("dbt", "dbt.cli", "dbt.adapters.duckdb", "altair", "vl_convert"):
        if not find_spec(module):
            raise ModuleNotFoundError(name=module)
    for path in paths.values():
        if not path.is_file():
            raise UserError(f"There is no file {path}. Name a CSV, TSV, .xlsx or Parquet file.")
    file_names = {name: harmless(path) for name, path in paths.items()}

    with outputs.workspace(options.out) as folder, _disk_errors_explained():
        project, exports = Project(folder), parquet_files(folder)
        finished = [project.database, *exports.values(), folder / REPORT]
        outputs.check_replaceable([options.out / file.name for file in finished], paths.values())
        for name, path in paths.items():
            _load(project, name, path, options)
        # Arrow would hold on to the files' memory for as long as dbt runs.
        pa.default_memory_pool().release_unused()
        project.configure(paths, settings_in(options))
        note("Building with dbt")
        run_build(project, file_names)

        with open_marts(project.database) as marts:
            findings.require_usable_rows(marts, file_names)
            note("Writing the marts and the report")
            marts.export(folder)
            _write_report(marts, folder / REPORT)
            lines = _summary(marts) + findings.input_warnings(marts)
        outputs.publish(finished, options.out)

    print("", *lines, "", sep="\n")
    print(f"Database: {harmless(options.out / project.database.name)}")
    print(f"Marts:    {len(exports)} Parquet files beside it")
    print(f"Report:   {harmless(options.out / REPORT)}")


def report(options: Namespace) -> None:
    out: Path = options.out
    with open_marts(options.database, options.schema) as marts:
        outputs.check_replaceable([out], [options.database])
        if out.exists() and out.suffix.lower() not in (".html", ".htm"):
            raise UserError(f"{out} exists and is not an .html file. Change --out.")
        out.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".cumulative-impact-", dir=out.parent) as folder:
            try:
                _write_report(marts, Path(folder, out.name))
                lines = _summary(marts)
            except (duckdb.CatalogException, duckdb.BinderException) as error:
                cause = str(error).splitlines()[0]
                raise UserError(f"The marts are incomplete. Run `dbt build`. ({cause})") from None
            outputs.publish([Path(folder, out.name)], out.parent)
    print(*lines, "", f"Report: {harmless(out)}", sep="\n")


@contextmanager
def _disk_errors_explained() -> Iterator[None]:
    try:
        yield
    except (duckdb.OperationalError, duckdb.FatalException) as error:
        raise UserError(str(error).splitlines()[0]) from None


def _load(project: Project, name: str, path: Path, options: Namespace) -> None:
    reading = files.Reading(
        input=name,
        encoding=options.encoding,
        sheet=getattr(options, f"{name}_sheet"),
        columns=dict(options.columns) if name == "results" else {},
    )
    rows = files.read(path, reading)
    if not rows.num_rows and name not in ("diagnostics", "holdouts"):
        raise UserError(f"{path} has no rows under its header.")
    project.load(name, rows)
    note(f"Read {counted(rows.num_rows, 'row')} of {name} from {harmless(path)}")


def _summary(marts: Marts) -> list[str]:
    remarks = findings.findings(marts)
    return headline(marts) + ([""] if remarks else []) + remarks


def _write_report(marts: Marts, destination: Path) -> None:
    # Imported here, as Altair takes a while to load.
    from cumulative_impact.report import write_report

    try:
        write_report(marts.connection, destination, schema=marts.schema)
    except ValueError as error:
        raise UserError(str(error)) from None
