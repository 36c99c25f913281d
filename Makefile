PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: serve demo test lint bench chaos lock

serve: .venv/.serve
	$(BIN)/python manage.py serve $(ARGS)

demo: .venv/.serve
	$(BIN)/python manage.py demo $(ARGS)

test: .venv/.dev
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

# Needs redis-server, and a PostgreSQL server on which it may make a database of its own.
chaos: .venv/.dev
	$(BIN)/python -m tests.chaos $(ARGS)

# Needs uv. Keeps the versions already pinned; ARGS=--upgrade takes the newest.
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(COMPILE) $(ARGS) -o requirements/serve.lock
	$(COMPILE) $(ARGS) --extra dev -c requirements/serve.lock -o requirements/dev.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Adjudicator needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.serve: pyproject.toml requirements/serve.lock | $(BIN)/python
	$(PIP) -r requirements/serve.lock
	$(PIP) --no-deps --editable .
	$(BIN)/python -m compileall -q adjudicator games accounts deploy
	@touch $@

.venv/.dev: requirements/dev.lock .venv/.serve
	$(PIP) -r requirements/dev.lock
	@touch $@
