"""numpy to Arrow."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

# Postgres raises where a product of such numbers underflows, so they are stored as 0.
SMALLEST = 1e-90

Columns = dict[str, NDArray[Any]]


def doubles(names: Iterable[str]) -> list[tuple[str, pa.DataType]]:
    return [(name, pa.float64()) for name in names]


def to_batch(columns: Mapping[str, NDArray[Any]], schema: pa.Schema) -> pa.RecordBatch:
    """NaN and infinity become null, as does every column of the schema that is not given."""
    length = len(next(iter(columns.values())))
    # One block of nulls serves all absent columns of a type.
    nulls = {kind: pa.nulls(length, kind) for kind in set(schema.types)}
    arrays = [
        _to_array(columns[field.name], field.type) if field.name in columns else nulls[field.type]
        for field in schema
    ]
    return pa.RecordBatch.from_arrays(arrays, schema=schema)


def _to_array(values: NDArray[Any], kind: pa.DataType) -> pa.Array:
    if values.dtype.kind != "f":
        return pa.array(values, type=kind)
    return pa.array(np.where(np.abs(values) < SMALLEST, 0, values), kind, ~np.isfinite(values))
