"""The readers find the table and hand on its cells. test_columns.py checks what the cells mean."""

import csv
import tracemalloc
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cumulative_impact.cli.console import UserError
from cumulative_impact.cli.files import NUMBER_CELL, Reading, read
from cumulative_impact.cli.files import workbook as workbook_reader
from harness.files import delimited

HEADER = ["experiment_id", "metric", "end_date", "shipped", "lift"]
ROWS = [["00123", "Café, bar", "2026-01-31", "yes", "0.042"], ["1E5", "NA", "", "no", "-1.10"]]


def cells(path, **reading):
    table = read(path, Reading(**reading)).cells
    return [table.column_names, *([*row.values()] for row in table.to_pylist())]


def workbook(path, formats=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for address, number_format in (formats or {}).items():
        sheet[address].number_format = number_format
    book.save(path)
    return book


CLEAN = delimited([HEADER, *ROWS])
SAVED = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + delimited([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "blank rows": "\n,,,,\n" + CLEAN.replace("\n", "\n\n  \n,,,,,,,\n"),
    "title": 'Results, Q1, by "team", all, in, one, file\nMetric,all\n\n' + CLEAN,
    "title with an open quote": '"Big bets, first quarter\n' + CLEAN,
    "semicolons": "Results, final\n" + delimited([HEADER, *ROWS], ";"),
    "sep line": "sep=;\n" + delimited([HEADER, *ROWS], ";"),
    "tabs": delimited([HEADER, *ROWS], "\t"),
    "spaces after commas": CLEAN.replace(',"', ', "'),
    "a comma after every row": delimited([HEADER, *([*row, ""] for row in ROWS)]),
    "two files joined": delimited([HEADER, ROWS[0]]) + "\ufeff" + delimited([HEADER, ROWS[1]]),
}


@pytest.mark.parametrize("form", SAVED)
def test_text_file_as_people_save_it_reads_as_the_clean_one(tmp_path, form):
    (tmp_path / "results").write_bytes(SAVED[form].encode())
    assert cells(tmp_path / "results") == [HEADER, *ROWS]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.text("aé1,;\t|\"'\n=", min_size=1), min_size=4, max_size=4), max_size=5),
    st.sampled_from(",;\t|"),
)
def test_any_cell_comes_back_as_written(tmp_path_factory, rests, delimiter):
    path, rows = tmp_path_factory.getbasetemp() / "any.csv", [["id", *rest] for rest in rests]
    path.write_bytes(delimited([HEADER, *rows], delimiter).encode())
    assert cells(path) == [HEADER, *rows]


def test_header_is_found_by_mapped_names_or_with_none_that_we_know(tmp_path):
    (path := tmp_path / "a.csv").write_text("By,the,growth,team\nTest;KPI;Won\n1;a;no\n")
    assert cells(path, columns={"experiment_id": "test", "metric": "kpi"})[0][0] == "Test"
    path.write_text("Title\nTest;KPI;Won\n1;a;no\n")
    assert cells(path) == [["Test", "KPI", "Won"], ["1", "a", "no"]]


