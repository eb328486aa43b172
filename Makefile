PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready
CONFORMANCE := tests/engines/test_conformance.py

export DBT_SEND_ANONYMOUS_USAGE_STATS := false

.PHONY: demo test lint docs seeds lock validate benchmark benchmark-spark
.PHONY: test-browser test-install test-spark test-postgres test-emulators conformance fuzz

$(READY): requirements/dev.txt pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --requirement requirements/dev.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

$(VENV)/.%-ready: $(READY) requirements/%.txt
	$(BIN)/pip install --quiet --requirement requirements/$*.txt
	touch $@

demo: $(READY)
	$(BIN)/dbt build --warn-error
	$(BIN)/cumulative-impact report demo.duckdb --out target/report.html

test: $(READY)
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/dbt build --quiet --exclude resource_type:test resource_type:unit_test
	$(BIN)/sqlfluff lint models tests/data
	$(BIN)/sqlfluff lint recipes --templater jinja

docs: $(READY)
	$(BIN)/dbt docs generate

seeds: $(READY)
	$(BIN)/python -m demo.generate

PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

lock: $(READY)
	$(PIN) pyproject.toml --extra cli --group dev -o requirements/dev.txt
	$(PIN) pyproject.toml --extra spark -c requirements/dev.txt -o requirements/spark.txt
	$(PIN) --group benchmark -c requirements/dev.txt -o requirements/benchmark.txt
	$(PIN) --group postgres -c requirements/dev.txt -o requirements/postgres.txt
	$(PIN) --group emulators -o requirements/emulators.txt -c requirements/dev.txt
	$(PIN) --group browser -c requirements/dev.txt -o requirements/browser.txt

validate: $(READY)
	$(BIN)/python -m validation $(if $(DATA),--data "$(DATA)")

benchmark: $(VENV)/.benchmark-ready $(VENV)/.postgres-ready
	$(BIN)/python -m benchmarks $(ARGS)

benchmark-spark: $(VENV)/.benchmark-ready $(VENV)/.spark-ready
	$(BIN)/python -m benchmarks --parts spark --shapes standard --sizes 1000000

fuzz: $(READY)
	FUZZ_ROUNDS=10000 $(BIN)/pytest tests/python/test_fuzz.py

test-browser: $(VENV)/.browser-ready
	$(BIN)/pytest tests/browser

test-install: $(READY)
	$(BIN)/pytest tests/install

test-spark: $(VENV)/.spark-ready
	$(BIN)/pytest $(CONFORMANCE) tests/engines/test_spark.py --engine spark

test-postgres: $(VENV)/.postgres-ready
	$(BIN)/pytest $(CONFORMANCE) tests/engines/test_postgres.py --engine postgres

test-emulators: $(VENV)/.emulators-ready
	$(BIN)/pytest $(CONFORMANCE) --engine snowflake -k demo
	$(BIN)/pytest tests/engines/test_bigquery.py

conformance: $(READY)
	$(BIN)/pytest $(CONFORMANCE) --profile "$(PROFILE)" $(if $(TARGET),--target "$(TARGET)") $(ARGS)
