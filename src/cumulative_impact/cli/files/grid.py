"""Finds the table in rows of text, whether they come from a text file or a sheet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import islice
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cumulative_impact.cli.headings import Heading
from cumulative_impact.contract import INPUTS, loose_name

HEAD_ROWS = 100
LONGEST_HEADING = 200
BATCH_ROWS = 5_000
ROW = pa.list_(pa.string())
# Ends the text of a workbook's number cell, whose point is a decimal point in any country.
# It is a space without width, which staging trims.
NUMBER_CELL = "\u200b"


class Grid(NamedTuple):
    cells: pa.Table
    row_numbers: pa.Array  # As a spreadsheet would show them.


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

    def find_header(self, head: Iterable[Sequence[str]]) -> Header:
        """The first row with the most of our columns and, failing those, the most words."""
        candidates = [Header(0, 0, 0)]
        for position, row in enumerate(head):
            found = len({min(meanings) for meanings in map(self._meanings, row) if meanings})
            # A lone match may be a label in the title, such as `Metric: conversion`.
            words = (
                0 if found > 1 else sum(name[:1].isalpha() for name in set(map(loose_name, row)))
            )
            candidates.append(Header(found if found > 1 else 0, words, -position))
        return max(candidates)

    def required_in(self, header: Sequence[str]) -> int:
        """How a sheet is told from the others."""
        required = INPUTS[self.input]["required"]
        return sum(any(name in self._meanings(cell) for cell in header) for name in required)

    def _meanings(self, cell: str) -> set[str]:
        if len(cell) > LONGEST_HEADING:
            return set()
        name = loose_name(cell)
        mapped = {ours for ours, its in self.columns.items() if its and loose_name(its) == name}
        return mapped or INPUTS[self.input]["columns"].keys() & Heading.of(cell).ranks


def distinct_names(header: Iterable[str]) -> list[str]:
    """Repeats get a trailing space, which keeps them apart and leaves their meaning."""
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


def to_grid(header: Sequence[str], rows: pa.ChunkedArray, numbers: Sequence[int]) -> Grid:
    """Short rows are padded. Blank rows go, as do the headers of files that were joined."""
    cells = pc.list_slice(rows, 0, len(header), return_fixed_size_list=True)
    columns = [pc.list_element(cells, position) for position in range(len(header))]
    repeats = [
        pc.equal(pc.utf8_trim(column, " \ufeff"), name.strip())
        for column, name in zip(columns, header, strict=True)
        if name.strip()
    ]
    is_header = pc.fill_null(reduce(pc.and_, repeats), False)
    is_kept = pc.and_not(has_text(rows), is_header).combine_chunks()
    table = pa.table(columns, names=distinct_names(header))
    return Grid(table.filter(is_kept), pa.array(np.asarray(numbers, np.int64)).filter(is_kept))
