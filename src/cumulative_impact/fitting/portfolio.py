"""Shrinks the growth of each portfolio's entities."""

from dataclasses import fields

import pyarrow as pa

from cumulative_impact.fitting.arrow import Columns, doubles
from cumulative_impact.fitting.job import Job
from cumulative_impact.stats.cohorts import Cohorts
from cumulative_impact.stats.portfolio import ShrunkGrowth, shrink_growth


def _shrink(column: Columns) -> Columns:
    portfolios = Cohorts.from_sorted_keys(column["portfolio_key"])
    measured = column["growth"], column["sampling_variance"], column["is_pooled"]
    return {"entity_key": column["entity_key"], **vars(shrink_growth(portfolios, *measured))}


_FIGURES = doubles(field.name for field in fields(ShrunkGrowth))
JOB = Job(
    _shrink, ["portfolio_key", "entity_key"], pa.schema([("entity_key", pa.int64()), *_FIGURES])
)
