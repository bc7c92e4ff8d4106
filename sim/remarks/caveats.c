#include "remarks/caveats.h"

#include <math.h>

#include "predict/predict.h"
#include "remarks/disk_reads.h"
#include "run/version.h"
#include "scenario/inputs.h"
#include "scenario/learned.h"

/* As many as pgbench_accounts has at scale 1000, whose pages outgrow the usual max_wal_size. */
enum { ROWS_THAT_LOAD_A_DISK = 100000000 };

static void note_fate(Arena *arena, const Design *design, Strings *notes) {
    const Layer *base = design_base(design);
    bool is_patched = false;
    VEC_EACH (const Layer, layer, design->layers) {
        if (!layer->named || layer == base)
            continue;
        is_patched = true;
        strings_intern(arena, notes,
                       arena_printf(arena, "%s: %s.", layer->name,
                                    yaml_text(layer->root, "fate", "a proposal")));
    }
    if (!is_patched)
        strings_intern(arena, notes,
                       arena_printf(arena, "%s: %s; %s.", base->name,
                                    yaml_text(base->root, "title", "a base"),
                                    yaml_text(base->root, "fate", "a proposal")));
}

static void note_labels(const Plan *plan, Strings *notes) {
    Arena *arena = plan->scenario->arena;
    Strings meanings = {0};
    VEC_EACH (const Point, point, plan->points)
        if (!text_equal(point->design->name, point->stack))
            strings_intern(arena, &meanings,
                           arena_printf(arena, "%s is %s", point->design->name, point->stack));
    if (meanings.count > 0)
        VEC_PUSH(
            arena, *notes,
            arena_printf(arena, "%s.", text_join(arena, meanings.items, meanings.count, "; ")));
}

/* A search loads many designs, and keeps few. */
static bool plan_has_design(const Plan *plan, const Design *design) {
    VEC_EACH (const Point, point, plan->points)
        if (point->design == design)
            return true;
    return false;
}

static void note_guesses(const Scenario *scenario, const Design *design, Strings *notes) {
    VEC_EACH (const Constant *const, guess, design->guesses)
        strings_intern(scenario->arena, notes,
                       arena_printf(scenario->arena, "%s is a guess, from %s to %s. %s",
                                    (*guess)->key, (*guess)->range[0], (*guess)->range[1],
                                    scenario->verdict_options.ensemble > 0
                                        ? "The intervals cover that range."
                                        : "With `ensemble: 0` no interval covers that."));
}

static void note_designs(const Plan *plan, Strings *notes) {
    Arena *arena = plan->scenario->arena;
    note_labels(plan, notes);
    for (size_t i = 0; i < plan->designs; i++) {
        note_fate(arena, plan->points.items[i].design, notes);
        note_guesses(plan->scenario, plan->points.items[i].design, notes);
    }
    VEC_EACH (const LoadedDesign, loaded, plan->scenario->designs)
        if (plan_has_design(plan, loaded->design))
            VEC_EACH (const char *const, assumption, loaded->design->assumptions)
                strings_intern(arena, notes, arena_printf(arena, "%s.", *assumption));
}

static void note_bare_releases(const Plan *plan, Strings *notes) {
    for (size_t i = 1; i < plan->designs && plan->scenario->verdict_options.ensemble == 0; i++)
        if (!text_equal(design_base(plan->points.items[i].design)->name,
                        design_base(plan->points.items[0].design)->name))
            strings_intern(plan->scenario->arena, notes,
                           "Whole releases also differ in ways that are not modelled, and with "
                           "`ensemble: 0` no interval covers that.");
}

/* An earlier release's calibration knows nothing of constants that came later. */
static void note_missing_constants(Arena *arena, const Point *point, Strings *notes) {
    const Strings *known = &point->machine->calibration->ensemble.keys;
    Strings missing = {0};
    VEC_EACH (const Prior, prior, point->machine->priors)
        if (strings_find(known, prior->key) == known->count && !point_pins(point, prior->key))
            VEC_PUSH(arena, missing, prior->key);
    if (missing.count > 0)
        strings_intern(arena, notes,
                       arena_printf(arena,
                                    "The calibration was made without %s, so it may no longer "
                                    "fit its rows. `pgcontend calibrate` renews it.",
                                    text_join(arena, missing.items, missing.count, ", ")));
}

