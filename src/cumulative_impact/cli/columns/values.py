"""Rewrites the cells of our columns as the plain values that staging reads."""

from collections.abc import Collection, Mapping
from functools import partial

import pyarrow as pa
import pyarrow.compute as pc

from cumulative_impact.cli.columns import dates, numbers, words
from cumulative_impact.cli.columns.cells import Cells, any_match, constant, matching, rewrite
from cumulative_impact.cli.headings import MONEY, POINTS, Heading

NUMBER_KINDS = ("number", "lift", "count")
DATE_KINDS = ("date", "timestamp", "period")
IN_POINTS = rf"(?i)^\W*[0-9][0-9.,]*\W?({POINTS})\W*$"
IN_OWN_UNITS = (
    rf"{IN_POINTS}|^\W*([A-Z]{{0,2}}({MONEY})\W*[0-9][\W0-9]*|[0-9][\W0-9]*({MONEY})\W*)$"
)


def read_words(cells: Cells, ours: str, kind: str) -> Cells:
    """Known words, and blanks of any kind."""
    if kind == "text":
        return cells
    unless = "^$" if words.is_wordy(kind) else "[0-9].|.[0-9]"
    return rewrite(cells, partial(words.read_word, column=ours, kind=kind), unless=unless)


def unknown_words(cells: Cells, ours: str, kind: str) -> dict[str, int]:
    """Each with its number of rows, the commonest first."""
    counts = pc.value_counts(cells.drop_null()).to_pylist() if words.is_wordy(kind) else []
    counts.sort(key=lambda entry: -entry["counts"])
    return {e["values"]: e["counts"] for e in counts if not words.is_known(e["values"], ours, kind)}


def implied_lift_types(columns: dict[str, Cells], heading: Heading) -> Cells | None:
    """Money and percentage points are absolute, and so are the bare numbers of the same metric."""
    lifts = columns["lift"]
    if heading.scale == "absolute":
        is_absolute = pc.is_valid(constant("", len(lifts)))
    elif any_match(lifts, IN_OWN_UNITS):
        is_absolute = _in_metrics_with(columns, IN_OWN_UNITS)
    else:
        return None
    implied = pc.if_else(is_absolute, "absolute", pa.scalar(None, pa.string()))
    return pc.coalesce(columns.get("lift_type", implied), implied)


def read_numbers(
    columns: dict[str, Cells], kinds: Mapping[str, str], in_percent: Collection[str]
) -> dict[str, Cells]:
    texts = {name: cells for name, cells in columns.items() if kinds[name] in NUMBER_KINDS}
    for name, prefix in (("p_value", numbers.P_VALUE_PREFIX), ("margin_of_error", "^(±|\\+/?-) ?")):
        if name in texts:
            texts[name] = pc.replace_substring_regex(texts[name], prefix, "")
    has_points = "lift" in columns and any_match(columns["lift"], IN_POINTS)
    mark = numbers.find_decimal_mark(texts.values())

    read = {}
    for name, cells in texts.items():
        cells = numbers.read_numbers(cells, mark, is_count=kinds[name] == "count")
        if name in in_percent:
            cells = numbers.in_percent(cells, where=True)
        elif has_points and kinds[name] == "lift":
            cells = numbers.in_percent(cells, where=_in_metrics_with(columns, IN_POINTS))
        read[name] = numbers.typed(numbers.without_zero_p(cells) if name == "p_value" else cells)
    return columns | read


def read_dates(
    columns: dict[str, Cells], kinds: Mapping[str, str], orders: list[str]
) -> dict[str, Cells]:
    return columns | {
        name: dates.read_dates(cells, kinds[name], orders)
        for name, cells in columns.items()
        if kinds[name] in DATE_KINDS
    }


def _in_metrics_with(columns: dict[str, Cells], unit: str) -> Cells:
    """The rows whose lift has this unit, or has none while another of its metric has."""
    lifts, metrics = columns["lift"], pc.utf8_lower(columns["metric"])
    marked = pc.unique(metrics.filter(matching(lifts, unit)))
    return pc.and_not(pc.is_in(metrics, marked), matching(lifts, "%"))
