#include "predict/runner.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/parallel.h"
#include "run/simulate.h"

/* A commit syncs the disk, so results are gathered for this long. No more is lost to a kill. */
static const double STORE_EVERY_SECONDS = 0.2;

static void add_groups(Arena *arena, const Config *config, Settings *all) {
    VEC_EACH (const ClientGroup, group, config->groups) {
        Text text = text_new(arena);
        text_add(&text, "%u clients, think_time %s, rate %.12g, scripts", group->clients,
                 quantity_format(arena, (double)group->think_time, DIMENSION_TIME), group->rate);
        VEC_EACH (const WeightedScript, part, group->mix)
            text_add(&text, " %s@%.12g", file_digest(arena, part->script->source), part->weight);
        text_add(&text, "%s", group->reconnects ? ", reconnects" : "");
        text_add(&text, "%s", group->server == SERVER_STANDBY ? ", on the standby" : "");
        if (group->from > 0 || group->until > 0)
            text_add(&text, ", from %.12gs, jitter %.12gs, until %.12gs",
                     time_in(group->from, SECOND), time_in(group->jitter, SECOND),
                     time_in(group->until, SECOND));
        settings_put_text(arena, all,
                          arena_printf(arena, "group.%d", (int)(group - config->groups.items) + 1),
                          text.bytes);
    }
    for (size_t i = BUILT_IN_VARIABLES; i < config->catalog->initial_values.count; i++)
        settings_put_text(
            arena, all, arena_printf(arena, "variable.%s", config->catalog->variables.items[i]),
            arena_printf(arena, "%.17g", value_real(config->catalog->initial_values.items[i])));
}

static const char *configuration_json(Arena *arena, const ConfigParams *params, const Job *job) {
    const Point *point = job->point;
    const Config config = *job->config;
    Settings all = {0};
    settings_put_text(arena, &all, "design", point->stack);
    settings_put_text(arena, &all, "machine", point->machine->name);
    settings_put_text(arena, &all, "workload", point->workload->name);
    settings_put_text(arena, &all, "member", arena_printf(arena, "%u", job->member));
    for (const Param *param = params->table.items;
         param < params->table.items + params->table.count; param++)
        VEC_PUSH(arena, all,
                 (Setting){.key = param->name,
                           .text = param_format(arena, param, param_get(param, &config))});
    if (config.control.patience > 0)
        settings_put_text(arena, &all, "patience",
                          arena_printf(arena, "%" PRIu64, config.control.patience));
    if (config.control.is_brief)
        settings_put_text(arena, &all, "brief", "on");
    settings_put_text(arena, &all, "release_factor",
                      arena_printf(arena, "%.12g", config.factors.release_factor));
    VEC_EACH (const Constant, constant, point->design->draft.constants)
        VEC_EACH (const Setting, setting, point->given)
            if (constant->key != NULL && same_word(constant->key, setting->key))
                settings_put_text(arena, &all, constant->key, setting->text);
    add_groups(arena, &config, &all);
    point_add_workload_settings(arena, point, &config, &all);
    Strings digests = {0};
    VEC_EACH (const Layer, layer, point->design->layers)
        VEC_PUSH(arena, digests, file_digest(arena, layer->source));
    settings_put_text(arena, &all, "design_files",
                      text_join(arena, digests.items, digests.count, " "));
    return settings_json(arena, &all);
}

Job job_for_point(const Point *point) {
    return (Job){.point = point, .config = &point->config, .stream = point_stream(point)};
}

static Job with_key(Arena *arena, const ConfigParams *params, Job job) {
    Arena scratch = {0};
    job.key = digest_hex(arena, digest_text(digest_text(DIGEST_START, MODEL_VERSION),
                                            configuration_json(&scratch, params, &job)));
    arena_free(&scratch);
    return job;
}

static Job numbered_job(Arena *arena, const ConfigParams *params, const Point *point,
                        const Config *config, uint32_t number) {
    return with_key(arena, params,
                    (Job){.point = point,
                          .config = config,
                          .stream = stream_of_member(point_stream(point), number),
                          .member = number});
}