static const char *version_note(Arena *arena, const Calibration *calibration) {
    if (calibration->model != NULL && text_equal(calibration->model, MODEL_REVISION))
        return NULL;
    return arena_printf(
        arena,
        "The calibration %s, and this is version %s. Its constants may no longer fit its rows; "
        "`pgcontend calibrate` renews it.",
        calibration->model == NULL
            ? "does not say which version of the model it was fitted with"
            : arena_printf(arena, "was fitted with version %s of the model", calibration->model),
        MODEL_REVISION);
}

void caveats_of_staleness(const Scenario *scenario, const MachineModel *machine, Strings *notes) {
    Arena *arena = scenario->arena;
    if (machine->calibration == NULL)
        return;
    const char *outdated = version_note(arena, machine->calibration);
    if (outdated != NULL)
        strings_intern(arena, notes, outdated);
    const Strings changed = calibration_changed_inputs(scenario, machine);
    if (changed.count > 0)
        strings_intern(arena, notes,
                       arena_printf(arena,
                                    "The calibration is stale: %s %s changed since it was fitted. "
                                    "`pgcontend calibrate` renews it.",
                                    text_join(arena, changed.items, changed.count, " and "),
                                    changed.count > 1 ? "have" : "has"));
}

static void note_preset(Arena *arena, const MachineModel *machine, Strings *notes) {
    if (!learned_knows_family(learned_built_in(), machine->family))
        strings_intern(arena, notes,
                       arena_printf(arena,
                                    "No published table is known to be from processors like %s's, "
                                    "so its constants are those of all families together.",
                                    machine->name));
}

static const char *fit_in_words(Arena *arena, const MachineModel *machine) {
    const Calibration *calibration = machine->calibration;
    if (calibration->rows == 0)
        return arena_printf(arena, "%s: its constants were learned from other machines alone.",
                            machine->name);
    return arena_printf(arena, "%s: %zu constants fitted to %u row%s%s%s, with a misfit of %.1f%%.",
                        machine->name, calibration->fitted.count, calibration->rows,
                        calibration->rows > 1 ? "s" : "", calibration->on != NULL ? " of " : "",
                        calibration->on != NULL ? calibration->on : "", 100 * calibration->misfit);
}

/* A gain that the fit saw and still misses by this factor is no gain to act on. */
static void note_failed_gain(Arena *arena, const Calibration *calibration, Strings *notes) {
    static const double FAILED_FIT = 1.25;
    const Miss *worst = NULL;
    double most = log(FAILED_FIT);
    VEC_EACH (const Miss, miss, calibration->misses) {
        if (miss->site.baseline != NULL && fabs(log(miss->simulated / miss->observed)) > most) {
            most = fabs(log(miss->simulated / miss->observed));
            worst = miss;
        }
    }
    if (worst != NULL)
        strings_intern(
            arena, notes,
            arena_printf(arena,
                         "The fit fails on %s at %u clients, where %s gains %+.0f%% "
                         "against a measured %+.0f%%. Intervals near there allow for it.",
                         settings_text(&worst->site.load, "workload"), worst->site.clients,
                         worst->site.design, 100 * (worst->simulated - 1),
                         100 * (worst->observed - 1)));
}

