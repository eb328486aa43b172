"""The command `cumulative-impact`."""

import io
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from cumulative_impact.cli.console import UserError, note
from cumulative_impact.cli.options import parser
from cumulative_impact.cli.signals import Stopped, stoppable

INSTALL = (
    "The command needs `{name}`, which comes with the `cli` extra. In a clone of the package, "
    'run:  pip install ".[cli]"'
)
INSTALL_BESIDE_DBT = (
    "The report of a dbt project needs that project's dbt. Where it is installed, run:  "
    'pip install "./dbt_packages/cumulative_impact[report]"'
)


def require_extra() -> None:
    """Before a build, so that nothing is found missing after it."""
    for name in ("duckdb", "jinja2", "yaml", "altair"):
        if not find_spec(name):
            raise ModuleNotFoundError(INSTALL.format(name=name), name=name)


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")

    try:
        with stoppable():
            # Imported late, so that --help is quick and works without the extra.
            from cumulative_impact.cli import commands

            (commands.build if options.command == "build" else commands.report)(options)
    except ModuleNotFoundError as error:
        is_dbt = str(error.name).partition(".")[0] == "dbt"
        return _fail((INSTALL_BESIDE_DBT if is_dbt else INSTALL).format(name=error.name))
    except UserError as error:
        return _fail(str(error))
    except BrokenPipeError:
        return 1
    except OSError as error:
        path = error.filename2 or error.filename
        return _fail(f"Cannot use {path}: {error.strerror}." if path else str(error))
    except Stopped as stop:
        note("Stopped.")
        return 128 + int(stop.args[0])
    return 0


def _fail(message: str) -> int:
    note(f"Error: {message}")
    return 1
