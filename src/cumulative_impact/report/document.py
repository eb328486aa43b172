"""Puts the data, the charts and the page's own files into one document."""

import base64
import hashlib
from importlib.resources import files
from pathlib import Path

import duckdb
import jinja2

from cumulative_impact import __version__, words
from cumulative_impact.report import charts, marts, payload

PAGE = files(__package__) / "page"
# In order of dependence: they run as one module.
SCRIPTS = (
    "data",
    "format",
    "words",
    "dom",
    "exports",
    "tables",
    "inspector",
    "charts",
    "pickers",
    "holdouts",
    "headline",
    "timeline",
    "money",
    "history",
    "comparisons",
    "results",
    "exclusions",
    "search",
    "evidence",
    "planning",
    "portfolio",
    "programme",
    "app",
)
STYLES = ("frame", "figures", "tables", "narrow", "print")


def write_report(connection: duckdb.DuckDBPyConnection, destination: Path, *, schema: str) -> None:
    """Writes the report of the marts in `schema`. Raises ValueError if any of them is missing."""
    with marts.open_marts(connection, schema) as session:
        builds = marts.builds(session)
        parts = payload.pack(session)

    libraries = _read("vega.js")
    script = "\n".join(_read(f"scripts/{name}.js") for name in SCRIPTS)
    template = jinja2.Template(_read("report.html"), autoescape=True, trim_blocks=True)
    page = template.render(
        version=__version__,
        builds=builds,
        parts=parts,
        charts=charts.specifications(),
        words={name: getattr(words, name) for name in ("SCOPES", "REASONS")},
        style="\n".join(_read(f"styles/{name}.css") for name in STYLES),
        libraries=libraries,
        script=script,
        script_hashes=[_hash(libraries), _hash(script)],
    )
    destination.write_bytes(page.encode())


def _read(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def _hash(script: str) -> str:
    """How a Content-Security-Policy names a script that may run."""
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