static void note_calibration(const Plan *plan, const Point *point, Strings *notes) {
    Arena *arena = plan->scenario->arena;
    const MachineModel *machine = point->machine;
    const Calibration *calibration = machine->calibration;
    if (calibration == NULL ? plan->measured.count > 0
                            : fitted_to(plan, calibration).kind == FIT_OTHER_TABLE)
        strings_intern(arena, notes,
                       calibration == NULL ? "The observed table was not fitted: these are the "
                                             "preset's constants. `pgcontend calibrate` fits it."
                                           : "The observed table was not fitted as it stands: the "
                                             "calibration saw other rows.");
    if (calibration == NULL) {
        note_preset(arena, machine, notes);
        return;
    }
    strings_intern(arena, notes, fit_in_words(arena, machine));
    note_failed_gain(arena, calibration, notes);
    caveats_of_staleness(plan->scenario, machine, notes);
    note_missing_constants(arena, point, notes);
    for (size_t i = 0; i < calibration->ensemble.keys.count; i++)
        if (text_starts(calibration->ensemble.keys.items[i], RELEASE_FACTOR_PREFIX) &&
            !text_ends(calibration->ensemble.keys.items[i], ANY_RELEASE) &&
            strings_find(&calibration->fitted, calibration->ensemble.keys.items[i]) <
                calibration->fitted.count)
            strings_intern(arena, notes,
                           arena_printf(arena, "%s is fitted as %.2f.",
                                        calibration->ensemble.keys.items[i],
                                        calibration->ensemble.members.items[0][i]));
}

static void note_idle_memory(const Plan *plan, Strings *notes) {
    enum { MANY_IDLE = 1000 };
    uint32_t most = 0;
    VEC_EACH (const Point, point, plan->points)
        most = point->config.load.idle > most ? point->config.load.idle : most;
    if (most >= MANY_IDLE)
        VEC_PUSH(
            plan->scenario->arena, *notes,
            arena_printf(plan->scenario->arena,
                         "The memory of %u idle connections is not modelled. Each is a process "
                         "with its own caches and page tables, so a real server may swap or "
                         "lose its file cache first.",
                         most));
}

