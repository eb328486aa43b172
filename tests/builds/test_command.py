"""The command, run as users run it."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from resource import RLIMIT_AS, RLIMIT_FSIZE, setrlimit

import duckdb
import openpyxl
import pandas as pd
import pytest

from cumulative_impact.cli import main
from cumulative_impact.cli.headline import format_impacts
from cumulative_impact.cli.outputs import publish
from cumulative_impact.cli.signals import Stopped, stoppable
from cumulative_impact.contract import MARTS

COMMAND = [sys.executable, "-m", "cumulative_impact"]
BUILT = set(MARTS) - {"earnings", "holdout_reconciliation", "portfolio_forecasts"}
DATABASE = "cumulative_impact.duckdb"
HOSTILE = "=it's {{ 1 + 1 }} \x1b[2J"
CLEAN = "experiment_id,metric,end_date,shipped,lift,standard_error\n1,a,2026-01-01,yes,0.1,0.1\n"


def write_workbook(path):
    """Number cells, formatted or not, among text with decimal commas. Lifts are in percent."""
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Results")
    for row in [
        ["Our experiments"],
        [],
        ["Experiment ID", "Metric", "End date", "Shipped", "Change", "Standard error", "Team"],
        [123, "Sales", date(2026, 1, 5), "yes", 0.042, 1.234, "a"],
        ["123", " sales", "31.01.2026", True, "2,5", 1, "a"],
        [1.1, "Sales", "Feb 3, 2026", 1, 1.234, "1,5", "b"],
        ["1.10", "Sales", 46100, "no", "(1,5%)", 1, "b"],
        ["1E5", "Sales", "01.04.2026", "no", "0,5-", 1, "b"],
        [7, "Sales", "01.04.2026", "yes", 50, 1, "b"],
        ["bad", "Sales", "01.04.2026", "perhaps", 50, 1, "b"],
        ["other", "Sign\xa0ups", "01.04.2026", "no", 1, 1, "b"],
        ["another", "Sign ups", "01.04.2026", "no", 1, 1, "b"],
        [],
        ["Exported by the growth team"],
    ]:
        sheet.append([*row, "Notes" if "Team" in row else None])
    sheet["A4"].number_format, sheet["E4"].number_format = "00000", "0.0%"
    book.save(path)


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """A finished run, with its inputs in its own folder, which has an awkward name."""
    root = tmp_path_factory.mktemp("command")
    out = root / "it's [a] {{ x }} día=1"
    out.mkdir()
    write_workbook(out / "results.xlsx")
    pd.DataFrame({"experiment_id": [7, None], "status": ["fail", "pass"]}).to_parquet(
        out / "checks.parquet"
    )
    inputs = snapshot(out)
    run = subprocess.run(
        [
            *[*COMMAND, "build", out / "results.xlsx", "--out", out],
            *["--diagnostics", out / "checks.parquet", "--columns", "lift=Change"],
            *["--lift-unit", "percent", "--groupings", "team", "--credible-level", "0.9"],
            *["--time-frames", "years,{{ x }}'s=2026-01-01..2026-06-30", "--model", "normal"],
            *["--as-of-date", "2026-12-31"],
        ],
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    return out, run, inputs


@pytest.fixture
def out(first, tmp_path):
    """A copy of that run's folder, with a small clean input in it."""
    folder = shutil.copytree(first[0], tmp_path / "out")
    (folder / "clean.csv").write_text(CLEAN)
    return folder


def mart(folder, name):
    with (folder / f"cumulative_impact__{name}.parquet").open("rb") as file:
        return pd.read_parquet(file)


