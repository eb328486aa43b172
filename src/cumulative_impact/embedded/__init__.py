"""Runs the package's own models, macros and guards on a DuckDB file, without loading dbt.

dbt takes several times as long to start, parse and step through a usual file as the work does.
tests/builds/test_embedded.py holds the two to the same marts.
"""

from cumulative_impact.embedded.build import build_marts
from cumulative_impact.embedded.database import load_input
from cumulative_impact.embedded.templates import BuildError

__all__ = ["BuildError", "build_marts", "load_input"]
