PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-slow lint setup

run: setup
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

.venv/ready: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "coldpass needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[local,dev]'
	@touch $@
