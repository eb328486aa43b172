"""Cells that hold more than one number: `3.1% ± 1.2%`, `[0.6%, 3.4%]`, `3.1% (0.6% to 3.4%)`."""

import re

from cumulative_impact.cli.columns.cells import Cells, any_match, rewrite
from cumulative_impact.cli.columns.numbers import is_number

_PLUS_MINUS = r"±|\+/?-"
_WITH_MARGIN = re.compile(
    rf"(?P<lift>[^(]*?) ?\(?(?:{_PLUS_MINUS}) ?(?P<margin_of_error>[^)*]+)\)?\**"
)
_WITH_BOUNDS = re.compile(r"(?P<lift>[^[(]+?) ?[\[(](?P<bounds>.+)[\])]\**")
# In the order in which they are tried, as a comma or a dash may also be part of a number.
_SEPARATORS = (
    r" ?; ?| to | ?\.\.\.? ?| ?[…~] ?",
    ", ",
    " [-\u2013\u2014] ",
    ",",
    "(?<=[0-9%])[-\u2013\u2014]",
)
PARTS = {
    "lift": ("lift", "margin_of_error", "ci_lower", "ci_upper"),
    "interval": ("margin_of_error", "ci_lower", "ci_upper"),
}


def split(name: str, cells: Cells) -> dict[str, Cells]:
    """The columns that a column of lifts, or of intervals, holds."""
    if name == "lift" and not any_match(cells, rf"{_PLUS_MINUS}|[0-9%*] ?[\[(].*[0-9]"):
        return {name: cells}

    def column(part: str) -> Cells:
        return rewrite(cells, lambda text: parts_of(name, text).get(part))

    parts = {part: column(part) for part in PARTS[name]}
    filled = {part: found for part, found in parts.items() if found.null_count < len(found)}
    if name == "interval" and "margin_of_error" not in filled:
        return {part: parts[part] for part in ("ci_lower", "ci_upper")}
    return filled


def parts_of(name: str, text: str) -> dict[str, str]:
    """A cell that cannot be split stays whole, so that its row is listed with it."""
    tidy = " ".join(text[:200].split())
    if found := _WITH_MARGIN.fullmatch(tidy):
        return _sharing_percent({part: value for part, value in found.groupdict().items() if value})
    if name == "interval":
        return _bounds(re.sub(r"^[\[(\]](.*)[\])\[]$", r"\1", tidy)) or {"ci_lower": text}
    if (found := _WITH_BOUNDS.fullmatch(tidy)) and (bounds := _bounds(found["bounds"])):
        return _sharing_percent({"lift": found["lift"], **bounds})
    return {"lift": text}


def _bounds(text: str) -> dict[str, str]:
    for separator in _SEPARATORS:
        bounds = [bound.strip() for bound in re.split(separator, text)]
        if len(bounds) == 2 and all(map(is_number, bounds)):
            return _sharing_percent(dict(zip(("ci_lower", "ci_upper"), bounds, strict=True)))
    return {}


def _sharing_percent(parts: dict[str, str]) -> dict[str, str]:
    """In `3.1 ± 1.2%`, one sign serves both."""
    if not any("%" in part for part in parts.values()):
        return parts
    return {name: re.sub(r"(?<=\d)(?=\**$)", "%", part) for name, part in parts.items()}
