"""Numbers as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from decimal import Decimal

import pyarrow as pa
import pyarrow.compute as pc

from cumulative_impact.cli.columns.cells import Cells, any_match, distinct, matching, rewrite
from cumulative_impact.cli.files import NUMBER_CELL
from cumulative_impact.cli.headings import MONEY, POINTS

PLAIN = r"^-?(0|[1-9][0-9]{3,}|[1-9][0-9]*\.([0-9]{1,2}|[0-9]{4,})|0\.[0-9]+|[0-9]+)(e-[0-9]+|%)?$"
# The bound in `p < .001` stands in for the value.
P_VALUE_PREFIX = "^[pP]? ?[<≤=]=? ?"

_NUMBER = re.compile(
    rf"""
    (?P<open>\()? (?P<sign>[-+]?) \ ? (?:(?:US|CA|AU|[ACR])?(?:{MONEY}))? \ ? (?P<late_sign>[-+]?)
    (?P<digits>[0-9.,][0-9.,'\ ]*?) (?:e(?P<exponent>[-+]?[0-9]{{1,3}}))?
    \ ? (?:(?P<percent>%|{POINTS})|{MONEY})? (?(open)\)) (?P<minus>-)?
    (?:\ ?(?:[*†‡]+|\(?n\.?s\.?\)?))? (?P<cell>{NUMBER_CELL})?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DIGITS = {
    mark: re.compile(rf"(?=.*\d)(\d*|[1-9]\d{{0,2}}([{other}' ]\d{{3}})+)([{mark}]\d*)?")
    for mark, other in [(".", ","), (",", ".")]
}
# As an East Asian keyboard types digits and signs.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_SIGNS = str.maketrans("\u2212\u2013▼↓▲↑\u00a0\u202f\u2009\u2019", "----++   '") | _FULL_WIDTH


def find_decimal_mark(columns: Iterable[Cells]) -> str | None:
    """Only `1,234` and `1.234` can be read two ways. A file's other numbers say which is meant."""
    marks = set()
    for cells in columns:
        if any_match(cells.filter(matching(cells, PLAIN)), r"\."):
            marks.add(".")
        for found in filter(None, map(_parts, distinct(cells, unless=PLAIN))):
            if len(possible := _possible_marks(found)) == 1 and not found["cell"]:
                marks.update(possible)
    return marks.pop() if len(marks) == 1 else None


def read_numbers(cells: Cells, mark: str | None, *, is_count: bool = False) -> Cells:
    """Plain numbers, which keep a % sign. What cannot be read stays as it is."""
    return rewrite(cells, lambda text: _read(text, mark, is_count) or text, unless=PLAIN)


def is_number(text: str) -> bool:
    return _read(re.sub(P_VALUE_PREFIX, "", text), ".", False) is not None


def in_percent(numbers: Cells, where: Cells | bool) -> Cells:
    """Gives the bare numbers a % sign."""
    is_bare = pc.and_(matching(numbers, r"^-?[0-9.]+(e-[0-9]{1,3})?$"), where)
    signed = pc.if_else(is_bare, pc.binary_join_element_wise(numbers, "%", ""), numbers)
    return rewrite(signed, lambda text: _read(text, ".", False) or text, unless="^[^e]*$")


def without_zero_p(p_values: Cells) -> Cells:
    """A p-value that was rounded to 0 is under half of its column's last decimal place."""
    zero = r"^0+(\.0*)?$"
    if not any_match(p_values, zero):
        return p_values
    fractions = p_values.filter(matching(p_values, r"^0\.[0-9]+$"))
    places = (pc.max(pc.utf8_length(fractions)).as_py() or 0) - len("0.")
    return pc.replace_substring_regex(p_values, zero, f"5e-{places + 1}" if places >= 2 else "0")


def typed(numbers: Cells) -> Cells:
    """As doubles where that loses nothing, which spares staging from reading them again."""
    is_bare = matching(numbers, r"^-?[0-9]{1,99}(\.[0-9]+)?(e-[0-9]{1,2})?$")
    is_whole = pc.all(pc.or_(is_bare, pc.is_null(numbers))).as_py()
    return numbers.cast(pa.float64()) if is_whole else numbers


def _parts(text: str) -> re.Match[str] | None:
    return _NUMBER.fullmatch(text.translate(_SIGNS)) if len(text) < 400 else None


def _possible_marks(found: re.Match[str]) -> list[str]:
    if found["cell"]:
        return ["."]
    return [mark for mark, pattern in _DIGITS.items() if pattern.fullmatch(found["digits"])]


def _read(text: str, mark: str | None, is_count: bool) -> str | None:
    if infinite := re.fullmatch("([-+]?)(∞|inf|infinity) ?%?", text.translate(_SIGNS), re.I):
        return f"{infinite[1]}inf"
    if not (found := _parts(text)) or not (possible := _possible_marks(found)):
        return None
    digits = found["digits"]
    if len(possible) == 1:
        mark = possible[0]
    elif mark is None and is_count:
        mark = "." if "," in digits else ","
    elif mark is None and "," in digits:
        return None

    signs = found["sign"] + found["late_sign"] + (found["minus"] or "")
    if len(signs) > 1:
        return None
    # Accountants bracket a negative number. One that has a sign is only in brackets.
    is_negative = signs == "-" or (found["open"] and not signs)
    size = re.sub(f"[^0-9{mark or '.'}]", "", digits).replace(",", ".")
    number = Decimal(f"{'-' if is_negative else ''}{size}e{found['exponent'] or 0}")
    return f"{number:f}{'%' if found['percent'] else ''}"
