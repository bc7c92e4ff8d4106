VERSION := 0.2.0
PREFIX ?= /usr/local
BUILD ?= build

# Link-time optimisation, if a trial program links with it. The trial waits until the flag is first
# needed, since `make deps` may have yet to install the compiler.
LTO_TRIAL = out=$$(mktemp); echo 'int main(void) { return 0; }' | \
	$(CC) -Werror -flto=auto -x c -o "$$out" - 2> /dev/null && echo -flto=auto; rm -f "$$out"
LTO = $(eval LTO := $(shell $(LTO_TRIAL)))$(LTO)
CFLAGS ?= -O3 -g1 $(LTO)
WARNINGS := -Wall -Wextra -Wconversion
LIBPQ_HEADERS ?= -isystem /usr/include/postgresql
# No fused multiply-add, so that a seed gives the same run on every processor.
LANGUAGE := -std=c17 -D_DEFAULT_SOURCE -Isim $(LIBPQ_HEADERS) -ffp-contract=off -pthread
LDLIBS := -lpq -lpg_query -lgsl -lgslcblas -lsqlite3 -lyaml -lcsv -lhwloc -lm
LINK = $(call step,link,$@) $(CC) $(LANGUAGE) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)
SANITIZERS := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all

# $(call step,VERB,SUBJECT) before a command prints a short line in its place. V=1 shows the command.
ifeq ($(V),1)
step =
else ifneq ($(findstring s,$(firstword -$(MAKEFLAGS))),)
step = @
else
step = @printf '  %-8s %s\n' '$(1)' '$(2)';
endif

