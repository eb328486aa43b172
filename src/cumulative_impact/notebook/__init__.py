"""The library for a notebook. It takes pandas, polars or Arrow, and gives back the same kind."""
