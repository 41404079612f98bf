# The front door. Each target installs what it needs inside the checkout, then runs CMake or npm.
# docs/building.md tells the rest.

in_env := scripts/in-environment
python := .env/python/bin
PREFIX ?= $(HOME)/.local
jobs := $(shell nproc)

.PHONY: help play build dev docs web install package test test-unit test-sanitize test-e2e test-python lint format bench clean check-tools python-tools
.NOTPARALLEL:
.DEFAULT_GOAL := build

help:
	@sed -n 's/^\([a-z0-9-]*\):.*## /make \1\t/p' Makefile | expand -t 20

play: build ## start the game; ARGS="--ui terminal" passes options
	@build/bin/wickdelve $(ARGS)

build: ## build build/bin/wickdelve
	@scripts/install-environment native environment.yml
	@scripts/install-icons
	@test -f build/build.ninja || $(in_env) cmake --preset release --log-level=WARNING || scripts/explain-missing
	@$(in_env) cmake --build build --target wickdelve -j $(jobs)

dev: check-tools ## build file by file, unoptimised; LAYER=rules also runs that layer's tests, and ONLY="*fire*" some
	@test -f build/dev/build.ninja || $(in_env) cmake --preset dev --log-level=WARNING
	@$(in_env) cmake --build build/dev --target $(if $(LAYER),test_$(LAYER),wickdelve wickdelve_reference) -j $(jobs)
	$(if $(LAYER),build/dev/bin/test_$(LAYER) $(if $(ONLY),"$(ONLY)"))

docs: build ## rewrite schemas/ and the generated pages of docs/
	@$(in_env) cmake --build build --target wickdelve_reference -j $(jobs)
	build/bin/wickdelve_reference docs

web: node_modules/.package-lock.json ## build the site in build/web
	@scripts/install-environment native environment.yml environments/binaryen.yml
	$(in_env) node web/build.mjs

install: build web ## install the game under PREFIX, by default ~/.local
	$(in_env) cmake --install build --component game --strip --prefix "$(PREFIX)"

package: build web ## put an archive, a .deb and a zip of the site in build/dist
	rm -rf build/dist
	umask 022 && $(in_env) cpack --config build/CPackConfig.cmake -B build/dist
	rm -rf build/dist/_CPack_Packages

test: test-unit test-sanitize test-e2e test-python ## run every test

test-unit: check-tools ## run the unit tests and the grid library's install tests
	$(in_env) cmake --preset release --log-level=WARNING -DWICKDELVE_TESTS=ON
	$(in_env) cmake --build build -j $(jobs)
	$(in_env) ctest --test-dir build -j $(jobs) --output-on-failure --no-tests=error

test-sanitize: check-tools ## run the unit tests under ASan and UBSan
	$(in_env) cmake --preset sanitize --log-level=WARNING
	$(in_env) cmake --build build/sanitize --target unit_tests -j $(jobs)
	$(in_env) ctest --test-dir build/sanitize -L unit -j $(jobs) --output-on-failure --no-tests=error

test-e2e: check-tools package ## drive the real window, terminal, page, commands and packages
	$(in_env) cmake --preset release --log-level=WARNING -DWICKDELVE_TESTS=ON
	$(in_env) cmake --build build --target winning_keys wickdelve_reference -j $(jobs)
	$(in_env) node --test --test-concurrency=$(jobs) --test-reporter=spec tests/e2e/*.test.mjs

test-python: python-tools build ## test the Gymnasium package
	$(python)/pytest -q python

lint: check-tools python-tools node_modules/.package-lock.json ## check layers, formatting, TypeScript, JavaScript, Python and C++
	$(in_env) node scripts/check-layers.mjs src
	$(in_env) scripts/format --dry-run --Werror
	$(in_env) npm run --silent lint
	$(python)/ruff check python bench
	$(python)/ruff format --check python bench
	$(python)/mypy --strict python/wickdelve bench/agents.py
	scripts/tidy

format: check-tools python-tools ## format the C++ and the Python
	$(in_env) scripts/format -i
	$(python)/ruff format python bench

bench: check-tools python-tools build ## build and run the benchmarks
	$(in_env) cmake --preset release --log-level=WARNING -DWICKDELVE_BENCH=ON
	$(in_env) cmake --build build --target bench_grid bench_game bench_forecast bench_load bench_scale bench_history -j $(jobs)
	build/bin/bench_grid
	build/bin/bench_game
	build/bin/bench_forecast
	build/bin/bench_load
	build/bin/bench_scale
	build/bin/bench_history
	$(python)/python bench/agents.py
	$(in_env) node bench/front_ends.mjs

FUZZ_SECONDS ?= 600
.PHONY: fuzz
fuzz: check-tools ## fuzz each reader for FUZZ_SECONDS of CPU time; READERS="run link" picks some
	$(in_env) cmake --preset fuzz --log-level=WARNING
	$(in_env) cmake --build build/fuzz --target fuzzer -j $(jobs)
	$(in_env) scripts/fuzz $(FUZZ_SECONDS) $(READERS)

clean: ## remove build/, and keep the environments
	rm -rf build

check-tools:
	@scripts/install-environment native environment.yml environments/check.yml
	@scripts/install-test-tools
	@scripts/install-icons

python-tools:
	@scripts/install-environment python environments/python.yml

# Emscripten brings Node.js, for machines that have none.
node_modules/.package-lock.json: package-lock.json | web-tools
	$(in_env) npm ci --no-audit --no-fund

.PHONY: web-tools
web-tools:
	@scripts/install-environment web environments/web.yml
