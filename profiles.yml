cumulative_impact:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: demo.duckdb
      threads: 2
