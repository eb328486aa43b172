"""Decides which of a file's columns holds each of ours."""

from collections.abc import Mapping

import pyarrow as pa

from cumulative_impact.cli.columns import dates, estimates, numbers, words
from cumulative_impact.cli.columns.cells import as_text
from cumulative_impact.cli.headings import Heading, words_in
from cumulative_impact.contract import INPUTS, loose_name

SAMPLE_ROWS = 1_000
SPECIAL_KINDS = {"diagnostic_status": "status", "period": "period"}


def kinds_of(input_name: str) -> dict[str, str]:
    """The columns that a file of this input may have."""
    layout = INPUTS[input_name]
    kinds = {
        name: SPECIAL_KINDS.get(name, kind)
        for name, kind in layout["columns"].items()
        if name not in layout.get("sources", {})
    }
    return kinds | ({"interval": "interval"} if "ci_lower" in kinds else {})


def match_columns(
    cells: pa.Table, input_name: str, mapped: Mapping[str, str | None], questions: list[str]
) -> dict[str, str]:
    """{our name: the heading}. What the file leaves open is added to `questions`."""
    kinds, taken = kinds_of(input_name), dict[str, str]()
    for ours, theirs in mapped.items():
        alike = [h for h in cells.column_names if theirs and loose_name(h) == loose_name(theirs)]
        if ours not in kinds:
            questions.append(f"We have no column `{ours}`. Ours are: {', '.join(kinds)}.")
        elif theirs and alike:
            taken[ours] = theirs if theirs in alike else alike[0]
        elif theirs:
            questions.append(f"It has no column `{theirs}`, which --columns names for `{ours}`.")

    free = {name: Heading.of(name) for name in cells.column_names if name not in taken.values()}
    # The lift comes first, as its scale decides between a relative and an absolute error.
    for ours in sorted(kinds.keys() - mapped.keys(), key=lambda name: (name != "lift", name)):
        names = [name for name, heading in free.items() if ours in heading.ranks]
        names.sort(key=lambda name: free[name].ranks[ours])
        if exact := [name for name in names if free[name].ranks[ours] == 0]:
            names = exact
        elif kinds[ours] == "text":
            names = names[:1]
        else:
            fitting = [name for name in names if _holds(cells[name], ours, kinds[ours])]
            is_asked_about = ours in INPUTS[input_name]["required"] or kinds[ours] == "status"
            names = fitting or names[:is_asked_about]
            if kinds[ours] in ("lift", "interval"):
                names = _on_the_lifts_scale(names, taken.get("lift"))
            else:
                names = [n for n in names if free[n].ranks[ours] == free[names[0]].ranks[ours]]

        if len(names) > 1:
            questions.append(
                f"Several columns could be `{ours}`: {', '.join(names)}. Drop all but one, or "
                f"name it with --columns {ours}=YOURS."
            )
        if names:
            taken[ours] = names[0]
    return {ours: taken[ours] for ours in kinds if ours in taken}


def lifts_by_metric(headings: list[str]) -> list[str]:
    """Headings such as `revenue_lift`, of which a wide table has several."""
    return [h for h in headings if any("lift" in Heading.of(word).ranks for word in words_in(h))]


def _on_the_lifts_scale(names: list[str], lift: str | None) -> list[str]:
    def is_absolute(name: str) -> bool:
        return Heading.of(name).scale == "absolute"

    if lift is None:
        return [name for name in names if not is_absolute(name)] or names
    if is_absolute(lift):
        unmarked = [name for name in names if Heading.of(name).scale is None]
        return list(filter(is_absolute, names)) or unmarked
    return [name for name in names if not is_absolute(name)]


def _holds(column: pa.ChunkedArray, ours: str, kind: str) -> bool:
    """Whether most cells are of this kind, as those of a `Result` or a `Change` may not be."""
    if pa.types.is_nested(column.type):
        return False

    def fits(text: str) -> bool:
        if words.is_known(text, ours, kind):
            return True
        if kind in ("date", "timestamp"):
            return dates.is_date(text)
        if kind == "interval":
            return estimates.parts_of(kind, text) != {"ci_lower": text}
        first_part = next(iter(estimates.parts_of("lift", text).values()))
        return not words.is_wordy(kind) and numbers.is_number(first_part)

    texts = as_text(column[:SAMPLE_ROWS]).drop_null().to_pylist()
    return 2 * sum(map(fits, texts)) >= len(texts)
