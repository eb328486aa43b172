# dbt wants a project for each adapter. This one inherits all of dbt-spark's macros.
name: dbt_sparkpython
config-version: 2
