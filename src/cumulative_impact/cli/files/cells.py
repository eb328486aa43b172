"""A workbook's cell as the text that a CSV file would have for it, with no digit lost."""

import re
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any

from python_calamine import CellError

Writer = Callable[[float], str]
LITERALS = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
COMMA_NUMBER = re.compile(r"\W*[0-9.\s]*[0-9],[0-9]+([eE]\W?[0-9]+|\s?%)?\s*")


class Number(str):
    """The text of a number cell, whose point is a decimal point in any country."""

    __slots__ = ()

    def without_point(self) -> str:
        """`1.234` as `1234e-3`, so that it cannot be taken for a thousand and more."""
        return re.sub(
            r"\.([0-9]+)(?:e(.[0-9]+))?",
            lambda found: f"{found[1]}e{int(found[2] or 0) - len(found[1])}",
            self,
        )


def number_text(value: float) -> str:
    return str(int(value)) if value % 1 == 0 else Number(value)


PLAIN: dict[type, Callable[[Any], str]] = {
    float: number_text,
    date: date.isoformat,
    CellError: lambda error: error.value,
}


def cell_text(value: object) -> str:
    return PLAIN.get(type(value), str)(value)


@cache
def writer_for(number_format: str) -> Writer | None:
    """How to write a number whose format is part of its meaning. Rounding is not."""
    section = number_format.split(";")[0]
    placeholders = re.sub(LITERALS, "", section)
    if "%" in placeholders:
        return lambda value: Number(f"{Decimal(str(value)).scaleb(2):f}%")
    if "%" in section:
        return lambda value: Number(f"{Decimal(str(value)):f}%")
    if re.fullmatch("00+", placeholders):
        return lambda value: number_text(value).zfill(len(placeholders))
    return None