def refusal(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 1
    return capsys.readouterr().err.split("Error: ")[1]


@contextmanager
def held_open(database):
    """As a dashboard would hold it: for writing, from another process, with a log unmerged."""
    script = "import duckdb, sys; c = duckdb.connect(sys.argv[1]); "
    script += "c.execute('delete from cumulative_impact__history; create table t as "
    script += "select 1'); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, database], **pipes) as dashboard:
        try:
            assert dashboard.stdout.readline()
            yield
        finally:
            dashboard.kill()


def test_build_leaves_its_outputs_and_nothing_else(first):
    out, _, inputs = first
    files = snapshot(out)
    parquet = {f"cumulative_impact__{name}.parquet" for name in BUILT}
    assert set(files) == {DATABASE, "report.html", *parquet, *inputs}
    assert inputs.items() <= files.items()
    assert list(out.parent.iterdir()) == [out]
    assert {path.name for path in out.glob(".cumulative-impact/*")} <= {"lock"}


def test_workbook_cells_mean_what_their_author_saw(first):
    rows = mart(first[0], "experiments").query("metric == 'Sales'")
    found = {
        r.experiment_id: (str(r.end_date), r.lift, r.standard_error) for r in rows.itertuples()
    }
    near = pytest.approx
    assert found == {
        "00123": ("2026-01-05", near(0.042), near(0.01234)),
        "123": ("2026-01-31", near(0.025), near(0.01)),
        "1.1": ("2026-02-03", near(0.01234), near(0.015)),
        "1.10": ("2026-03-19", near(-0.015), near(0.01)),
        "1E5": ("2026-04-01", near(-0.005), near(0.01)),
    }


def test_options_reach_the_marts_as_text(first):
    summary = mart(first[0], "summary")
    assert set(summary.time_frame) == {"all_time", "2026", "{{ x }}'s"}
    assert set(summary.grouped_by) == {"overall", "team"}
    assert set(summary.metric) == {"Sales", "Sign ups"}


def test_headline_shows_raw_beside_corrected_and_names_the_bad_rows(first):
    out, run, _ = first
    (total,) = (
        mart(out, "summary")
        .query("is_headline and time_frame == 'all_time' and scope == 'local' and status == 'ok'")
        .itertuples()
    )
    words = " ".join(run.stdout.split())
    assert (
        f"{1.042 * 1.025 * 1.01234 - 1:+.1%} {total.cumulative_impact:+.1%} "
        f"{total.impact_lower:+.1%} to {total.impact_upper:+.1%}"
    ) in words
    assert "90% interval" in words
    assert "Sign ups tested users 2 0 of 4 Too few experiments" in words
    assert "1 bad row left out" in words
    assert "in the column `Shipped` (1 row) Row 10 (bad): `perhaps` Give yes, no or a" in words
    assert "Checking the rows\nFitting\nAdding up\n" in run.stderr
    assert "Did not use: Team, Notes\n" in run.stderr


@pytest.mark.parametrize(
    ("values", "lift_type", "texts"),
    [
        ([0.54, -0.00001, None], "relative", ["+54.0%", "+0.0%", ""]),
        ([0.00042, -0.0001], "relative", ["+0.042%", "-0.010%"]),
        ([12345.6, 3.0], "absolute", ["+12,346", "+3"]),
        ([0.394], "absolute", ["+0.394"]),
        ([2e-9], "absolute", ["+2.00e-09"]),
    ],
)
def test_impacts_keep_their_digits_at_any_scale(values, lift_type, texts):
    assert format_impacts(values, lift_type) == texts


def test_portfolio_alone_replaces_outputs_that_a_dashboard_holds(first, out, capsys):
    (out / "cumulative_impact__earnings.parquet").write_text("stale")
    names = [HOSTILE, *"bcde"]
    rows = [f"{name};{year};{100 + year * n},5" for n, name in enumerate(names) for year in (1, 2)]
    (out / "stores.csv").write_text("\n".join(["entity;period;value", *rows]))
    with held_open(out / DATABASE):
        assert "open for writing" in refusal(capsys, "report", out / DATABASE)
        assert main(["build", "--portfolio", str(out / "stores.csv"), "--out", str(out)]) == 0

    with duckdb.connect(out / DATABASE) as connection:
        query = "select entity, growth from cumulative_impact__portfolio_forecasts"
        growths = dict(connection.execute(query).fetchall())
        assert ("t",) not in connection.execute("show tables").fetchall()
    assert growths == pytest.approx({name: n / (100.5 + n) for n, name in enumerate(names)})
    assert len(mart(out, "history")) == len(mart(first[0], "history")) > 0
    assert not (out / "cumulative_impact__earnings.parquet").exists()
    assert HOSTILE.replace("\x1b", r"\x1b") in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (
            CLEAN,
            ["--model", "{{ 'normal' }}"],
            "The setting `--model` is `{{ 'normal' }}`. Allowed: auto, normal, moments, "
            "moments_zero, james_stein.\n",
        ),
        (
            CLEAN.replace("end_date", "when").replace("yes", "won"),
            [],
            "clean.csv cannot be read as it stands.\n- No column holds `end_date`. Name yours with "
            "--columns end_date=YOURS, or give every row one value with --set end_date=VALUE.\n"
            "- `shipped` has words that we do not know: `won` (1 row). Give each its meaning (true "
            'or false, or nothing for a blank), as in --values "shipped:won=true".\n'
            "Its columns are: experiment_id, metric, when, shipped, lift, standard_error.\n",
        ),
        (
            CLEAN.replace("end_date", "Ended").replace("yes", "won"),
            ["--values", "shipped:won=yes", "--set", "end_date=soon"],
            "No row of `clean.csv` is usable:\n  Unreadable end date, in the column `end_date` "
            "(1 row)\n    Row 2 (1): `soon`\n    Give a date, such as 2026-12-31.\n",
        ),
        (CLEAN.splitlines()[0], [], "clean.csv has no rows under its header.\n"),
    ],
    ids=["setting", "column", "no usable row", "no row"],
)
def test_mistake_gets_one_message_and_changes_no_output(
    out, capsys, monkeypatch, content, options, message
):
    monkeypatch.chdir(out)
    Path("clean.csv").write_text(content)
    before = snapshot(out)
    assert refusal(capsys, "build", "clean.csv", "--out", ".", *options) == message
    assert snapshot(out) == before


