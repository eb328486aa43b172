"""Fits the metrics that decided launches first, for the other metrics' fits to read."""

from dataclasses import fields

import numpy as np
import pyarrow as pa

from cumulative_impact.fitting.arrow import Columns, doubles
from cumulative_impact.fitting.inputs import ORDER, results_in
from cumulative_impact.fitting.job import Job, Lookup
from cumulative_impact.stats.auto import model
from cumulative_impact.stats.auto.relation import as_deciding
from cumulative_impact.stats.results import Deciding

_FIGURES = [field.name for field in fields(Deciding) if field.name != "metric"]


def _fit(column: Columns) -> Columns:
    results = results_in(column)
    posterior = model.fit(results).posterior
    assert posterior is not None
    deciding = as_deciding(results, posterior)
    figures = {f"deciding_{name}": getattr(deciding, name) for name in _FIGURES}
    is_finite = np.isfinite(sum(figures.values()))
    columns = {"deciding_key": column["result_key"], **figures}
    return {name: values[is_finite] for name, values in columns.items()}


_SCHEMA = pa.schema([("deciding_key", pa.int64()), *doubles(f"deciding_{n}" for n in _FIGURES)])
LOOKUP = Lookup(Job(_fit, ORDER, _SCHEMA), where="decides", key="deciding_key")
