PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 \
	--no-header pyproject.toml

.PHONY: run test lint bench screenshots lock

run: .venv/.run
	$(BIN)/gofish serve $(if $(filter-out 0,$(LAN)),--lan) $(if $(PORT),--port $(PORT))

test: .venv/.dev
	$(BIN)/python -m tests.programs
	$(BIN)/pytest -q -n 2 --ignore tests/browser
	$(BIN)/python -m tests.cluster.on_postgres -q -n 2 --ignore tests/browser
	$(BIN)/pytest -q -n 2 tests/browser

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint --lint templates
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py makemigrations --check --dry-run
	npm run --silent lint

bench: .venv/.dev
	$(BIN)/python -m benchmarks.tables sqlite
	$(BIN)/python -m benchmarks.tables postgresql

screenshots: .venv/.dev
	$(BIN)/python -m tests.programs
	$(BIN)/python -m tests.browser.screenshots

lock: .venv/.dev
	$(LOCK) --group build -o requirements/run.txt
	$(LOCK) --group build --group dev -c requirements/run.txt -o requirements/dev.txt

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Go Fish needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.%: requirements/%.txt pyproject.toml .venv/pyvenv.cfg
	@echo "Installing the locked dependencies..."
	@$(PIP) install --require-hashes -r $<
	@$(PIP) install --no-deps --no-build-isolation --editable .
	@touch $@
