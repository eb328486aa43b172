"""Seeded files, whole or damaged, get their true values or a message. `make fuzz` runs far more."""

import io
import os
import random
import re
from contextlib import suppress
from datetime import date, timedelta
from zipfile import ZipFile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from babel.dates import format_date
from babel.numbers import format_decimal

from cumulative_impact.cli import files
from cumulative_impact.cli.console import UserError
from cumulative_impact.contract import PLAIN
from harness.files import as_meant, delimited, interpreted

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))
LOCALES = ["en_US", "en_GB", "de_DE", "fr_FR", "de_CH", "es_ES", "it_IT", "pt_BR", "nl_NL", "sv_SE"]
HEADER = ["Experiment", "metric", "End date", "Decision", "Uplift", "standard_error"]
JUNK = [
    *'0123456789.,;-+e%()[]±<$*/: "\n\r\t\0',
    "inf",
    "to",
    "Dec",
    "pp",
    "\u0661",
    "²",
    "1e999",
    "é",
]


def programme(draw):
    """Rows as Babel writes them in some country, and the values that they stand for."""
    locale, style = draw.choice(LOCALES), draw.choice(["short", "medium", "long", "full"])
    pattern = draw.choice(["#,##0.###", "0.0000", "0.00%", "+0.000;-0.000", "0.000;(0.000)"])
    scale, rows, meant = draw.choice([0.1, 10, 5000]), [HEADER], []
    for number in range(draw.randint(1, 12)):
        day = date(2024, 1, 1) + timedelta(draw.randrange(1000))
        lift, ships = round(draw.gauss(0, scale), 3), draw.random() < 0.5
        decision = draw.choice(["launched", "yes"] if ships else ["not launched", "no"])
        written = format_date(day, style, locale), format_decimal(lift, pattern, locale)
        rows.append([f"t{number}", "m", written[0], decision, written[1], "1"])
        meant.append((day.isoformat(), str(ships).lower(), pytest.approx(lift)))
    return rows, meant


def saved(rows, draw):
    form, file = draw.choice(["text", "text", "workbook", "parquet"]), io.BytesIO()
    if form == "text":
        return delimited(rows, draw.choice(",;\t|")).encode()
    if form == "parquet":
        pq.write_table(pa.table(list(zip(*rows[1:], strict=True)), names=rows[0]), file)
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append([openpyxl.cell.cell.ILLEGAL_CHARACTERS_RE.sub("", c) for c in row])
        book.save(file)
    return file.getvalue()


def damaged(content, draw):
    """A workbook is damaged inside its zip, where the checksums do not catch it."""
    if content.startswith(b"PK") and draw.random() < 0.8:
        file = io.BytesIO()
        with ZipFile(io.BytesIO(content)) as whole, ZipFile(file, "w") as copy:
            victim = draw.choice(whole.namelist())
            for name in whole.namelist():
                part = whole.read(name)
                copy.writestr(name, damaged(part, draw) if name == victim else part)
        return file.getvalue()
    for _ in range(draw.randint(1, 4)):
        start = draw.randrange(len(content) + 1)
        patch = draw.choice([draw.choice(JUNK).encode(), draw.randbytes(2), b""])
        content = content[:start] + patch + content[start + draw.choice([0, 1, 5, 10**6]) :]
    return content


def values_in(path, content):
    path.write_bytes(content)
    grid = files.read(path, files.Reading())
    return interpreted(grid)[0] if len(grid.cells) else {}


def test_values_in_any_locale_are_read_rightly_or_not_at_all(tmp_path):
    right = wanted = 0
    for seed in range(ROUNDS):
        rows, meant = programme(draw := random.Random(seed))
        wanted += 3 * len(meant)
        with suppress(UserError):
            values = values_in(tmp_path / "file", saved(rows, draw))
            found = zip(values["end_date"], values["shipped"], values["lift"], strict=True)
            for row, truth in zip(found, meant, strict=True):
                for kind, value, true in zip(("date", None, "number"), row, truth, strict=True):
                    if kind is None or not isinstance(value, str) or re.match(PLAIN[kind], value):
                        assert as_meant(value) == true, (seed, rows)
                        right += 1
    assert right > 0.8 * wanted


def test_damaged_file_or_junk_in_a_cell_gets_a_table_or_a_message(tmp_path):
    refused = 0
    for seed in range(2 * ROUNDS):
        rows, _ = programme(draw := random.Random(seed))
        if seed % 2:
            content = damaged(saved(rows, draw), draw)
        else:
            extra = draw.choice(["CI", "p", "updated_at", "Lift (%)", "rollback date", "SRM"])
            rows = [[*HEADER, extra], *([*row, ""] for row in rows[1:])]
            for row in rows[1:]:
                row[draw.choice([2, 3, 4, 6, 6])] = "".join(
                    draw.choices(JUNK, k=draw.randint(0, 9))
                )
            content = saved(rows, draw)
        try:
            assert len(set(map(len, values_in(tmp_path / "file", content).values()))) <= 1, seed
        except UserError:
            refused += 1
    assert 0 < refused < 2 * ROUNDS
