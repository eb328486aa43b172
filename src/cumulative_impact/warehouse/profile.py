"""A dbt project's warehouse, reached through the project's own profile."""

import os
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from cumulative_impact.contract import MARTS, PREFIX
from cumulative_impact.warehouse.connections import Connection, connection_of


@dataclass(frozen=True)
class Warehouse:
    connection: Connection
    manifest: Any

    def relation(self, schema: str, name: str | None = None) -> Any:
        adapter = self.connection.adapter
        database, quoting = adapter.config.credentials.database, adapter.config.quoting
        return adapter.Relation.create(database, schema, name, quote_policy=quoting)

    def marts(self) -> Iterator[tuple[str, pa.Table | None]]:
        """Each mart that the project builds and that is there, with its rows if it has any."""
        adapter = self.connection.adapter
        for name in MARTS:
            node = self.manifest.nodes.get(f"model.cumulative_impact.{PREFIX}{name}")
            if node and adapter.get_relation(node.database, node.schema, node.alias):
                pieces = list(self.connection.read(f"select * from {node.relation_name}"))
                yield name, pa.concat_tables(pieces) if pieces else None


@contextmanager
def open_project(folder: Path, arguments: Sequence[str] = ()) -> Iterator[Warehouse]:
    """`arguments` go to dbt, such as `--target`. Raises ValueError with what dbt says is wrong."""
    from dbt.adapters.factory import FACTORY, reset_adapters
    from dbt.cli.main import dbtRunner
    from dbt.context.providers import generate_runtime_macro_context
    from dbt_common.exceptions import DbtBaseException

    os.environ.setdefault("DBT_SEND_ANONYMOUS_USAGE_STATS", "false")
    with chdir(folder):
        quiet = ["--log-level=none", "--log-level-file=none", "--no-write-json"]
        parsed = dbtRunner().invoke(["parse", "--project-dir=.", *quiet, *arguments])
        if not parsed.success:
            raise ValueError(f"dbt cannot read the project in {folder}: {parsed.exception}")
        (adapter,) = FACTORY.adapters.values()
        adapter.set_macro_resolver(parsed.result)
        adapter.set_macro_context_generator(generate_runtime_macro_context)
        try:
            with adapter.connection_named("cumulative_impact"):
                yield Warehouse(connection_of(adapter), parsed.result)
        except DbtBaseException as error:
            raise ValueError(str(error)) from None
        finally:
            reset_adapters()
