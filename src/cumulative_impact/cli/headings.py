"""What a column's heading says: which of our columns it may be, and in what unit."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import Literal

from cumulative_impact.contract import COLUMN_NAMES, INPUTS, loose_name

MONEY = "[$€£¥₹]|USD|EUR|GBP"
POINTS = r"pp|p\.p\.|ppts?|pts|percentage points?"
OF_INTERVALS = {"ci_lower", "ci_upper", "interval", "margin_of_error"}

_LEVEL = re.compile(r"(?<![\d.])((?:80|85|90|95|98|99)(?:\.\d+)?)(?!\d) ?%?")
_SIGNS = {"%": " percent ", "±": " plusminus ", "+/-": " plusminus ", "#": " number "}
_PERCENT = {"percent", "percentage", "pct"}
_RELATIVE, _ABSOLUTE = {"relative", "rel"}, {"absolute", "abs"}


@dataclass(frozen=True)
class Heading:
    # Each of our columns that it may be. 0 is our own name, and the higher, the less likely.
    ranks: dict[str, int]
    is_percent: bool
    scale: Literal["relative", "absolute"] | None
    confidence_level: str | None

    @staticmethod
    @lru_cache(maxsize=10_000)
    def of(text: str) -> "Heading":
        level = _LEVEL.search(text)
        rest, points = re.subn(rf"(?i)(?<![a-z])({POINTS})(?![a-z])", " ", _LEVEL.sub(" ", text))
        rest, money = re.subn(f"(?i)(?<![a-z])({MONEY})(?![a-z])|{MONEY}", " ", rest)
        words = words_in(rest)
        core = [word for word in words if word not in {*_PERCENT, *_RELATIVE, *_ABSOLUTE, "in"}]
        is_absolute = bool(points or money or _ABSOLUTE & set(words))

        ranks: dict[str, int] = {}
        for spelling in (["absolute", *core] if is_absolute else [], core, words):
            for key in ("".join(spelling), " ".join(sorted(spelling))):
                ranks |= _known_names().get(key, {})
        ranks |= dict.fromkeys(_our_names().get(loose_name(text), ()), 0)
        return Heading(
            {name: rank for name, rank in ranks.items() if name in OF_INTERVALS or not level},
            # `Percent change`, as platforms export it, holds fractions.
            is_percent=bool(points or "%" in rest or _PERCENT & set(words[-1:])),
            scale="absolute" if is_absolute else "relative" if _RELATIVE & set(words) else None,
            confidence_level=f"{level[1]}%" if level else None,
        )


def words_in(text: str) -> list[str]:
    for sign, word in _SIGNS.items():
        text = text.replace(sign, word)
    return re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).lower())


@cache
def _our_names() -> dict[str, list[str]]:
    return {loose_name(name): [name] for layout in INPUTS.values() for name in layout["columns"]}


@cache
def _known_names() -> dict[str, dict[str, int]]:
    """Each spelling, with its words run together and in any order."""
    known: dict[str, dict[str, int]] = {}
    for ours in {*COLUMN_NAMES, *(name for (name,) in _our_names().values())}:
        for rank, name in enumerate([ours.replace("_", " "), *COLUMN_NAMES.get(ours, [])], 1):
            for words in product(*(word.split("|") for word in name.split())):
                for key in ("".join(words), " ".join(sorted(words))):
                    known.setdefault(key, {}).setdefault(ours, rank)
    return known
