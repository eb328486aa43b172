"""Finds the table in rows of text, whether they come from a text file or a sheet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import islice
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from cumulative_impact.contract import INPUTS, loose_name

HEAD_ROWS = 100
BATCH_ROWS = 5_000
ROW = pa.list_(pa.string())


class Header(NamedTuple):
    """A row that might be the header. The greatest is the likeliest."""

    keys: int
    words: int
    earliness: int

    @property
    def position(self) -> int:
        return -self.earliness


@dataclass(frozen=True)
class Reading:
    """What to look for in a file."""

    input: str = "results"
    encoding: str = "utf-8"
    sheet: str | None = None
    columns: Mapping[str, str | None] = field(default_factory=dict)

    @property
    def sheet_option(self) -> str:
        return "--sheet" if self.input == "results" else f"--{self.input}-sheet"

    @property
    def keys(self) -> list[str]:
        """The columns by which a header is known from a title, and a sheet from the others."""
        required = INPUTS[self.input]["required"]
        return [loose_name(self.columns.get(name) or name) for name in required]

    def find_header(self, head: Iterable[Sequence[str]]) -> Header:
        """The first row with the most key columns and, failing those, the most words."""
        keys, candidates = set(self.keys), [Header(0, 0, 0)]
        for position, row in enumerate(head):
            names = set(map(loose_name, row))
            found = len(keys & names)
            # A lone match may be a label in the title, such as `Metric: conversion`.
            words = 0 if found > 1 else sum(name[:1].isalpha() for name in names)
            candidates.append(Header(found if found > 1 else 0, words, -position))
        return max(candidates)


def distinct_names(header: Iterable[str]) -> list[str]:
    """Repeats get a trailing space. Staging ignores it, and so asks which of the two is meant."""
    names: dict[str, str] = {}
    for number, given in enumerate(header, start=1):
        name = " ".join(given.replace("\0", " ").split()) or f"(column {number})"
        while name.lower() in names:
            name += " "
        names[name.lower()] = name
    return list(names.values())


def gather(rows: Iterable[Sequence[str]]) -> pa.ChunkedArray:
    """The rows as Arrow lists. No Python code runs for each of them."""
    remaining = iter(rows)
    batches = iter(lambda: list(islice(remaining, BATCH_ROWS)), [])
    return pa.chunked_array([pa.array(batch, ROW) for batch in batches], ROW)


def has_text(rows: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.match_substring_regex(pc.binary_join(rows, ""), r"[^\s\p{Z}\x{feff}\x1a]")


def to_table(header: Sequence[str], rows: pa.ChunkedArray) -> pa.Table:
    """Short rows are padded. Blank rows go, as do the headers of files that were joined."""
    cells = pc.list_slice(rows, 0, len(header), return_fixed_size_list=True)
    columns = [pc.list_element(cells, position) for position in range(len(header))]
    repeats = [
        pc.equal(pc.utf8_trim(column, " \ufeff"), name.strip())
        for column, name in zip(columns, header, strict=True)
        if name.strip()
    ]
    is_header = pc.fill_null(reduce(pc.and_, repeats), False)
    table = pa.table(columns, names=distinct_names(header))
    return table.filter(pc.and_not(has_text(rows), is_header))
