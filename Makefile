PYTHON ?= python3
BIN := .venv/bin
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site test lint setup firefox

serve: setup
	$(BIN)/tejun serve

site: setup
	$(BIN)/tejun build

test: setup .venv/browser-ready
	PATH="$(CURDIR)/.venv/firefox/bin:$$PATH" $(BIN)/pytest -q -n auto --dist loadfile

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	.ci/lint-scripts
	$(BIN)/lint-imports --no-logo
	$(BIN)/mypy
	@# Folder by folder, since several explainers have a module of the same name.
	for folder in explainers/*; do \
	    modules=$$(find $$folder -name '*.py'); \
	    test -z "$$modules" || MYPYPATH=$$folder $(BIN)/mypy --no-error-summary $$modules || exit 1; \
	done

setup: .venv/ready .venv/py314-tried

firefox: .venv/firefox/bin/geckodriver

.venv/firefox/bin/geckodriver:
	micromamba create --quiet --yes --prefix "$(CURDIR)/.venv/firefox" -c conda-forge firefox geckodriver

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

# Only Python 3.14 can precompile for the page. Without it the site still works, but starts slower.
.venv/py314-tried: | .venv/ready
	-@if $(BIN)/python -c 'import pyodide_build' 2>/dev/null; then exit 0; \
	elif command -v python3.14 >/dev/null && python3.14 -m venv .venv/py314; then :; \
	elif command -v uv >/dev/null && uv venv --quiet --seed --python 3.14 .venv/py314; then :; \
	elif command -v micromamba >/dev/null; then \
	    micromamba create --quiet --yes --prefix "$(CURDIR)/.venv/py314" -c conda-forge python=3.14 pip; \
	else exit 0; fi; \
	.venv/py314/bin/python -m pip install --quiet --disable-pip-version-check pyodide-build
	touch $@

.venv/browser-ready: | .venv/ready
	@test -n "$$TEJUN_CHROMIUM" || command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null \
	    || command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null \
	    || $(BIN)/playwright install chromium \
	    || { test "$$(id -u)" = 0 && apt-get update -qq && apt-get install -qq --yes chromium-headless-shell; } \
	    || { echo "The tests need Chromium: install it, or name it in TEJUN_CHROMIUM." >&2; exit 1; }
	touch $@