def test_next_run_prints_earnings_and_adds_to_the_history(first, out, capsys):
    rows = [f"t{n},Sales,2026-01-01,{n == 0},{0.04 - n / 100:.2f},0.01,100%" for n in range(8)]
    (out / "a.csv").write_text("\n".join(["Test,KPI,End,Decision,Uplift,SE,Reach", *rows]))
    (out / "b.csv").write_text(
        'KPI,Start,End,Total,Currency\nsales,1 Jan 2026,31 Dec 2026,"£1,000,000",GBP'
    )
    options = ["--baselines", str(out / "b.csv"), "--as-of-date", "2026-12-31"]
    assert main(["build", str(out / "a.csv"), "--out", str(out), *options]) == 0

    lift = mart(out, "experiments").query("shipped")["corrected_lift"].item()
    assert f"{1e6 * lift / (1 + lift):+,.0f}" in capsys.readouterr().out
    before, after = mart(first[0], "history"), mart(out, "history")
    assert set(before["history_id"]) < set(after["history_id"])
    assert set(after["recording"]) == {1, 2}


def test_history_that_cannot_be_read_stops_the_run(out, capsys):
    for name in (DATABASE, "cumulative_impact__history.parquet"):
        (out / name).write_text("damaged")
    before = snapshot(out)
    assert "would lose it" in refusal(capsys, "build", out / "clean.csv", "--out", out)
    assert snapshot(out) == before


def limited(resource, size, *arguments):
    return subprocess.run(
        [*COMMAND, *arguments],
        preexec_fn=lambda: setrlimit(resource, (size, size)),
        capture_output=True,
        text=True,
    )


