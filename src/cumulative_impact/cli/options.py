"""The command line. Each setting's option has its name; the dbt package checks the values."""

import argparse
import csv
import re
from pathlib import Path
from typing import Any

from cumulative_impact import __version__
from cumulative_impact.contract import MODELS

OTHER_INPUTS = {
    "diagnostics": "checks by experiment; a failed one excludes it",
    "holdouts": "holdout measurements to compare the totals with",
    "baselines": "what the business recorded, by metric and period, to give earnings",
    "portfolio": "values by entity and period, to forecast; may be given without FILE",
}
COLUMN_OPTIONS = {
    "--columns": ("OURS=YOURS,...", "such as lift=change; `coverage=` ignores that column"),
    "--set": ("OURS=VALUE,...", "one value for every row, such as lift_type=absolute"),
    "--values": ("OURS:WORD=MEANING,...", "such as shipped:won=yes,parked=no"),
}
PLAIN_SETTINGS = {
    "model": ("NAME", ", ".join(MODELS)),
    "as_of_date": ("DATE", "results that end after this day are unfinished (default: today)"),
    "lift_unit": ("UNIT", "fraction, or percent to read a relative lift of 4.2 as 4.2%%"),
    "min_experiments": ("N", "the fewest experiments that get a total"),
    "min_group_experiments": (
        "N",
        "outside auto, a smaller group takes the pooled fit",
    ),
    "credible_level": ("LEVEL", "the width of every interval, such as 0.9"),
    "mu_prior_sd": ("SD", "the normal model's prior on the mean effect"),
    "tau_prior_scale": ("SCALE", "the normal model's prior on the spread of effects"),
    "fiscal_year_start_month": ("N", "such as 4, for years that start in April"),
    "half_life_months": ("N", "in earnings, each effect fades by half in this time"),
    "portfolio_periods": ("N", "how many recent changes an entity's growth averages"),
}


def option_for(setting: str) -> str:
    return "--" + setting.replace("_", "-")


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="cumulative-impact",
        description="What an A/B-testing programme's shipped experiments really added up to.",
    )
    root.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = root.add_subparsers(dest="command", required=True)

    about = "Turn a file of experiment results into a database, Parquet marts and a report."
    build = commands.add_parser("build", help=about, description=about)
    _add_files(build)
    _add_settings(build)

    about = "Draw the report from the marts that `dbt build` left in a warehouse."
    report = commands.add_parser("report", help=about, description=about)
    report.add_argument(
        "database", type=Path, metavar="SOURCE", help="a dbt project's folder, or a DuckDB file"
    )
    report.add_argument(
        "--out", type=Path, default=Path("report.html"), metavar="FILE", help="default: report.html"
    )
    report.add_argument(
        "--schema", help="in a DuckDB file, the marts' schema, if several have them"
    )
    report.add_argument("--target", help="for a project, as dbt's option")
    report.add_argument("--profiles-dir", type=lambda text: Path(text).resolve(), help="likewise")
    report.add_argument("--vars", help="likewise")
    return root


def settings_in(options: argparse.Namespace) -> dict[str, Any]:
    """The settings that were given. The others keep the dbt package's defaults."""
    given = {
        name: getattr(options, name)
        for name in (*PLAIN_SETTINGS, "groupings", "time_frames", "marts")
    }
    return {name: value for name, value in given.items() if value is not None}


def translations_in(options: argparse.Namespace) -> dict[str, dict[str, str | None]]:
    """{our column: {word: meaning}}. A word with no column is of the one before, or `shipped`."""
    found: dict[str, dict[str, str | None]] = {}
    column = "shipped"
    for left, meaning in options.values:
        column, word = left.split(":", 1) if re.match(r"[a-z_]+:", left) else (column, left)
        found.setdefault(column, {})[word.strip()] = meaning
    return found


def _add_files(build: argparse.ArgumentParser) -> None:
    build.add_argument(
        "results", nargs="?", type=Path, metavar="FILE", help="results: CSV, TSV, .xlsx or Parquet"
    )
    build.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="the folder for the outputs"
    )
    group = build.add_argument_group("inputs")
    for name, meaning in OTHER_INPUTS.items():
        group.add_argument(f"--{name}", type=Path, metavar="FILE", help=meaning)
    group.add_argument(
        "--encoding", default="utf-8", metavar="NAME", help="of text files (default: utf-8)"
    )
    group.add_argument(
        "--sheet", dest="results_sheet", metavar="NAME", help="FILE's sheet, if several would do"
    )
    for name in OTHER_INPUTS:
        group.add_argument(f"--{name}-sheet", metavar="NAME", help=f"likewise for --{name}")
    group.add_argument(
        "--date-format",
        type=_date_order,
        metavar="FORMAT",
        help="DD/MM/YYYY, MM/DD/YYYY or YY/MM/DD, if the dates leave it open",
    )
    for option, (metavar, meaning) in COLUMN_OPTIONS.items():
        group.add_argument(
            option, type=_pairs, action="extend", default=[], metavar=metavar, help=meaning
        )


def _add_settings(build: argparse.ArgumentParser) -> None:
    group = build.add_argument_group("settings")
    group.add_argument(
        "--groupings",
        type=_items,
        action="extend",
        metavar="COLUMN,...",
        help="columns of groups (default: category); '' for none",
    )
    group.add_argument(
        "--time-frames",
        type=_time_frames,
        action="extend",
        metavar="FRAME,...",
        help="all_time, last_N_months, quarters, halves, years, or launch=2026-01-01..2026-06-30",
    )
    group.add_argument(
        "--marts",
        type=_items,
        action="extend",
        metavar="GROUP,...",
        help="the optional marts to build (default: diagnostics,history)",
    )
    for name, (metavar, meaning) in PLAIN_SETTINGS.items():
        group.add_argument(option_for(name), metavar=metavar, help=meaning)


def _items(text: str) -> list[str]:
    """Split at commas, except inside double quotes."""
    rows = csv.reader(text.splitlines(), skipinitialspace=True)
    return [item.strip() for row in rows for item in row if item.strip()]


def _pairs(text: str) -> list[tuple[str, str | None]]:
    pairs = [item.partition("=") for item in _items(text)]
    if not all(equals for _, equals, _ in pairs):
        raise argparse.ArgumentTypeError("each item needs an `=`; --help has examples")
    return [(left.strip(), right.strip() or None) for left, _, right in pairs]


def _date_order(text: str) -> str:
    """The order of day, month and year, however the format is written."""
    order = "".join(dict.fromkeys(re.findall("[dmy]", text.lower())))
    if order not in ("dmy", "mdy", "ymd"):
        raise argparse.ArgumentTypeError("give DD/MM/YYYY, MM/DD/YYYY or YY/MM/DD")
    return order


def _time_frames(text: str) -> list[str | dict[str, str]]:
    custom = re.compile(r"(?P<name>.+)=(?P<start>.+)\.\.(?P<end>.+)")
    return [frame.groupdict() if (frame := custom.fullmatch(i)) else i for i in _items(text)]
