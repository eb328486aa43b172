"""Selects what the page shows, and packs it.

A view is a cohort or a roll-up: what the pickers choose. Each metric's rows form one compressed
part, so the page unpacks only the metric on show. Part 0 holds what belongs to no one metric,
and part -1 what only the search needs.
"""

import base64
import gzip
from collections import defaultdict
from importlib.resources import files

import duckdb

from cumulative_impact.report.budget import BUDGETS, LIMITS

QUERIES = files(__package__) / "queries"
TABLES = (
    "metrics",
    "frames",
    "groups",
    "overview",
    "totals",
    "health",
    "advice",
    "steps",
    "earnings",
    "history",
    "relations",
    "fits",
    "curves",
    "methods",
    "bands",
    "results",
    "findings",
    "reasons",
    "exclusions",
    "holdouts",
    "portfolio",
    "sizes",
)
SIGNIFICANT_DIGITS = 6
MAX_BYTES = 13_000_000


def pack(session: duckdb.DuckDBPyConnection) -> dict[int, str]:
    """The parts, as base64 of gzipped JSON. Long names can overfill them; then budgets shrink."""
    scale = 1.0
    while True:
        parts = _pack_at(session, scale)
        size = sum(map(len, parts.values()))
        if size <= MAX_BYTES:
            return parts
        scale *= 0.85 * MAX_BYTES / size


def _pack_at(session: duckdb.DuckDBPyConnection, scale: float) -> dict[int, str]:
    for name, limit in LIMITS.items():
        session.execute(f"set variable most_{name} = {int(limit * scale)}")
    session.execute(_query("choose"))
    for name, budget in BUDGETS.items():
        lists = session.sql(f"from {name}_lists order by list").to_arrow_table()
        allowed = budget.allot(lists["size"].to_numpy(), lists["weight"].to_numpy(), scale)
        session.register(f"{name}_allowed", lists.append_column("allowed", [allowed]))
    session.execute(_query("choose_results"))
    session.execute(_query("choose_findings"))

    tables = defaultdict(list)
    for name in TABLES:
        for part, columns in _columns_by_part(session, _query(name)):
            tables[part].append(f'"{name}":{columns}')
    return {part: _compress("{" + ",".join(tables[part]) + "}") for part in sorted(tables)}


def _columns_by_part(session: duckdb.DuckDBPyConnection, query: str) -> list[tuple[int, str]]:
    """Each part's rows as a JSON object of columns, which compress far better than rows."""
    session.execute(f"create or replace temp table chosen as {query}")
    columns = ", ".join(
        f"'{name}': list({_rounded(name) if kind == 'DOUBLE' else name} order by rowid)"
        for name, kind, *_ in session.execute("describe chosen").fetchall()
        if name != "part"
    )
    return session.execute(f"select part, to_json({{{columns}}}) from chosen group by 1").fetchall()


def _rounded(column: str) -> str:
    return f"cast(printf('%.{SIGNIFICANT_DIGITS}g', {column}) as double)"


def _query(name: str) -> str:
    return (QUERIES / f"{name}.sql").read_text(encoding="utf-8")


def _compress(text: str) -> str:
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()