def test_short_rows_and_repeated_names_lose_nothing(tmp_path):
    (path := tmp_path / "a.csv").write_text("experiment_id,metric,lift,Lift,\n1,a,2,3,4\nTotal\n")
    assert cells(path) == [
        ["experiment_id", "metric", "lift", "Lift ", "(column 5)"],
        ["1", "a", "2", "3", "4"],
        ["Total", None, None, None, None],
    ]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_other_encoding_is_refused_with_the_option_that_reads_it(tmp_path, encoding):
    (path := tmp_path / "a.csv").write_bytes(CLEAN.encode(encoding))
    with pytest.raises(UserError, match=r"not text in the encoding utf-8.*--encoding"):
        cells(path)
    assert cells(path, encoding=encoding) == [HEADER, *ROWS]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (CLEAN.encode() + b"7,a,2026-01-01,no,0,042\n", "Row 4 .* has 6 cells"),
        (CLEAN.encode() + b"7,a,b,2026-01-01,no,\n", "Row 4 .* has 6 cells"),
        (CLEAN.encode() + b'7,a,2026-01-01,no,"0\n8,a,2026-01-01,no,0\n', "quote that is unclosed"),
        (b"PK\x03\x04 cut short", "not a whole .xlsx"),
        (b"PAR1 cut short", "not a whole Parquet"),
        (b"\xd0\xcf\x11\xe0", "old .xls"),
        (b"\x1f\x8b\x08", "compressed"),
        (b'[\n  {\n    "experiment_id": 1}]', "is JSON"),
        (b'{"experiment_id": 1}', "is JSON"),
        (b"PK\x03\x04" + bytes(26) + b"mimetypeapplication/vnd.oasis.opendocument", r"\.ods"),
    ],
)
def test_broken_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "a").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        cells(tmp_path / "a")


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (123, "General", "123"),
        (123, "00000", "00123"),
        ("00123", "@", "00123"),
        (0.0423456, "0.00", f"0.0423456{NUMBER_CELL}"),
        (0.0423456, "0%", f"4.23456%{NUMBER_CELL}"),
        (-0.07, "0.0%;[Red](0.0%)", "-7%"),
        (4.2, '0.0"%"', f"4.2%{NUMBER_CELL}"),
        (12, '"$"#,##0.00', "12$"),
        (12, "[$€-407]0", "12€"),
        (1200, "[$-409]0", "1200"),
        (date(2026, 3, 4), "mm/dd/yy", "2026-03-04"),
        (datetime(2026, 3, 4, 18), "dd/mm/yy hh:mm", "2026-03-04 18:00:00"),
        (True, "General", "True"),
        ("#REF!", "General", "#REF!"),
    ],
)
def test_cell_keeps_the_meaning_of_its_format(tmp_path, value, number_format, text):
    rows = [[], [None, "Title"], [None, *HEADER], [], [None, "a", "b", "c", "d", value]]
    workbook(tmp_path / "a.xlsx", {"F5": number_format}, results=rows)
    assert cells(tmp_path / "a.xlsx")[1:] == [["a", "b", "c", "d", text]]


def test_merged_cell_speaks_for_each_of_its_rows(tmp_path):
    book = workbook(tmp_path / "a.xlsx", results=[HEADER, *ROWS])
    book.active.merge_cells("D2:D3")
    book.save(tmp_path / "a.xlsx")
    assert [row[3] for row in cells(tmp_path / "a.xlsx")] == ["shipped", "yes", "yes"]


def test_each_input_finds_its_own_sheet(tmp_path):
    checks = [["Experiment ID", "Status"], ["1", "fail"]]
    workbook(tmp_path / "a.xlsx", notes=[["Read me"], ["x"]], data=[HEADER, *ROWS], checks=checks)
    assert cells(tmp_path / "a.xlsx") == [HEADER, *ROWS]
    assert cells(tmp_path / "a.xlsx", input="diagnostics") == checks


def test_no_sheet_is_guessed_when_two_would_do(tmp_path):
    workbook(path := tmp_path / "a.xlsx", Q1=[HEADER, ROWS[0]], Q2=[HEADER, ROWS[1]])
    for sheet in (None, "Q3"):
        with pytest.raises(UserError, match="--sheet one of: Q1, Q2"):
            cells(path, sheet=sheet)
    assert cells(path, sheet="q2") == [HEADER, ROWS[1]]


def test_rows_keep_the_numbers_that_a_spreadsheet_shows(tmp_path):
    rows = [["Title"], [], HEADER, ROWS[0], [], HEADER, ROWS[1]]
    (tmp_path / "a.csv").write_text(delimited(rows), encoding="utf-8")
    workbook(tmp_path / "a.xlsx", results=rows)
    for name in ("a.csv", "a.xlsx"):
        assert read(tmp_path / name, Reading()).row_numbers.to_pylist() == [4, 7]


def test_stray_cell_far_from_the_table_costs_no_memory(tmp_path):
    book = workbook(tmp_path / "a.xlsx", results=[HEADER, *ROWS])
    book.active["ZZ100000"] = "x"
    book.save(tmp_path / "a.xlsx")
    tracemalloc.start()
    found = cells(tmp_path / "a.xlsx")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == [HEADER, *ROWS]
    assert peak < 50_000_000


def test_shared_text_that_expands_past_the_limit_is_refused(tmp_path):
    long = "x" * 30_000
    workbook(tmp_path / "a.xlsx", results=[HEADER, *[[long] * 5] * 10])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workbook_reader, "MOST_CHARACTERS", 1_000_000)
        with pytest.raises(UserError, match="limit of 1,000,000 characters"):
            cells(tmp_path / "a.xlsx")