SOURCES := $(sort $(wildcard sim/*/*.c))
LIBRARY := $(patsubst %.c,$(BUILD)/%.o,$(filter-out sim/cli/%,$(SOURCES))) $(BUILD)/built_ins.o $(BUILD)/version.o
COMMANDS := $(patsubst %.c,$(BUILD)/%.o,$(filter sim/cli/%,$(SOURCES)))
TESTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/unit/*.c tests/cli/*.c tests/support/*.c))
BUILT_IN_FOLDERS := $(shell find models scenarios plots -type d)
BUILT_INS := $(sort $(shell find models scenarios -type f ! -name '*.md') $(wildcard plots/*.gp plots/*.css) $(wildcard sim/*/*.sql))
MODEL_SOURCES := $(sort $(wildcard $(foreach layer,base formats engine machine design workload server clients run,sim/$(layer)/*.[ch])))

.PHONY: all deps demo test test-all test-programs test-sanitized-programs lint docs docs-check sweep bench validate live live-connections live-rows live-server fuzz install uninstall dist clean
.DELETE_ON_ERROR:
ifneq ($(filter deps,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

all: $(BUILD)/pgcontend

$(BUILD)/pgcontend: $(COMMANDS) $(LIBRARY)
	$(LINK)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(call step,compile,$<) $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/%.o: $(BUILD)/%.c
	$(call step,compile,$<) $(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

$(BUILD)/built_ins.c: tools/embed.sh $(BUILT_INS) $(BUILT_IN_FOLDERS)
	@mkdir -p $(@D)
	$(call step,embed,models scenarios plots) sh tools/embed.sh $(BUILT_INS) > $@

$(BUILD)/version.c: $(MODEL_SOURCES) Makefile
	@mkdir -p $(@D)
	@echo 'const char PROGRAM_VERSION[] = "$(VERSION)";' > $@
	@echo "const char MODEL_VERSION[] = \"$$(cat $(MODEL_SOURCES) | cksum | cut -d' ' -f1)\";" >> $@

deps:
	$(call step,check,packages) sh tools/deps.sh $(MAKECMDGOALS)

# It draws all of Rowley's curves, and prints the answer at one point without its notes.
demo: all
	$(call step,run,pgcontend run 2020-rowley --set ensemble=0) $(BUILD)/pgcontend run 2020-rowley --set ensemble=0 > $(BUILD)/demo.txt
	$(call step,run,pgcontend compare 2020-rowley --set clients=1000) $(BUILD)/pgcontend compare 2020-rowley --set clients=1000 --no-plot > $(BUILD)/demo.txt
	@awk -v RS= 'NR <= 3 { print "\n" $$0 }' $(BUILD)/demo.txt
	@printf '\nThe simulated curves, with his measurements, are in pgcontend-plots/2020-rowley.png.\n'

# The tests spend their time in the library, and compile much sooner this way.
$(TESTS): override CFLAGS += -O0
$(BUILD)/tests/suite: $(TESTS) $(LIBRARY)
	$(LINK) -lcriterion

test-programs: all $(BUILD)/tests/suite
test-sanitized-programs:
	@$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZERS)' test-programs

test test-all:
	@$(MAKE) -s -j$$(nproc) test-programs test-sanitized-programs
	@bash tests/run.sh $(BUILD) $(if $(filter test-all,$@),all)

C_FILES = $(sort $(wildcard sim/*/*.[ch] tests/*/*.[ch]))

lint:
	$(call step,check,layers) sh tools/layers.sh
	$(call step,check,format) clang-format --dry-run --Werror $(C_FILES) tests/bench/*.cc
	$(call step,check,types) echo $(SOURCES) | xargs -n 20 -P $$(nproc) $(CC) $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only
	$(call step,check,clang-tidy) echo $(filter %.c,$(C_FILES)) | xargs -n 6 -P $$(nproc) sh -c 'clang-tidy --quiet "$$@" -- $(LANGUAGE)' -

docs: all
	$(call step,rewrite,README.md docs) PATH="$(abspath $(BUILD)):$$PATH" bash tools/pages.sh write

# This runs every example and compares its output exactly. `make test` checks only the claims of the quick ones.
docs-check: all
	$(call step,check,README.md docs) PATH="$(abspath $(BUILD)):$$PATH" bash tools/pages.sh check

# A miss is written down before it fails the target. Finished runs are kept, so it goes on where it stopped.
sweep: all
	PATH="$(abspath $(BUILD)):$$PATH" bash tests/sweep/run.sh $(BUILD)/sweep.db > $(BUILD)/sweep.md; status=$$?; \
		cat $(BUILD)/sweep.md && test -s $(BUILD)/sweep.md && sh tools/splice.sh tests/README.md sweep < $(BUILD)/sweep.md && exit $$status

$(BUILD)/tests/hold: $(BUILD)/tests/bench/hold.o $(BUILD)/tests/bench/draws.o $(LIBRARY)
	$(LINK)

# ns-3's pkg-config file is broken in Debian 12.
$(BUILD)/tests/hold-ns3: tests/bench/hold_ns3.cc $(BUILD)/tests/bench/draws.o $(LIBRARY)
	$(call step,link,$@) $(CXX) -std=c++17 $(CFLAGS) -pthread -o $@ $^ $(LDLIBS) -lns3-core

bench: all $(BUILD)/tests/hold $(BUILD)/tests/hold-ns3
	bash tests/bench/run.sh $(BUILD) > $(BUILD)/bench.md
	@cat $(BUILD)/bench.md && sh tools/splice.sh tests/bench/README.md bench < $(BUILD)/bench.md

# Every run is kept there, so an interrupted `make validate` goes on where it stopped.
validate: all
	bash tools/refit.sh $(BUILD)/pgcontend $(BUILD)/validate
	$(MAKE) all
	bash tools/rescore.sh $(BUILD) $(BUILD)/validate

$(BUILD)/tests/paired: $(BUILD)/tests/live/paired.o
	$(LINK)

# A miss is written down before it fails the target, or the manual would show only good runs.
live-connections: all
	bash tests/live/connections.sh $(BUILD) > $(BUILD)/live-connections.md
	@cat $(BUILD)/live-connections.md && sh tools/splice.sh docs/validation.md live-connections < $(BUILD)/live-connections.md
	@! grep -q missed $(BUILD)/live-connections.md

live-rows: all
	bash tests/live/rows.sh $(BUILD) > $(BUILD)/live-rows.md
	@cat $(BUILD)/live-rows.md && sh tools/splice.sh docs/validation.md live-rows < $(BUILD)/live-rows.md
	@! grep -q missed $(BUILD)/live-rows.md

live-server: all
	bash tests/live/server.sh $(BUILD) > $(BUILD)/live-server.md
	@cat $(BUILD)/live-server.md && sh tools/splice.sh docs/validation.md live-server < $(BUILD)/live-server.md
	@! grep -q missed $(BUILD)/live-server.md

live: all $(BUILD)/tests/paired
	bash tests/live/idle_cost.sh $(BUILD) $(OLD_BIN) $(NEW_BIN) > $(BUILD)/live.md
	@cat $(BUILD)/live.md && sh tools/splice.sh docs/validation.md live < $(BUILD)/live.md
	$(MAKE) -k -j1 live-rows live-connections live-server

FUZZ_SECONDS ?= 120
FUZZ_TARGETS ?= design script schema import table scenario
FUZZ_SEEDS_design := models/designs/patches models/designs/examples
FUZZ_SEEDS_script := models/workloads models/design-check
FUZZ_SEEDS_schema := tests/samples/rows
FUZZ_SEEDS_import := tests/samples/pgbench tests/samples/machines tests/samples/server
FUZZ_SEEDS_table := tests/samples/tables scenarios/published
FUZZ_SEEDS_scenario := scenarios models/machines

$(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o $(BUILD)/tests/fuzz/input.o $(LIBRARY)
	$(LINK) -fsanitize=fuzzer

.PRECIOUS: $(BUILD)/fuzz-% $(BUILD)/%.o
run-fuzz-%: $(BUILD)/fuzz-%
	@mkdir -p $<.corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=3000 -verbosity=0 -print_final_stats=1 \
		-artifact_prefix=$<. $<.corpus $(FUZZ_SEEDS_$*)

fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link -DFUZZING' \
		$(addprefix run-fuzz-,$(FUZZ_TARGETS))

install: all
	install -D $(BUILD)/pgcontend "$(DESTDIR)$(PREFIX)/bin/pgcontend"
	install -D -m 644 docs/pgcontend.1 "$(DESTDIR)$(PREFIX)/share/man/man1/pgcontend.1"
	install -D -m 644 tools/completion.bash "$(DESTDIR)$(PREFIX)/share/bash-completion/completions/pgcontend"
	install -D -m 644 -t "$(DESTDIR)$(PREFIX)/share/doc/pgcontend" docs/*.md CHANGELOG.md LICENSE

uninstall:
	cd "$(DESTDIR)$(PREFIX)" && rm -rf bin/pgcontend share/man/man1/pgcontend.1 \
		share/bash-completion/completions/pgcontend share/doc/pgcontend

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/pgcontend-$(VERSION).tar.gz --owner=0 --group=0 --transform 's,^,pgcontend-$(VERSION)/,' \
		README.md CHANGELOG.md LICENSE Makefile .clang-format .clang-tidy docs models plots scenarios sim tests tools

clean:
	rm -rf $(BUILD)

-include $(wildcard $(BUILD)/sim/*/*.d $(BUILD)/tests/*/*.d)
