VERSION := 0.1.0
PREFIX ?= /usr/local
BUILD ?= build

CFLAGS ?= -O3 -g -flto=auto
WARNINGS := -Wall -Wextra -Wconversion
# No fused multiply-add, so that a seed gives the same run on every processor.
LANGUAGE := -std=c17 -D_DEFAULT_SOURCE -Isim -ffp-contract=off -pthread
LDLIBS := -lgsl -lgslcblas -lsqlite3 -lyaml -lcsv -lhwloc -lm
SANITIZERS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

SOURCES := $(sort $(wildcard sim/*/*.c))
LIBRARY := $(patsubst %.c,$(BUILD)/%.o,$(filter-out sim/cli/%,$(SOURCES))) $(BUILD)/built_ins.o $(BUILD)/version.o
COMMANDS := $(patsubst %.c,$(BUILD)/%.o,$(filter sim/cli/%,$(SOURCES)))
TESTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/unit/*.c tests/cli/*.c tests/support/*.c))
BUILT_IN_FOLDERS := $(shell find models scenarios plots -type d)
BUILT_INS := $(sort $(shell find models scenarios -type f ! -name '*.md') $(wildcard plots/*.gp plots/*.css) sim/store/schema.sql)
MODEL_SOURCES := $(sort $(wildcard $(foreach layer,engine machine design workload postgres,sim/$(layer)/*.[ch])))

.PHONY: all deps demo test lint bench validate live fuzz install uninstall dist clean
.DELETE_ON_ERROR:
ifneq ($(filter deps,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

all: $(BUILD)/pgcontend

$(BUILD)/pgcontend: $(COMMANDS) $(LIBRARY)
	$(CC) $(LANGUAGE) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/%.o: $(BUILD)/%.c
	$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

$(BUILD)/built_ins.c: tools/embed.sh $(BUILT_INS) $(BUILT_IN_FOLDERS)
	@mkdir -p $(@D)
	@sh tools/embed.sh $(BUILT_INS) > $@

$(BUILD)/version.c: $(MODEL_SOURCES) Makefile
	@mkdir -p $(@D)
	@echo 'const char PROGRAM_VERSION[] = "$(VERSION)";' > $@
	@echo "const char MODEL_VERSION[] = \"$$(cat $(MODEL_SOURCES) | cksum | cut -d' ' -f1)\";" >> $@

deps:
	@sh tools/deps.sh $(if $(filter test lint,$(MAKECMDGOALS)),test) $(if $(filter bench,$(MAKECMDGOALS)),bench) \
		$(if $(filter fuzz,$(MAKECMDGOALS)),fuzz)

demo: all
	$(BUILD)/pgcontend run 2020-rowley

$(BUILD)/tests/suite: $(TESTS) $(LIBRARY)
	$(CC) $(LANGUAGE) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS) -lcriterion

test:
	@$(MAKE) -s -j$$(nproc) all $(BUILD)/tests/suite
	@$(MAKE) -s -j$$(nproc) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZERS)' all $(BUILD)/sanitized/tests/suite
	@bash tests/run.sh $(BUILD)

C_FILES = $(sort $(wildcard sim/*/*.[ch] tests/*/*.[ch]))

lint:
	clang-format --dry-run --Werror $(C_FILES) tests/bench/*.cc
	$(CC) $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only $(SOURCES)
	echo $(filter %.c,$(C_FILES)) | xargs -n 6 -P $$(nproc) sh -c 'clang-tidy --quiet "$$@" -- $(LANGUAGE)' -

clean:
	rm -rf $(BUILD)

-include $(LIBRARY:.o=.d) $(COMMANDS:.o=.d) $(TESTS:.o=.d)
