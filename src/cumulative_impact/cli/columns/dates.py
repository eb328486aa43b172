"""Dates and times as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache, lru_cache

from babel.dates import get_month_names
from dateutil import parser, tz

from cumulative_impact.cli.columns.cells import Cells, distinct, rewrite
from cumulative_impact.cli.files import NUMBER_CELL
from cumulative_impact.contract import PLAIN

ORDERS = ("dmy", "mdy", "ymd")
LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl")

_WEEKDAY = r"(?:[^\W\d]+\.?,? )??"
_DAY, _MONTH = r"(?P<d>\d{1,2})(?:st|nd|rd|th|er|\.)?", r"(?P<m>[^\W\d]{3,})\.?"
_YEAR, _REST = r"(?P<y>[1-9]\d{3}|\d\d)", r"(?:[T ,]+(?P<rest>.*))?"
_NUMERIC = re.compile(rf"(\d{{1,2}})[-/.] ?(\d{{1,2}})[-/.] ?{_YEAR}{_REST}", re.I)
_UNAMBIGUOUS = [
    re.compile(form + _REST, re.I)
    for form in (
        r"(?P<y>[1-9]\d{3})[-/.年](?P<m>\d{1,2})[-/.月](?P<d>\d{1,2})日?",
        r"(?P<y>[12]\d{3})(?P<m>[01]\d)(?P<d>[0-3]\d)",
        rf"{_WEEKDAY}{_MONTH}[- ]+{_DAY}[-, ]+{_YEAR}",
        rf"{_WEEKDAY}{_DAY}[-/ ]*(?:de )?{_MONTH}[-/, ]*(?:de )?{_YEAR}",
    )
]
# A spreadsheet's date that lost its format. These run from 2009 to 2064.
_DAY_COUNT = re.compile(rf"[45]\d{{4}}([.,]\d+)?{NUMBER_CELL}?")
_EPOCH_SECONDS = re.compile(r"(1\d{9})(\d{3})?")


def find_orders(columns: Iterable[Cells], this_year: int) -> tuple[list[str], str | None]:
    """The orders in which to try a date such as 03/04/2026, and one that is left in doubt."""
    texts = sorted(text for cells in columns for text in distinct(cells, unless=PLAIN["date"]))
    readings = {
        text: [_assemble(dict(zip(order, found.groups(), strict=False))) for order in ORDERS]
        for text in texts
        if (found := _NUMERIC.fullmatch(text))
    }
    is_day_first = any(dmy and not mdy for dmy, mdy, _ in readings.values())
    is_month_first = any(mdy and not dmy for dmy, mdy, _ in readings.values())
    doubtful = [text for text, (dmy, mdy, _) in readings.items() if dmy and mdy and dmy != mdy]
    # 26/03/15 may put the year first, unless that makes some date unlikely.
    if all(ymd and -1 <= this_year - ymd.year <= 15 for *_, ymd in readings.values()):
        doubtful = list(readings)
    elif is_day_first != is_month_first:
        doubtful = []
    return ["mdy", "dmy"] if is_month_first else ["dmy", "mdy"], next(iter(doubtful), None)


def read_dates(cells: Cells, kind: str, orders: list[str]) -> Cells:
    """ISO dates or timestamps. What cannot be read stays as it is."""

    def read(text: str) -> str:
        # A period's whole number is a year or an edition, never a count of days.
        if kind == "period" and (number := re.fullmatch(r"(\d+)([.,]0*)?", text)):
            return number[1]
        day, rest = _split(text, orders)
        if day and kind != "timestamp":
            return day.isoformat()
        clock = _time(rest)
        return datetime.combine(day, clock).isoformat() if day and clock else text

    return rewrite(cells, read, unless=PLAIN["timestamp" if kind == "timestamp" else "date"])


def is_date(text: str) -> bool:
    return _split(text, ORDERS)[0] is not None


def _split(text: str, orders: Iterable[str]) -> tuple[date | None, str]:
    """The day as written, and what follows it."""
    text = " ".join(text[:100].split())
    if _DAY_COUNT.fullmatch(text):
        days = float(text.rstrip(NUMBER_CELL).replace(",", "."))
        moment = datetime(1899, 12, 30) + timedelta(days)
        return moment.date(), str(moment.time())
    if found := _EPOCH_SECONDS.fullmatch(text):
        moment = datetime.fromtimestamp(int(found[1]), UTC)
        return moment.date(), str(moment.timetz())
    if found := _NUMERIC.fullmatch(text):
        days_meant = (_assemble(dict(zip(o, found.groups(), strict=False))) for o in orders)
        return next(filter(None, days_meant), None), found["rest"] or ""
    for form in _UNAMBIGUOUS:
        if found := form.fullmatch(text):
            return _assemble(found.groupdict()), found["rest"] or ""
    return None, ""


def _assemble(parts: dict[str, str]) -> date | None:
    month = parts["m"].casefold()
    with suppress(ValueError, KeyError):
        number = int(month) if month.isdigit() else _months()[month]
        return date(int(f"20{parts['y']:0>2}"[-4:]), number, int(parts["d"]))
    return None


@cache
def _months() -> dict[str, int]:
    """Each name, and each way to shorten it that fits one month only."""
    fits: dict[str, set[int]] = {}
    for language in LANGUAGES:
        for number, name in get_month_names("wide", locale=language).items():
            for length in range(3, len(name) + 1):
                fits.setdefault(name.casefold()[:length], set()).add(number)
    return {start: min(numbers) for start, numbers in fits.items() if len(numbers) == 1}


@lru_cache(maxsize=100_000)
def _time(text: str) -> time | None:
    """The whole of a time of day, with its offset, or none. A zone's name may mean several."""

    def zone(name: str | None, offset: int | None) -> tzinfo | None:
        if name and offset is None:
            raise ValueError(name)
        return None if offset is None else tz.tzoffset(None, offset)

    if not text:
        return time()
    if re.match(r"(at )?\d{1,2}(:\d\d| ?[ap]\.?m)", text, re.I):
        with suppress(ValueError, OverflowError):
            # dateutil would read UTC+9 as POSIX does, with the sign turned round.
            clock = parser.parse(re.sub("(UTC|GMT)(?=[-+])", "", text), tzinfos=zone).timetz()
            clock.utcoffset()
            return clock
    return None