Job job_for_trial(Arena *arena, const ConfigParams *params, const Point *point, uint32_t trial) {
    Job job = numbered_job(arena, params, point, &point->config,
                           trial > 0 ? FIRST_REPEAT + trial - 1 : 0);
    job.parts_in = trial == 0 ? arena : NULL;
    return job;
}

Job job_for_member(Arena *arena, const ConfigParams *params, const Point *point,
                   const Ensemble *ensemble, uint32_t member) {
    Config *config = NEW(arena, Config);
    *config = point_config_with(point, params, &ensemble->keys, ensemble->members.items[member]);
    *config = config_with_effort(config, effort_of_member(config));
    Job job = numbered_job(arena, params, point, config, member);
    /* Groups and windows get intervals of their own. */
    job.parts_in = config->groups.count > 1 || config->series.duration > 0 ? arena : NULL;
    return job;
}

Job job_for_repeat(Arena *arena, const ConfigParams *params, const Point *point, Effort effort,
                   uint32_t repeat) {
    Config *config = NEW(arena, Config);
    *config = config_with_effort(&point->config, effort);
    return numbered_job(arena, params, point, config, FIRST_REPEAT + MAX_TRIALS + repeat);
}

Job job_for_fit(Arena *arena, const ConfigParams *params, const Point *point, const Config *config,
                uint32_t number) {
    return with_key(arena, params,
                    (Job){.point = point,
                          .config = config,
                          .stream = stream_of_fit(point_stream(point), number),
                          .member = FIRST_FIT_RUN + number});
}

static bool point_failed(const Point *point, Error *error) {
    const size_t used = strlen(error->message);
    snprintf(error->message + used, sizeof error->message - used, " (%.200s, %u clients)",
             point->design->name, config_clients(&point->config));
    return false;
}

static bool is_estimate(const Job *job) {
    return job->key != NULL && job->member == 0;
}

bool job_run(Job *job, Error *error) {
    Arena scratch = {0};
    Arena *arena = job->keep_in != NULL ? job->keep_in : &scratch;
    job->counters = NEW(arena, Counters);
    job->failed = !simulate(job->config, job->stream, arena, &job->result, job->counters, error);
    if (!job->failed && job->inspect != NULL)
        job->inspect(job);
    if (job->keep_in == NULL) {
        job->counters = NULL;
        if (job->failed || job->parts_in == NULL) {
            job->result.slices = (Slices){0};
            job->result.places = (PlaceTimes){0};
        }
        result_keep(&job->parcel, &job->result);
    }
    arena_free(&scratch);
    return !job->failed || job->may_fail || point_failed(job->point, error);
}

typedef struct Batch {
    Runner *runner;
    const ConfigParams *params;
    VEC(Job *) due;
    Arena unstored_arena;
    VEC(Record) unstored;
    double stored_at;
} Batch;

static bool run_job(void *context, size_t index, Error *error) {
    const Batch *batch = context;
    return job_run(batch->due.items[index], error);
}

static bool store_gathered(Batch *batch, Error *error) {
    const bool ok = batch->unstored.count == 0 ||
                    database_add_results(batch->runner->database, batch->unstored.items,
                                         batch->unstored.count, error);
    arena_free(&batch->unstored_arena);
    memset(&batch->unstored, 0, sizeof batch->unstored);
    batch->stored_at = wall_seconds();
    return ok;
}

static bool gather(void *context, size_t index, Error *error) {
    Batch *batch = context;
    const Job *job = batch->due.items[index];
    const Point *point = job->point;
    if (batch->runner->database == NULL || job->key == NULL || job->failed)
        return true;
    VEC_PUSH(&batch->unstored_arena, batch->unstored,
             (Record){job->key, point->config.control.seed, point->stack, point->machine->name,
                      point->workload->name, config_clients(&point->config), job->member,
                      configuration_json(&batch->unstored_arena, batch->params, job), job->result});
    return wall_seconds() - batch->stored_at < STORE_EVERY_SECONDS || store_gathered(batch, error);
}

