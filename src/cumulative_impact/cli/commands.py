"""`build` and `report`, step by step."""

from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pyarrow as pa

from cumulative_impact.cli import columns, files, findings, outputs, require_extra
from cumulative_impact.cli.console import UserError, counted, harmless, note
from cumulative_impact.cli.headline import headline
from cumulative_impact.cli.history import carry_history
from cumulative_impact.cli.marts import CONFIG, Marts, copy_marts, open_marts, parquet_files
from cumulative_impact.cli.options import settings_in, translations_in
from cumulative_impact.contract import INPUTS, PREFIX
from cumulative_impact.embedded import BuildError, build_marts, load_input
from cumulative_impact.embedded.database import DATABASE, MART_SCHEMA

REPORT = "report.html"
# By this name, the package knows to word its messages for the command.
PROJECT_NAME = "cumulative_impact_command"
# What starts once a model is built.
PROGRESS = {
    f"int_{PREFIX}settings": "Checking the rows",
    f"int_{PREFIX}fit_input": "Fitting",
    f"int_{PREFIX}result_fits": "Adding up",
}


def build(options: Namespace) -> None:
    paths = {name: path for name in INPUTS if (path := getattr(options, name))}
    if "results" not in paths and set(paths) != {"portfolio"}:
        raise UserError("Name a FILE of results. Only --portfolio can be given without one.")
    require_extra()
    for path in paths.values():
        if not path.is_file():
            raise UserError(f"There is no file {path}. Name a CSV, TSV, .xlsx or Parquet file.")
    file_names = {name: harmless(path) for name, path in paths.items()}

    with outputs.workspace(options.out) as folder, _database_errors_explained():
        database, ours = folder / DATABASE, parquet_files(options.out).values()
        others = [options.out / DATABASE, options.out / REPORT]
        outputs.check_replaceable([*ours, *others], paths.values())
        with duckdb.connect(database, config=CONFIG) as connection:
            _build_marts(connection, paths, options)
            marts = Marts(connection, MART_SCHEMA)
            findings.require_usable_rows(marts, file_names)
            note("Writing the marts and the report")
            exports = marts.export(folder)
            _write_report(marts, folder / REPORT)
            lines = _summary(marts) + findings.input_warnings(marts)
        outputs.publish([database, *exports, folder / REPORT], options.out)
        # A mart that this run did not build would pass for one of its own.
        for stale in {*ours} - {options.out / file.name for file in exports}:
            stale.unlink(missing_ok=True)

    print("", *lines, "", sep="\n")
    print(f"Database: {harmless(options.out / DATABASE)}")
    print(f"Marts:    {len(exports)} Parquet files beside it")
    print(f"Report:   {harmless(options.out / REPORT)}")


def report(options: Namespace) -> None:
    out: Path = options.out
    stated = {
        "--target": options.target,
        "--profiles-dir": options.profiles_dir,
        "--vars": options.vars,
    }
    to_dbt = [f"{option}={value}" for option, value in stated.items() if value]
    source: Path = options.database
    with (
        copy_marts(source, to_dbt)
        if source.is_dir()
        else open_marts(source, options.schema) as marts
    ):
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
def _database_errors_explained() -> Iterator[None]:
    """Such as a full disk."""
    try:
        yield
    except duckdb.Error as error:
        raise UserError(f"Nothing was published. {str(error).splitlines()[0]}") from None


def _build_marts(
    connection: duckdb.DuckDBPyConnection, paths: Mapping[str, Path], options: Namespace
) -> None:
    carry_history(options.out, connection)
    mappings = {name: _load(connection, name, path, options) for name, path in paths.items()}
    # Arrow would hold on to the files' memory throughout the build.
    pa.default_memory_pool().release_unused()
    settings = {**settings_in(options), "columns": mappings.get("results")}
    try:
        build_marts(connection, paths, settings, project=PROJECT_NAME, on_model=_show_progress)
    except BuildError as error:
        raise UserError(str(error)) from None
    # DuckDB keeps quiet if the checkpoint fails when it closes, and leaves the tables in its log.
    connection.execute("checkpoint")


def _show_progress(model: str) -> None:
    if model in PROGRESS:
        note(PROGRESS[model])


def _load(
    connection: duckdb.DuckDBPyConnection, name: str, path: Path, options: Namespace
) -> dict[str, str | None]:
    """Stores a file as an input, and returns the names that our columns have in it."""
    hints = columns.Hints(date_order=options.date_format, lift_unit=options.lift_unit)
    if name == "results":
        hints = replace(
            hints,
            columns=dict(options.columns),
            constants=dict(options.set),
            translations=translations_in(options),
        )
    sheet = getattr(options, f"{name}_sheet")
    grid = files.read(path, files.Reading(name, options.encoding, sheet, hints.columns))
    if not len(grid.cells) and name not in ("diagnostics", "holdouts", "baselines"):
        raise UserError(f"{path} has no rows under its header.")
    read = columns.interpret(grid, path, name, hints)
    load_input(connection, name, read.rows)
    note(f"Read {counted(len(read.rows), 'row')} of {name} from {harmless(path)}")
    for line in read.notes:
        note(f"  {harmless(line)}")
    return read.columns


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
