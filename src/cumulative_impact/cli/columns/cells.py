"""Columns of text. Python sees each unusual cell once, and the plain ones not at all."""

from collections.abc import Callable
from datetime import datetime
from typing import TypeAlias

import pyarrow as pa
import pyarrow.compute as pc

Cells: TypeAlias = pa.ChunkedArray
SPACES = " \t\r\n\u00a0\u202f\ufeff"


def as_text(column: Cells) -> Cells:
    """Trimmed, with null for an empty cell."""
    if pa.types.is_timestamp(column.type) and column.type.tz:
        # With its offset, an instant keeps its own day in any machine's time zone.
        instants = column.cast(pa.timestamp("us", column.type.tz), safe=False)
        return _replace(instants, pc.unique(instants).drop_null(), datetime.isoformat, None)
    text = pc.utf8_trim(column.cast(pa.string()), SPACES)
    return pc.if_else(pc.equal(text, ""), None, text)


def matching(cells: Cells, pattern: str) -> Cells:
    return pc.fill_null(pc.match_substring_regex(cells, pattern), False)


def any_match(cells: Cells, pattern: str) -> bool:
    return bool(pc.any(matching(cells, pattern)).as_py())


def distinct(cells: Cells, *, unless: str) -> list[str]:
    odd: list[str] = pc.unique(cells.filter(pc.invert(matching(cells, unless)))).to_pylist()
    return [text for text in odd if text is not None]


def rewrite(cells: Cells, read: Callable[[str], str | None], *, unless: str = "^$") -> Cells:
    return _replace(cells, pa.array(distinct(cells, unless=unless), pa.string()), read, cells)


def constant(value: str | None, length: int) -> Cells:
    return pa.chunked_array([pa.repeat(pa.scalar(value, pa.string()), length)])


def _replace(
    cells: Cells, old: pa.Array, read: Callable[..., str | None], others: Cells | None
) -> Cells:
    places = pc.index_in(cells, old)
    new = pa.array(map(read, old.to_pylist()), pa.string())
    return pc.if_else(pc.is_valid(places), pc.take(new, places), others)
