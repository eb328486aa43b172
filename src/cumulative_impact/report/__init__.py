"""The report: one HTML file that shows the marts, works offline and computes no statistics."""

from cumulative_impact.report.document import write_report

__all__ = ["write_report"]
