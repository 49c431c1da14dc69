# Exits with 0 in a Python that pyproject.toml admits.
SUITABLE := import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))
PYTHON ?= $(shell for each in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$each -c '$(SUITABLE)' 2>/dev/null && echo $$each && exit; done; echo python3)
BIN := .venv/bin
LOWEST := .venv/lowest
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
SPREAD = -q -n 2 --dist worksteal $(SLOW)
PYTEST = $(BIN)/pytest $(SPREAD)
LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --python-version 3.11 \
	--no-header

# Modules are compiled when first used, and must not be again by each command.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all test-lowest test-server test-services test-browser programs lint bench \
	screenshots messages lock

run: .venv/.run
	@$(BIN)/python -m gofish_site.catalogues
	$(BIN)/gofish serve $(if $(filter-out 0,$(LAN)),--lan) $(if $(PORT),--port $(PORT))

# With --jobs, the browsers must start first, since they wait the most.
test: programs
	$(MAKE) --no-print-directory --assume-old=programs test-browser test-server test-services

test-all:
	$(MAKE) test SLOW=--slow
	$(MAKE) test-lowest

# The lowest version of each dependency that pyproject.toml admits, with today's test tools.
test-lowest: programs
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct pyproject.toml \
		-o $(LOWEST)/pins.txt
	$(BIN)/uv pip install --quiet --python $(LOWEST) -r $(LOWEST)/pins.txt \
		--group build --group dev --editable .
	$(LOWEST)/bin/pytest $(SPREAD) --ignore tests/browser -m "not services"
	$(LOWEST)/bin/python -m tests.cluster.on_postgres $(SPREAD) --ignore tests/browser
	$(LOWEST)/bin/pytest -q --slow tests/cluster/test_relay.py

test-server: .venv/.dev
	$(PYTEST) --ignore tests/browser -m "not services"

test-services: programs
	$(BIN)/python -m tests.cluster.on_postgres $(SPREAD) --ignore tests/browser

test-browser: programs
	$(PYTEST) tests/browser

programs: .venv/.dev
	$(BIN)/python -m tests.programs $(SLOW)

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint --lint templates
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py makemigrations --check --dry-run
	npm run --silent lint

bench: .venv/.dev
	$(BIN)/python -m benchmarks.tables sqlite $(if $(AGAINST),--against $(AGAINST))
	$(BIN)/python -m benchmarks.tables postgresql $(if $(AGAINST),--against $(AGAINST))
	$(BIN)/python -m benchmarks.packs sqlite

screenshots: programs
	$(BIN)/python -m tests.browser.screenshots $(if $(filter-out 0,$(WEBKIT)),--webkit)

messages: .venv/.dev
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py makemessages

lock: .venv/.dev
	$(LOCK) pyproject.toml --group build -o requirements/run.txt
	$(LOCK) pyproject.toml --group build --group dev -c requirements/run.txt -o requirements/dev.txt
	echo uv | $(LOCK) - --no-annotate -c requirements/dev.txt -o requirements/uv.txt

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund

.venv/pyvenv.cfg:
	@$(PYTHON) -c '$(SUITABLE)' || { echo "Go Fish needs Python 3.11 to 3.14. Install one, and try again."; exit 1; }
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# uv is several times as fast, but does not know of a mirror that only pip's settings name.
.venv/.%: requirements/%.txt pyproject.toml .venv/pyvenv.cfg
	@echo "Installing the locked dependencies..."
	@$(PIP) install --require-hashes -r requirements/uv.txt
	@$(BIN)/uv pip install --quiet --python $(BIN)/python --require-hashes -r $< \
		|| $(PIP) install --no-compile --require-hashes -r $<
	@$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --no-build-isolation --editable .
	@touch $@
