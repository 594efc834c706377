# Each target makes the virtual environment that it needs, and renews it when the dependencies change.
PYTHON ?= python3
RUN_ENV := .venv-run
TEST_ENV := .venv-test
BENCH_ENV := .venv-bench
CLIENTS_ENV := .venv-clients
INSTALL := -m pip install --quiet --disable-pip-version-check
# A file's tests share its servers, so they stay in one process.
IN_PARALLEL := --numprocesses logical --maxprocesses 4 --dist loadfile
# Tests start Python hundreds of times, and it would compile the source anew for each.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow test-all third-party-clients lint bench openapi examples constraints check-install rehearse-image

# Flags go in ARGS: make run ARGS="--port 9000"
run: $(RUN_ENV)/installed
	exec $(RUN_ENV)/bin/kernelsvm serve $(ARGS)

test: TIER := -m "not slow"
test-slow: TIER := -m slow
test test-slow test-all: $(TEST_ENV)/installed
	$(TEST_ENV)/bin/python -m pytest $(IN_PARALLEL) $(TIER) $(ARGS)

# Other systems' clients, which tests/protocols calls if they are there. Their pins clash with ours.
third-party-clients: $(CLIENTS_ENV)/installed

lint: $(TEST_ENV)/installed
	$(TEST_ENV)/bin/ruff check .
	$(TEST_ENV)/bin/ruff format --check .
	$(TEST_ENV)/bin/mypy
	$(TEST_ENV)/bin/lint-imports

# Reads KERNELSVM_DATA_DIR, needs wrk and an idle machine, and takes about 100 minutes.
BENCHMARKS ?= solvers a9a shapes serving jobs memory scale tuning strings search collection reading quality learned trust
bench: $(BENCH_ENV)/installed
	for name in $(BENCHMARKS); do $(BENCH_ENV)/bin/python -m benchmarks.$$name || exit; done

openapi: $(TEST_ENV)/installed
	$(TEST_ENV)/bin/python -m kernelsvm.api.openapi.spec > $(TEST_ENV)/openapi.yaml
	mv $(TEST_ENV)/openapi.yaml openapi.yaml

# Records the document's example replies from a real server.
examples: $(TEST_ENV)/installed
	$(TEST_ENV)/bin/python -m tests.shipping.replay
	$(MAKE) openapi

# Installs from a wheel and from a git URL, each in a new environment, and uses the result.
check-install:
	$(PYTHON) .ci/check_install.py wheel git

# Runs the Dockerfile's steps and command without a Docker engine. Needs root, and takes a few minutes.
rehearse-image:
	$(PYTHON) .ci/rehearse_image.py

# Pins the newest releases that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear .venv-pins
	.venv-pins/bin/python -m pip install --quiet --editable ".[test,bench]"
	.venv-pins/bin/python -m pip freeze --exclude-editable > constraints.txt
	rm -r .venv-pins

$(TEST_ENV)/installed: EXTRAS := [test]
$(BENCH_ENV)/installed: EXTRAS := [test,bench]
$(RUN_ENV)/installed $(TEST_ENV)/installed $(BENCH_ENV)/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python $(INSTALL) --constraint constraints.txt --editable ".$(EXTRAS)"
	touch $@

$(CLIENTS_ENV)/installed: tests/protocols/clients/requirements.txt
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/python $(INSTALL) --no-deps --requirement $<
	touch $@
