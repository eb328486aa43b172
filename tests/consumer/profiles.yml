shop:
  target: dev
  outputs:
    dev:
      type: duckdb
      path: shop.duckdb
      schema: analytics
      threads: 2
    postgres:
      type: postgres
      host: 127.0.0.1
      port: "{{ env_var('POSTGRES_PORT', '0') | int }}"
      user: dbt
      password: ""
      dbname: postgres
      schema: analytics
      threads: 2
