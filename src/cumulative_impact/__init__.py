"""Correct A/B-test lifts for the winner's curse."""

from cumulative_impact.frame import correct

__version__ = "0.2.0"
__all__ = ["__version__", "correct"]
