"""Turns a file's table, as people write one, into an input that staging takes as it stands."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import pyarrow as pa

from cumulative_impact.cli.columns import dates, estimates, questions, values, words
from cumulative_impact.cli.columns.cells import Cells, as_text, constant, rewrite
from cumulative_impact.cli.columns.matching import kinds_of, match_columns
from cumulative_impact.cli.console import UserError
from cumulative_impact.cli.files import Grid
from cumulative_impact.cli.files.grid import distinct_names
from cumulative_impact.cli.headings import Heading
from cumulative_impact.contract import RECOGNISED


@dataclass(frozen=True)
class Hints:
    """What the user said of a file."""

    columns: Mapping[str, str | None] = field(default_factory=dict)
    constants: Mapping[str, str | None] = field(default_factory=dict)
    translations: Mapping[str, Mapping[str, str | None]] = field(default_factory=dict)
    date_order: str | None = None
    lift_unit: str | None = None


@dataclass(frozen=True)
class Input:
    rows: pa.Table
    columns: dict[str, str | None]  # The `columns` setting, for results.
    notes: list[str]  # What was taken for what.


def interpret(grid: Grid, path: Path, input_name: str, hints: Hints) -> Input:
    """Raises UserError, once, with everything that the file leaves open."""
    kinds, asked = kinds_of(input_name), list[str]()
    mapped = {**hints.columns, **dict.fromkeys(hints.constants)}
    headings = match_columns(grid.cells, input_name, mapped, asked)
    unused = [name for name in grid.cells.column_names if name not in headings.values()]
    notes = [f"Took `{its}` for {ours}" for ours, its in headings.items() if _is_news(ours, its)]

    texts = {ours: _text_of(grid, heading, path) for ours, heading in headings.items()}
    for ours in hints.constants.keys() & kinds:
        texts[ours] = constant(hints.constants[ours], len(grid.cells))
    for ours, meanings in hints.translations.items():
        if ours in texts:
            texts[ours] = _translated(texts[ours], meanings)
        else:
            asked.append(f"--values names `{ours}`, but it has only: {', '.join(texts)}.")
    if input_name == "results":
        _split_estimates(texts, headings, ignored=mapped)
        for ours, value, note in _implied(texts, headings, path):
            texts[ours] = constant(value, len(grid.cells))
            notes.append(note)

    orders, doubtful = _date_orders(texts, kinds, hints)
    asked += questions.about_missing(input_name, texts, unused)
    asked += [questions.about_date(doubtful)] if doubtful else []
    asked += _about_words(texts, kinds, headings, is_asking=bool(asked))
    if asked:
        opening = f"{path} cannot be read as it stands."
        listing = f"Its columns are: {', '.join(grid.cells.column_names)}."
        raise UserError("\n".join([opening, *(f"- {question}" for question in asked), listing]))

    columns = {ours: values.read_words(cells, ours, kinds[ours]) for ours, cells in texts.items()}
    columns = _read_numbers(columns, kinds, headings, hints, notes)
    columns = values.read_dates(columns, kinds, orders)
    notes += [f"Did not use: {', '.join(unused)}"] * bool(unused)
    if input_name != "results":
        return Input(pa.table(columns), {}, notes)

    # The user's headings stay, so that a bad row is listed under the name that they know.
    columns.setdefault("source_row", grid.row_numbers)
    names = distinct_names([*unused, *(headings.get(ours, ours) for ours in columns)])
    rows = pa.table([*(grid.cells[name] for name in unused), *columns.values()], names=names)
    ignored = dict.fromkeys(ours for ours in (*RECOGNISED, *mapped) if ours != "interval")
    return Input(rows, ignored | dict(zip(columns, names[len(unused) :], strict=True)), notes)


def _split_estimates(
    texts: dict[str, Cells], headings: dict[str, str], ignored: Collection[str]
) -> None:
    """Adds the columns that lie inside another's cells."""
    for whole in [name for name in estimates.PARTS if name in texts]:
        cells = values.read_words(texts.pop(whole), whole, "lift")
        for part, found in estimates.split(whole, cells).items():
            if part not in texts and (part == whole or part not in ignored):
                texts[part], headings[part] = found, headings.get(whole, whole)


