"""A DataFrame's rows as the input of a fit. A bad one raises, as no mart could list it."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import narwhals as nw
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Frame: TypeAlias = nw.DataFrame[Any]


def fit_input(results: Frame, within: Sequence[str], groupings: Sequence[str]) -> pa.Table:
    """Each value of the columns `within` is a fit of its own."""
    for name in ("lift", "standard_error", *within, *groupings):
        if name not in results.columns:
            raise ValueError(f"The results have no column {name!r}. They have: {results.columns}.")
    count = len(results)
    lift, error = _numbers(results, "lift"), _numbers(results, "standard_error")
    is_relative = _choice(results, "lift_type", ["relative", "absolute"]) == "relative"
    _require(results, np.isfinite(lift), "`lift` must be a finite number")
    _require(results, np.isfinite(error) & (error > 0), "`standard_error` must be above 0")
    _require(
        results,
        ~is_relative | (lift > -1),
        "A relative `lift` is a fraction above -1 (for differences, set `lift_type` to 'absolute')",
    )
    planned_mde = _numbers(results, "planned_mde")
    has_ids = "experiment_id" in results.columns
    return pa.table(
        {
            "fit_key": codes(results, within),
            "result_key": np.arange(count),
            "experiment_key": codes(results, ["experiment_id"]) if has_ids else np.arange(count),
            "lift": lift,
            "standard_error": error,
            "shipped": _choice(results, "shipped", [False, True]),
            "control_share": np.full(count, np.nan),
            "planned_mde": np.abs(np.where(planned_mde == 0, np.nan, planned_mde)),
            "end_date": _days(results),
            **{f"group_{n + 1}_key": codes(results, [name]) for n, name in enumerate(groupings)},
            "is_relative": is_relative,
            "higher_is_better": _choice(results, "higher_is_better", [True, False]),
            "has_own_prior": np.zeros(count, dtype=bool),
            "is_all_time": np.ones(count, dtype=bool),
        }
    )


def codes(results: Frame, names: Sequence[str]) -> NDArray[np.int64]:
    """A number for each combination of these columns' values, in their order."""
    found = np.zeros(len(results), dtype=np.int64)
    for name in names:
        ranks = pc.rank(column(results, name), tiebreaker="dense").to_numpy().astype(np.int64)
        found = np.unique(found * (len(results) + 1) + ranks, return_inverse=True)[1]
    return found


def column(results: Frame, name: str) -> pa.Array:
    """All null if it is absent."""
    if name not in results.columns:
        return pa.nulls(len(results), pa.string())
    try:
        values = results[name].to_arrow()
    except pa.ArrowException:
        values = pa.array(list(map(str, results[name])), mask=results[name].is_null().to_numpy())
    if isinstance(values, pa.ChunkedArray):
        values = values.combine_chunks()
    if pa.types.is_dictionary(values.type):
        values = values.dictionary_decode()
    is_text = pa.types.is_null(values.type) or pa.types.is_string_view(values.type)
    return values.cast(pa.string()) if is_text else values


def _numbers(results: Frame, name: str) -> NDArray[np.float64]:
    try:
        numbers = column(results, name).cast(pa.float64(), safe=False)
    except pa.ArrowException as error:
        raise ValueError(f"`{name}` must hold numbers. ({error})") from None
    return np.asarray(numbers.to_numpy(zero_copy_only=False))


def _choice(results: Frame, name: str, allowed: list[Any]) -> NDArray[Any]:
    """The first allowed value is the default."""
    values = column(results, name).dictionary_encode(null_encoding="encode")
    known = [allowed[0] if it is None or it != it else it for it in values.dictionary.to_pylist()]
    places = np.array([allowed.index(it) if it in allowed else -1 for it in known], dtype=int)
    found = places[values.indices.to_numpy()]
    _require(results, found >= 0, f"`{name}` must be one of {allowed}")
    return np.asarray(np.array(allowed)[found])


def _days(results: Frame) -> NDArray[np.datetime64]:
    if "end_date" not in results.columns:
        return np.zeros(len(results), dtype="datetime64[D]")
    # The day is taken as written, whatever the time and zone after it.
    text = pc.utf8_slice_codeunits(column(results, "end_date").cast(pa.string()), 0, 10)
    days = pc.strptime(text, "%Y-%m-%d", "s", error_is_null=True).to_numpy(zero_copy_only=False)
    _require(results, ~np.isnat(days), "`end_date` must be a date, or text like 2026-12-31")
    return np.asarray(days.astype("datetime64[D]"))


def _require(results: Frame, holds: NDArray[np.bool_], rule: str) -> None:
    if not holds.all():
        index, rows = nw.maybe_get_index(results), np.flatnonzero(~holds)[:10]
        labels = rows if index is None else index[rows]
        raise ValueError(f"{rule}. Mend or drop these rows: {labels.tolist()}.")
