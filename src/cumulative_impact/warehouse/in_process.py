"""Runs a dbt Python model in dbt's process, for a warehouse that cannot run it itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import pyarrow as pa

from cumulative_impact.warehouse.connections import Connection, connection_of


@dataclass(frozen=True)
class RemoteTable:
    """What `dbt.ref` gives."""

    connection: Connection
    name: str
    where: str = "true"

    @property
    def columns(self) -> list[str]:
        return self.connection.columns(f"select * from {self.name} limit 0")

    def filter(self, condition: str) -> Self:
        return replace(self, where=f"{self.where} and {condition}")

    def read(self, order: Sequence[str]) -> Iterator[pa.Table]:
        ordering = f" order by {', '.join(order)}" if order else ""
        return self.connection.read(f"select * from {self.name} where {self.where}{ordering}")


def run_model(adapter: Any, compiled_code: str, relation: Any) -> None:
    """Stores the model's rows as the new table `relation`."""
    connection, module = connection_of(adapter), dict[str, Any]()
    exec(compile(compiled_code, relation.identifier, "exec"), module)
    dbt = module["dbtObj"](lambda name: RemoteTable(connection, connection.quoted(name)))
    connection.write(relation, module["model"](dbt, None))
