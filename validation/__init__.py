"""Measures the package's accuracy, through dbt builds, on simulated and real programmes."""
