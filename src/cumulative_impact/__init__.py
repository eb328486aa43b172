"""Correct A/B-test lifts for the winner's curse."""

from cumulative_impact.notebook.building import build
from cumulative_impact.notebook.fitting import correct, fit

__version__ = "0.2.0"
__all__ = ["__version__", "build", "correct", "fit"]