/* The largest first, so that no thread is left alone with one at the end. Equal keys come together.
 */
static int compare_jobs(const void *left, const void *right) {
    const Job *a = *(Job *const *)left;
    const Job *b = *(Job *const *)right;
    const uint32_t a_clients = config_clients(&a->point->config);
    const uint32_t b_clients = config_clients(&b->point->config);
    if ((a->member == 0) != (b->member == 0))
        return a->member == 0 ? -1 : 1;
    if (a_clients != b_clients)
        return a_clients > b_clients ? -1 : 1;
    const int by_key = strcmp(a->key != NULL ? a->key : "", b->key != NULL ? b->key : "");
    return by_key != 0 ? by_key : (a > b) - (a < b);
}

static bool is_repeat(Job *const *sorted, size_t index) {
    return index > 0 && sorted[index]->key != NULL && sorted[index - 1]->key != NULL &&
           text_equal(sorted[index]->key, sorted[index - 1]->key);
}

static bool is_in_share(const Job *job, Shard share) {
    return share.count <= 1 || job->key == NULL ||
           digest_text(DIGEST_START, job->key) % share.count == share.index;
}

static bool find_due(Batch *batch, Arena *arena, Job *const *sorted, size_t count, Error *error) {
    Runner *runner = batch->runner;
    Sources files = {0};
    for (size_t i = 0; i < count; i++) {
        bool found = false;
        if (is_repeat(sorted, i))
            continue;
        if (runner->database != NULL && !runner->fresh && sorted[i]->key != NULL &&
            !database_find_result(runner->database, sorted[i]->key, &found, &sorted[i]->result,
                                  error))
            return false;
        if (found && sorted[i]->parts_in != NULL &&
            !database_find_parts(runner->database, sorted[i]->parts_in, sorted[i]->key,
                                 &sorted[i]->result, error))
            return false;
        runner->reused += found;
        const bool is_left = !found && !is_in_share(sorted[i], runner->share);
        runner->left_to_others += is_left;
        if (found || is_left)
            continue;
        VEC_PUSH(arena, batch->due, sorted[i]);
        const Sources read =
            is_estimate(sorted[i]) ? point_files(arena, sorted[i]->point) : (Sources){0};
        VEC_EACH (const Source *const, file, read)
            sources_add(arena, &files, *file);
    }
    return runner->database == NULL || files.count == 0 ||
           database_add_files(runner->database, arena, &files, error);
}

bool jobs_run_each(Runner *runner, const ConfigParams *params, Job **sorted, size_t count,
                   Error *error) {
    if (count == 0)
        return true;
    Arena arena = {0};
    Batch batch = {.runner = runner, .params = params, .stored_at = wall_seconds()};
    qsort(sorted, count, sizeof(Job *), compare_jobs);
    bool ok = find_due(&batch, &arena, sorted, count, error) &&
              tasks_run(&(Tasks){batch.due.count, &batch, run_job, gather, "simulating"},
                        runner->threads, error);
    /* What finished before a failure is kept too. */
    Error later_error;
    ok = store_gathered(&batch, ok ? error : &later_error) && ok;
    VEC_EACH (Job *const, job, batch.due) {
        if ((*job)->parts_in != NULL)
            result_keep((*job)->parts_in, &(*job)->result);
        arena_free(&(*job)->parcel);
    }
    for (size_t i = 0; i < count; i++) {
        if (is_repeat(sorted, i)) {
            sorted[i]->result = sorted[i - 1]->result;
            sorted[i]->failed = sorted[i - 1]->failed;
        }
    }
    runner->simulated += batch.due.count;
    arena_free(&arena);
    return ok;
}

bool jobs_run(Runner *runner, const ConfigParams *params, Job *jobs, size_t count, Error *error) {
    Arena arena = {0};
    Job **each = NEW_ARRAY(&arena, Job *, count);
    for (size_t i = 0; i < count; i++)
        each[i] = &jobs[i];
    const bool ok = jobs_run_each(runner, params, each, count, error);
    arena_free(&arena);
    return ok;
}
