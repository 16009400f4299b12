PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run test test-slow lint setup

run: .venv/installed
	$(BIN)/coldpass run

test: setup
	$(BIN)/pytest -n auto --dist loadfile -m "not slow"

test-slow: setup
	$(BIN)/pytest -n auto --dist loadfile -m slow

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/ready
	$(BIN)/coldpass setup

.venv/ready: .venv/installed
	$(INSTALL) '.[local,dev]'
	@touch $@

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "coldpass needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(INSTALL) '.[local]'
	@touch $@
