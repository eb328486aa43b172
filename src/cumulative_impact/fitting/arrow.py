"""numpy to Arrow."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from cumulative_impact.stats.cohorts import Cohorts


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


def on_first_rows(per_cohort: pa.RecordBatch, cohorts: Cohorts) -> pa.ListArray:
    """A per-result column: each cohort's row, in a list, on its first result; else null."""
    is_first = np.zeros(cohorts.sizes.sum(), dtype=bool)
    is_first[cohorts.starts] = True
    offsets = np.append(0, np.cumsum(is_first)).astype(np.int32)
    return pa.ListArray.from_arrays(offsets, per_cohort.to_struct_array(), mask=pa.array(~is_first))


def _to_array(values: NDArray[Any], kind: pa.DataType) -> pa.Array:
    if isinstance(values, pa.Array):
        return values
    if values.ndim == 2:
        rows, width = values.shape
        offsets = np.arange(rows + 1, dtype=np.int32) * width
        items = _to_array(values.ravel(), kind.value_type)
        return pa.ListArray.from_arrays(offsets, items, type=kind)
    mask = ~np.isfinite(values) if values.dtype.kind == "f" else None
    return pa.array(values, type=kind, mask=mask)
