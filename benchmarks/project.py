"""A small dbt project that installs this package and reads its inputs from the schema `inputs`.

The benchmarks, the validation and the tests run dbt in one.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from cumulative_impact.contract import INPUTS, PACKAGE_FOLDER, PREFIX
from cumulative_impact.embedded.database import DATABASE, INPUT_SCHEMA, WORKING_SCHEMA, load_input

PACKAGE_PARTS = (
    "dbt_project.yml",
    "macros/**/*.*",
    "models/**/*.*",
    "python_models/*.*",
    "tests/data/**/*.*",
)


def arguments_for(*arguments: str) -> list[str]:
    """dbt's arguments, for a run in a project's folder."""
    places = ["--project-dir", ".", "--profiles-dir", ".", "--target", "main"]
    return [*arguments, *places, "--no-use-colors"]


def environment() -> dict[str, str]:
    """The caller's environment, less the variables by which it steers its own dbt projects."""
    kept = {name: value for name, value in os.environ.items() if not re.match("DBT_(?!ENV_)", name)}
    return {**kept, "DBT_SEND_ANONYMOUS_USAGE_STATS": "false", "PYTHONUTF8": "1"}


def as_text(value: Any) -> Any:
    """dbt renders Jinja in a var that is a string, though not in a list or a mapping."""
    return value.replace("{", "{{ '{' }}") if isinstance(value, str) else value


@dataclass(frozen=True)
class Project:
    folder: Path

    @property
    def database(self) -> Path:
        return self.folder / DATABASE

    def connect(self, *, read_only: bool = True) -> duckdb.DuckDBPyConnection:
        """With the marts and the working models in reach by name."""
        connection = duckdb.connect(self.database, read_only=read_only)
        schemas = connection.execute("select schema_name from duckdb_schemas").fetchall()
        if (WORKING_SCHEMA,) in schemas:
            connection.execute(f"set search_path = 'main,{WORKING_SCHEMA}'")
        return connection

    def load(self, name: str, rows: Any) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with duckdb.connect(self.database) as connection:
            load_input(connection, name, rows)

    def configure(
        self,
        inputs: Iterable[str],
        settings: Mapping[str, Any],
        output: Mapping[str, Any] | None = None,
        input_schema: str = INPUT_SCHEMA,
    ) -> None:
        """Writes the project. `settings` go by their short names; `output` is dbt's target."""
        installed = "dbt_packages/cumulative_impact"
        for path in (path for part in PACKAGE_PARTS for path in PACKAGE_FOLDER.glob(part)):
            copy = self.folder / installed / path.relative_to(PACKAGE_FOLDER)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        # dbt 1.12 refuses a package that is installed but not listed.
        self._write("packages.yml", {"packages": [{"local": installed}]})

        given = {**{name: {"source": INPUT_SCHEMA, "table": name} for name in inputs}, **settings}
        self._write(
            "dbt_project.yml",
            {
                "name": "programme",
                "profile": "programme",
                "flags": {"send_anonymous_usage_stats": False},
                "vars": {PREFIX + name: as_text(value) for name, value in given.items()},
            },
        )
        target = output or {"type": "duckdb", "path": self.database.name, "threads": 2}
        self._write("profiles.yml", {"programme": {"target": "main", "outputs": {"main": target}}})
        tables = [{"name": name} for name in INPUTS]
        source = {"name": INPUT_SCHEMA, "schema": input_schema, "tables": tables}
        self._write("models/inputs.yml", {"sources": [source]})

    def command(self, *arguments: str, before: str = "") -> list[str]:
        """The dbt command line, to be run in `folder`."""
        launch = f"{before}from dbt.cli.main import cli; cli()"
        return [sys.executable, "-c", launch, *arguments_for(*arguments)]

    def dbt(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        """Not for timing: it skips garbage collections, which take a fifth of a small build."""
        quick = "import atexit, gc; gc.set_threshold(500_000); atexit.register(gc.freeze); "
        return subprocess.run(
            self.command(*arguments, before=quick),
            cwd=self.folder,
            env=environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )

    def _write(self, name: str, content: Mapping[str, Any]) -> None:
        """JSON is YAML."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(content, default=str, ensure_ascii=False), encoding="utf-8")
