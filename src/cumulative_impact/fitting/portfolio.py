"""Shrinks every portfolio in an Arrow table."""

from dataclasses import fields

import numpy as np
import pyarrow as pa

from cumulative_impact.fitting.arrow import to_batch
from cumulative_impact.stats.cohorts import Cohorts
from cumulative_impact.stats.portfolio import ShrunkGrowth, shrink_growth

ROW_ORDER = ("portfolio_key", "entity_key")
SCHEMA = pa.schema(
    [("entity_key", pa.int64()), *((field.name, pa.float64()) for field in fields(ShrunkGrowth))]
)


def fit_sorted(entities: pa.Table) -> pa.RecordBatchReader:
    if not len(entities):
        return SCHEMA.empty_table().to_reader()
    with np.errstate(all="ignore"):
        shrunk = shrink_growth(
            Cohorts.from_sorted_keys(entities["portfolio_key"].to_numpy()),
            entities["growth"].to_numpy(),
            entities["sampling_variance"].to_numpy(),
            entities["is_pooled"].to_numpy(),
        )
    columns = {"entity_key": entities["entity_key"].to_numpy(), **vars(shrunk)}
    return pa.RecordBatchReader.from_batches(SCHEMA, [to_batch(columns, SCHEMA)])
