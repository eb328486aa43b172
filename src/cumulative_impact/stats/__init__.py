"""Statistics on arrays. Nothing here knows of dbt, DuckDB or Spark."""
