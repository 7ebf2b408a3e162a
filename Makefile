PYTHON ?= python3
BIN := .venv/bin
WEB_SOURCES := $(shell find web -type f -not -path 'web/node_modules/*')
WEB_BUILT := voicesim/static/index.html

.PHONY: run install test lint

run: install
	$(BIN)/voicesim serve $(ARGS)

install: .venv/installed $(WEB_BUILT)

test: .venv/dev-installed $(WEB_BUILT)
	$(BIN)/pytest $(ARGS)

lint: .venv/dev-installed web/node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix web run lint
	npm --prefix web run check

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "voicesim needs Python 3.11 or newer: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt uv

# The web app is built below, so the package's own build hook is not needed here.
INSTALL := HATCH_BUILD_NO_HOOKS=1 $(BIN)/uv pip install --python $(BIN)/python --compile-bytecode --constraint constraints.txt

.venv/installed: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable .
	touch $@

.venv/dev-installed: .venv/installed
	$(INSTALL) --editable '.[dev]'
	touch $@

web/node_modules/.installed: web/package-lock.json
	npm --prefix web ci
	touch $@

$(WEB_BUILT): web/node_modules/.installed $(WEB_SOURCES)
	npm --prefix web run build
