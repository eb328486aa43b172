"""Loads inputs into any warehouse that a project's profile reaches."""

from collections.abc import Mapping
from typing import Any

import pyarrow as pa

from cumulative_impact.warehouse.profile import Warehouse


def load(warehouse: Warehouse, schema: str, inputs: Mapping[str, Any]) -> None:
    adapter = warehouse.connection.adapter
    adapter.create_schema(warehouse.relation(schema))
    for name, given in inputs.items():
        rows = pa.table(given)
        rows = rows.cast(pa.schema([(it.name, _usual(it.type)) for it in rows.schema]))
        warehouse.connection.write(warehouse.relation(schema, name), rows.to_reader(50_000))
    adapter.commit_if_has_connection()


def _usual(kind: pa.DataType) -> pa.DataType:
    if pa.types.is_timestamp(kind):
        return pa.timestamp("us")
    return pa.string() if pa.types.is_null(kind) or pa.types.is_large_string(kind) else kind