static bool syncs_updates(const Config *config) {
    VEC_EACH (const ClientGroup, group, config->groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            VEC_EACH (const Command, command, part->script->commands)
                if (config->settings.fsync && config->settings.max_wal_size == 0 &&
                    command->statement != NULL)
                    VEC_EACH (const TableUse, use, command->statement->uses)
                        if (use->action == ROW_UPDATE &&
                            config->tables[use->table].rows >= ROWS_THAT_LOAD_A_DISK)
                            return true;
    return false;
}

static bool skips_time(const Config *config) {
    return config->series.duration > 0;
}

static bool queues_between_sockets(const Config *config) {
    return config->machine.sockets > 1 && config->machine.link_time > 0;
}

static bool some_use(const Config *config, bool (*holds)(const TableUse *use)) {
    VEC_EACH (const ClientGroup, group, config->groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            VEC_EACH (const Statement *const, statement, part->script->statements)
                VEC_EACH (const TableUse, use, (*statement)->uses)
                    if (holds(use))
                        return true;
    return false;
}

static bool takes_any_job(const TableUse *use) {
    return use->skips_locked && use->selection != SELECT_KEY;
}

static bool has_queue(const Config *config) {
    return some_use(config, takes_any_job);
}

static bool may_find_its_row(const TableUse *use) {
    return use->on_conflict != CONFLICT_FAILS && use->selection == SELECT_KEY;
}

static bool upserts(const Config *config) {
    return some_use(config, may_find_its_row);
}

static bool some_call(const Config *config, ServerCall first, ServerCall last) {
    VEC_EACH (const ClientGroup, group, config->groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            VEC_EACH (const Statement *const, statement, part->script->statements)
                if ((*statement)->call >= first && (*statement)->call <= last)
                    return true;
    return false;
}

static bool copies(const Config *config) {
    return some_call(config, CALL_COPY, CALL_COPY);
}

static bool listens(const Config *config) {
    return some_call(config, CALL_LISTEN, CALL_LISTEN);
}

static bool emits_messages(const Config *config) {
    return some_call(config, CALL_MESSAGE, CALL_TRANSACTIONAL_MESSAGE);
}

static bool has_sync_standby(const Config *config) {
    return config->settings.standby_latency > 0;
}

/* Its words are either fixed, and said if it holds at any point, or composed by `note`. */
typedef struct Caveat {
    const char *name; /* for programs, so it never changes */
    bool (*holds)(const Config *config);
    const char *words;
    void (*note)(const Plan *plan, Strings *notes);
} Caveat;

static const Caveat CAVEATS[] = {
    {"releases_not_covered", .note = note_bare_releases},
    {"disk_reads", .note = disk_reads_note},
    {"idle_memory", .note = note_idle_memory},
    {"skipped_time", skips_time,
     .words = "Steady time is skipped and filled in from samples. Vacuum, bloat and checkpoints, "
              "which also come and go, are not modelled."},
    {"standby", config_has_standby,
     .words =
         "The standby is a machine like the primary. Replay's speed is assumed (cost.redo_record); "
         "its disk reads and its conflicts with queries are not modelled."},
    {"sync_standby", has_sync_standby,
     .words = "The synchronous standby has a disk like the primary's, and never falls behind. The "
              "network's bandwidth is not modelled."},
    {"copy", copies,
     .words = "COPY's time for a row is that of two short columns (cost.copy_row). The client's "
              "sending, TOAST and the writing of data files are not modelled."},
    {"listeners", listens,
     .words = "A connection listens only on the channel of its last LISTEN. Its client spends no "
              "time on what it is sent, and the queue never outgrows its cache."},
    {"messages", emits_messages,
     .words = "Building a logical message's text takes no time here, and WAL segments are taken to "
              "exist already."},
    {"queue", has_queue,
     .words = "SKIP LOCKED always finds a row, anywhere in its table. A queue that runs empty, and "
              "consumers that crowd the page at its head, are not modelled: one published queue "
              "lost a third of its TPS between 25 and 100 clients."},
    {"upsert", upserts,
     .words = "ON CONFLICT DO UPDATE is taken to find its row. DO NOTHING finds it if its key is "
              "within the table's `rows`, or was inserted lately."},
    {"login_cost", config_forks,
     .words =
         "A login's cost depends on the host's page faults, so login_factor has a wide range. To "
         "narrow it, calibrate with a row from pgbench -C. TLS and passwords are not modelled."},
    {"no_checkpoints", syncs_updates,
     .words =
         "Without max_wal_size there are no checkpoints. Updates all over a table this large may "
         "be bound by their full-page images: one published server was ten times slower for that."},
    {"idle_homes", config_ignores_homes,
     .words = "`home` has no effect on this machine. In the model it matters only for lines that "
              "move between sockets, on processors that ask a line's home first. The cost of "
              "reading from another socket's memory is not modelled, so a real server may still "
              "gain from placement."},
    {"socket_queue", queues_between_sockets,
     .words = "The queue between sockets (link_time) is empirical: it fits the published tables, "
              "but its cause is not known."}};

void caveats_add(const Plan *plan, Study *study) {
    Arena *arena = plan->scenario->arena;
    Strings *notes = &study->notes;
    const char *illustration = yaml_text(plan->scenario->root, "illustration", NULL);
    const char *note = yaml_text(plan->scenario->root, "note", NULL);
    if (illustration != NULL)
        VEC_PUSH(arena, *notes,
                 arena_printf(arena, "An illustration, not a prediction: %s", illustration));
    if (note != NULL)
        VEC_PUSH(arena, *notes, note);
    note_designs(plan, notes);
    for (const Caveat *caveat = CAVEATS; caveat < CAVEATS + COUNT_OF(CAVEATS); caveat++) {
        const size_t before = notes->count;
        if (caveat->note != NULL)
            caveat->note(plan, notes);
        VEC_EACH (const Point, point, plan->points)
            if (caveat->holds != NULL && caveat->holds(&point->config))
                strings_intern(arena, notes, caveat->words);
        if (notes->count > before)
            VEC_PUSH(arena, study->caveats, caveat->name);
    }
    for (size_t i = 0; i < plan->points.count; i++)
        if (i == 0 || plan->points.items[i].machine != plan->points.items[i - 1].machine)
            note_calibration(plan, &plan->points.items[i], notes);
}
