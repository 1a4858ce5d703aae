# Each target sets up what it needs in .venv. Pass options in ARGS, as in: make run ARGS="--port 9000"

ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

export SEED ?= 1
# The tests start Python many times, and each would otherwise compile the project again.
unexport PYTHONDONTWRITEBYTECODE
VOICE_BIN := $(BIN:.venv/%=build/voice/%)
COMPILED := $(patsubst %.po,%.mo,$(wildcard games/locale/*/LC_MESSAGES/django.po))
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: run setup test test-all soak dist platforms bench lint format screenshots messages untranslated voice sounds

run: .venv/installed $(COMPILED)
	$(BIN)/werewolf serve $(ARGS)

setup: .venv/installed-dev $(COMPILED)

# The order of a set of strings follows the tests' seed too.
test test-all: export PYTHONHASHSEED = $(SEED)
test: export QUICK = 1
test: setup
	$(PYTEST) -m "not needs_programs" $(ARGS)

test-all: setup
	tools/install-test-programs
	$(PYTEST) $(ARGS)

soak: export SOAK = 1
soak: test-all

dist: setup
	$(BIN)/python -m tools.download $(ARGS)

platforms: setup
	$(BIN)/python -m pytest tests/platforms $(ARGS)

bench: setup
	$(BIN)/python -m tests.bench $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/djlint templates --check --lint --quiet
	$(BIN)/mypy

format: setup
	$(BIN)/ruff format .
	-$(BIN)/djlint templates --reformat --quiet

screenshots: setup
	$(BIN)/python -m tests.browser.screenshots

messages: .venv/installed
	$(BIN)/python -m tools.messages

voice: build/voice/installed $(COMPILED)
	$(VOICE_BIN)/python -m tools.voice $(ARGS)

sounds: build/voice/installed
	$(VOICE_BIN)/python -m tools.sounds

untranslated: .venv/installed
	@$(BIN)/python -m tools.messages --missing

# An environment is made afresh if its pip does not run, as when making it failed halfway or its Python has gone.
ifneq ($(firstword $(if $(wildcard $(BIN)/python*),$(shell $(BIN)/python -m pip --version 2>&1))),pip)
.PHONY: .venv/pyvenv.cfg
endif

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('Python 3.11 or newer is needed: make PYTHON=python3.11')"
	$(PYTHON) -m venv --clear .venv

# Babel stays installed so that a changed translation compiles with no network.
# The newest release of a dependency may have no wheel for this computer, and would then need a compiler.
.venv/installed: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --prefer-binary --editable . babel
	@echo done > $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --prefer-binary --editable ".[dev,server]"
	@echo done > $@

# The speech models' libraries are large, so they have an environment of their own. OpenVINO runs without the package
# that reports its use.
build/voice/installed: pyproject.toml
	$(PYTHON) -m venv build/voice
	$(VOICE_BIN)/python -m pip install --quiet --editable ".[voice]"
	$(VOICE_BIN)/python -m pip uninstall --quiet --yes openvino-telemetry
	@echo done > $@

%.mo: %.po | .venv/installed
	$(BIN)/pybabel --quiet compile --input-file $< --output-file $@ --locale $(word 3,$(subst /, ,$<))
