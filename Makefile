# Every target sets up .venv first, so a fresh clone needs only Python 3.11 or later.

PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv/lowest
# The engines that are committed, to be read: the two real games and the smallest example. .gitignore lists them too.
COMMITTED := rules/greenovation rules/small_city rules/examples/tic_tac_toe
.DELETE_ON_ERROR:
.PHONY: all test lint stale docs soak fuzz bench lowest vsix browser clean

all: .venv/.base  ## check every pack, and write its engine and sheets into generated/
	$(BIN)/rulewright make rules -o generated

test: .venv/.dev browser
	$(BIN)/python -m pytest -n auto --dist worksteal -q -rs $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

stale: .venv/.base  ## fail if the committed engines are not what the packs compile to
	for pack in $(COMMITTED); do $(BIN)/rulewright build $$pack -o generated --check || exit; done

docs: .venv/.base
	$(BIN)/python -m rulewright.diagnostics.index > docs/designers/errors.md

soak: .venv/.dev
	$(BIN)/python -m tests.soak $(ARGS)

fuzz: .venv/.dev
	$(BIN)/python -m tests.fuzz $(ARGS)

bench: .venv/.dev browser
	$(BIN)/python -m benchmarks $(ARGS)

# It has a cache of its own, as a native engine that a newer mypyc built would hide a failure.
lowest: export XDG_CACHE_HOME := $(CURDIR)/$(LOWEST)/cache
lowest: $(LOWEST)/.installed browser  ## build every pack and run the tests, on the lowest versions that we allow
	$(LOWEST)/bin/rulewright make rules -o $(LOWEST)/generated
	for pack in $(COMMITTED); do $(LOWEST)/bin/rulewright build $$pack -o generated --check || exit; done
	$(LOWEST)/bin/python -m pytest -n auto --dist worksteal -q -rs $(ARGS)

vsix:  ## the VS Code extension, as dist/rulewright.vsix. It needs Node.js 20 or later
	mkdir -p dist
	cd editors/vscode && npm ci --ignore-scripts --no-audit --no-fund
	cd editors/vscode && npx --no vsce package --no-dependencies --allow-missing-repository --out ../../dist/rulewright.vsix

browser:
	@sh .ci/install-browser

clean:
	rm -rf .venv generated/sheets

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# Compiling all the libraries would take longer than installing them. Python compiles those that it uses, once.
unexport PYTHONDONTWRITEBYTECODE
.venv/.base: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch .venv/.base $@

# The test tools have no lower bounds, so they are installed second, around what the first step chose.
$(LOWEST)/.installed: pyproject.toml
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check uv
	$(LOWEST)/bin/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct pyproject.toml \
		--extra studio --extra lsp --extra pettingzoo --extra cluster --extra native --output-file $(LOWEST)/versions.txt
	$(LOWEST)/bin/uv pip install --quiet --python $(LOWEST) --constraints $(LOWEST)/versions.txt --editable '.[dev]'
	@touch $@