def _read_numbers(
    columns: dict[str, Cells],
    kinds: Mapping[str, str],
    headings: Mapping[str, str],
    hints: Hints,
    notes: list[str],
) -> dict[str, Cells]:
    """In the units that their cells and headings give."""
    scaled = ("number",) if hints.lift_unit == "fraction" else ("number", "lift")
    percent = {
        ours: its
        for ours, its in headings.items()
        if kinds[ours] in scaled and Heading.of(its).is_percent
    }
    notes += [f"Read `{its}` in per cent" for its in dict.fromkeys(percent.values())]
    if "lift" in columns and (
        lift_types := values.implied_lift_types(columns, Heading.of(headings.get("lift", "")))
    ):
        columns = columns | {"lift_type": lift_types}
        notes.append("Read the lifts that are in money or points, or so headed, as absolute")
    return values.read_numbers(columns, kinds, percent)


def _is_news(ours: str, heading: str) -> bool:
    return Heading.of(heading).ranks.get(ours) != 0


def _text_of(grid: Grid, heading: str, path: Path) -> Cells:
    try:
        return as_text(grid.cells[heading])
    except (pa.ArrowException, ValueError, OverflowError):
        kind = grid.cells[heading].type
        raise UserError(f"`{heading}` in {path} holds {kind}, not plain values.") from None


def _translated(cells: Cells, meanings: Mapping[str, str | None]) -> Cells:
    known = {words.normal(word): meaning for word, meaning in meanings.items()}
    return rewrite(cells, lambda text: known.get(words.normal(text), text))


def _implied(
    texts: Mapping[str, Cells], headings: Mapping[str, str], path: Path
) -> Iterator[tuple[str, str, str]]:
    """The columns that the file's name or headings stand for, each with its value and a note."""
    if "metric" not in texts:
        name = path.stem.encode(errors="replace").decode()
        yield "metric", name, f"No column names a metric, so all rows are of `{name}`"
    of_intervals = [name for name in ("ci_lower", "ci_upper", "margin_of_error") if name in texts]
    if of_intervals and "confidence_level" not in texts:
        stated = (Heading.of(headings.get(name, "")).confidence_level for name in of_intervals)
        level = next(filter(None, stated), "95%")
        what = "margin of error" if "margin_of_error" in texts else "interval"
        yield (
            "confidence_level",
            level,
            f"Read the uncertainty as a {level} {what}; --set confidence_level=0.9 says otherwise",
        )


def _date_orders(
    texts: Mapping[str, Cells], kinds: Mapping[str, str], hints: Hints
) -> tuple[list[str], str | None]:
    if hints.date_order:
        return [hints.date_order], None
    columns = (cells for ours, cells in texts.items() if kinds[ours] in values.DATE_KINDS)
    return dates.find_orders(columns, date.today().year)


def _about_words(
    texts: Mapping[str, Cells],
    kinds: Mapping[str, str],
    headings: Mapping[str, str],
    *,
    is_asking: bool,
) -> list[str]:
    """A lone odd cell is a bad row, and no reason to stop. Nor is an odd status, under our name."""
    unknown = {
        ours: values.unknown_words(cells, ours, kinds[ours])
        for ours, cells in texts.items()
        if kinds[ours] != "status" or _is_news(ours, headings.get(ours, ours))
    }
    if not is_asking and all(sum(rows.values()) <= 1 for rows in unknown.values()):
        return []
    return [
        questions.about_words(headings.get(ours, ours), ours, kinds[ours], rows)
        for ours, rows in unknown.items()
        if rows
    ]