def test_disk_that_fills_as_the_build_ends_fails_the_run_and_leaves_the_old_files(out):
    before = snapshot(out)
    run = limited(RLIMIT_FSIZE, 4_000_000, "build", out / "clean.csv", "--out", out)
    assert (run.returncode, snapshot(out)) == (1, before)
    assert "File too large" in run.stderr


def test_report_is_drawn_within_four_gigabytes_of_address_space(out):
    run = limited(RLIMIT_AS, 4_000_000_000, "report", out / DATABASE, "--out", out / "new.html")
    assert run.returncode == 0, run.stderr
    assert "vegaEmbed" in (out / "new.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=str)
def test_stopped_run_leaves_the_outputs_whole(out, capsys, stop):
    before, arguments = snapshot(out), ["build", out / "clean.csv", "--out", out]
    with subprocess.Popen([*COMMAND, *arguments], stderr=subprocess.PIPE, text=True) as command:
        assert "Checking the rows\n" in command.stderr
        command.send_signal(signal.SIGSTOP)
        refused = refusal(capsys, *arguments)
        command.send_signal(stop)
        command.send_signal(signal.SIGCONT)
        assert command.wait() != 0
        assert "Traceback" not in command.stderr.read()
    assert "Another build" in refused
    assert snapshot(out) == before


def test_stop_in_the_middle_of_a_query_is_still_a_stop():
    endless = "select sum(hash(n)) from range(1000000000000) as numbers (n)"
    stop = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGTERM])

    def query():
        with stoppable(), duckdb.connect(config={"threads": 1}) as connection:
            stop.start()
            connection.execute(endless)

    with pytest.raises(Stopped):
        query()


def test_refused_move_puts_back_the_files_already_replaced(tmp_path):
    new, out = tmp_path / "new", tmp_path / "out"
    for folder in (new, out, out / "second"):
        folder.mkdir()
    for path in (new / "first", new / "second", out / "first"):
        path.write_text(path.parent.name)
    with pytest.raises(IsADirectoryError):
        publish([new / "first", new / "second"], out)
    assert (out / "first").read_text() == "out"


def test_output_never_replaces_an_input(out, capsys):
    before = snapshot(out)
    mart_file = out / "cumulative_impact__experiments.parquet"
    assert "is an input" in refusal(capsys, "build", mart_file, "--out", out)
    assert "is an input" in refusal(capsys, "report", out / DATABASE, "--out", out / DATABASE)
    assert "not an .html" in refusal(capsys, "report", out / DATABASE, "--out", out / "clean.csv")
    assert snapshot(out) == before


def test_report_finds_the_marts_and_ends_with_its_path(first, out, capsys):
    database, report = out / "own.duckdb", out / "new/page.html"
    with duckdb.connect(database) as connection:
        connection.execute(f"attach '{out / DATABASE}' as built; create schema \"my marts\"")
        for name in (f"cumulative_impact__{name}" for name in BUILT):
            connection.execute(f'create table "my marts".{name} as from built.{name}')
    assert main(["report", str(database), "--out", str(report)]) == 0
    *table, last = capsys.readouterr().out.splitlines()
    assert "\n".join(table) in first[1].stdout
    assert last == f"Report: {report}"
    assert list(report.parent.iterdir()) == [report]
    assert "<html" in report.read_text(encoding="utf-8")

    with duckdb.connect(database) as connection:
        connection.execute('create table cumulative_impact__summary as select 1 as "old"')
    assert "--schema one of: main, my marts" in refusal(capsys, "report", database)
    assert "dbt build" in refusal(capsys, "report", database, "--schema", "main", "--out", report)


def test_report_refuses_what_is_no_database_and_creates_none(out, capsys):
    assert "There is no file" in refusal(capsys, "report", out / "absent.duckdb")
    assert not (out / "absent.duckdb").exists()
    assert "not a DuckDB database" in refusal(capsys, "report", out / "clean.csv")
