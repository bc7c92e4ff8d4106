#include "explain/breakdown.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "run/profile.h"

static const TimePart STAGES[STAGE_COUNT] = {
    [STAGE_SCHEDULE_LAG] = {"behind pgbench's schedule", "queue", 0},
    [STAGE_SCRIPT_SLEEP] = {"\\sleep in the script", "wait", 0},
    [STAGE_PGBENCH_QUEUE] = {"reply waiting for pgbench to run", "queue", 0},
    [STAGE_PGBENCH_CPU] = {"pgbench", "CPU", 0},
    [STAGE_BACKEND_QUEUE] = {"query waiting for its backend to run", "queue", 0},
    [STAGE_SOCKET_CPU] = {"socket and protocol", "CPU", 0},
    [STAGE_PREEMPTED] = {"backend preempted", "queue", 0},
    [STAGE_POSTMASTER] = {"login waiting for the postmaster's fork", "queue", 0},
    [STAGE_POOLER] = {"PgBouncer's thread, and the queue for it", "queue", 0},
    [STAGE_POOL_QUEUE] = {"waiting for one of PgBouncer's connections", "queue", 0},
};

typedef struct Summer {
    Arena *arena;
    const Config *config;
    const Program *program;
    double transactions;
    Breakdown sum;
} Summer;

static double each_in_microseconds(const Summer *summer, double picoseconds) {
    return picoseconds / MICROSECOND / summer->transactions;
}

static void add_part(Summer *summer, const char *name, const char *kind, double picoseconds) {
    const double time = each_in_microseconds(summer, picoseconds);
    if (time <= 0)
        return;
    summer->sum.total_microseconds += time;
    VEC_EACH (TimePart, part, summer->sum.parts) {
        if (text_equal(part->name, name) && text_equal(part->kind, kind)) {
            part->microseconds += time;
            return;
        }
    }
    VEC_PUSH(summer->arena, summer->sum.parts, (TimePart){name, kind, time});
}

static LockUse *lock_use(const Summer *summer, uint32_t field) {
    VEC_EACH (LockUse, lock, summer->sum.locks)
        if (lock->field == field)
            return lock;
    return NULL;
}

static void add_cpu(Summer *summer, const char *routine, double share) {
    VEC_EACH (CpuShare, known, summer->sum.cpu) {
        if (text_equal(known->routine, routine)) {
            known->share += share;
            return;
        }
    }
    if (share > 0)
        VEC_PUSH(summer->arena, summer->sum.cpu, (CpuShare){routine, share});
}

static void add_cpu_shares(Summer *summer, const Counters *counters) {
    const Program *program = summer->program;
    const double busy = fmax(counters->cpu_busy, 1);
    double rest = busy - counters->stages[STAGE_PGBENCH_CPU] - counters->stages[STAGE_SOCKET_CPU];
    for (size_t i = 0; i < program->steps.count; i++) {
        if (counters->steps[i].cpu == 0)
            continue;
        add_cpu(summer, program->symbols.items[program->steps.items[i].symbol].routine,
                (double)counters->steps[i].cpu / busy);
        rest -= (double)counters->steps[i].cpu;
    }
    add_cpu(summer, STAGES[STAGE_PGBENCH_CPU].name, counters->stages[STAGE_PGBENCH_CPU] / busy);
    add_cpu(summer, STAGES[STAGE_SOCKET_CPU].name, counters->stages[STAGE_SOCKET_CPU] / busy);
    const double pooler =
        summer->config->pool.pooler_location == CLIENT_LOCAL ? counters->pooler_cpu : 0;
    add_cpu(summer, "PgBouncer", pooler / busy);
    add_cpu(summer, "postmaster", counters->postmaster_cpu / busy);
    rest -= pooler + counters->postmaster_cpu;
    add_cpu(summer, "context switches and wake-ups", rest / busy);
}

static void add_counts(Summer *summer, const Counters *counters) {
    const Program *program = summer->program;
    const double *amounts = counters->amounts;
    for (size_t id = 0; id < program->counters.count; id++)
        if (amounts[id] != 0)
            VEC_PUSH(summer->arena, summer->sum.counts,
                     (Count){program->counters.items[id], amounts[id] / summer->transactions});
}

/* The label is "ROUTINE(FIELD)". */
static bool is_given_field(const char *label, const char *field) {
    const char *bracket = strchr(label, '(');
    return bracket != NULL && text_starts(bracket + 1, field) && bracket[1 + strlen(field)] == ')';
}

static bool takes_lock(const Step *step) {
    return step->op == OP_ACQUIRED || step->op == OP_REQUEST_LOCK || step->op == OP_TRY_LOCK;
}

static bool is_a_delay(const Program *program, const Step *step) {
    const char *event = step_wait_event(program, step);
    return text_equal(event, WAIT_FOR_STANDBY) || text_equal(event, WAIT_FOR_READ) ||
           text_equal(event, WAIT_IN_PG_SLEEP);
}

static void add_to_lock(Summer *summer, const Step *step, const StepCounts *counts) {
    const char *label = summer->program->symbols.items[step->symbol].label;
    VEC_EACH (LockUse, lock, summer->sum.locks)
        if (is_given_field(label, lock->name))
            lock->cost_microseconds += each_in_microseconds(summer, (double)counts->cpu);
    LockUse *lock = step_names_field(step) ? lock_use(summer, step->subject) : NULL;
    if (lock == NULL)
        return;
    const double runs = (double)counts->runs / summer->transactions;
    lock->acquisitions += takes_lock(step) ? runs : 0;
    lock->blocks += (double)counts->waits / summer->transactions;
    lock->spins += step->op == OP_SPIN_ON ? runs : 0;
    lock->retries += (double)counts->failures / summer->transactions;
    lock->hold_microseconds += each_in_microseconds(summer, counts->held);
    lock->cost_microseconds +=
        each_in_microseconds(summer, counts->waited - counts->waited_for_rows);
}

static LineUse *line_use(Summer *summer, const Field *field) {
    const Struct *parent = &summer->program->structs.items[field->parent];
    const uint32_t number = field->offset / (uint32_t)summer->config->machine.line_size;
    LineUse *line = NULL;
    VEC_EACH (LineUse, known, summer->sum.lines)
        if (known->parent == field->parent && known->line == number)
            line = known;
    if (line == NULL) {
        const char *name =
            arena_printf(summer->arena, "%s%s", parent->name, parent->count == 1 ? "" : "[]");
        if (parent->size > summer->config->machine.line_size)
            name = arena_printf(summer->arena, "%s line %u", name, number);
        VEC_PUSH(summer->arena, summer->sum.lines,
                 (LineUse){.name = name, .parent = field->parent, .line = number});
        line = VEC_LAST(summer->sum.lines);
    }
    strings_intern(summer->arena, &line->fields, field->name);
    return line;
}

static void add_to_line(Summer *summer, const Step *step, FieldId field, const StepCounts *counts) {
    LineUse *line = line_use(summer, &summer->program->fields.items[field]);
    strings_intern(summer->arena, step_writes(step) ? &line->writers : &line->readers,
                   summer->program->symbols.items[step->symbol].routine);
    line->misses += (double)counts->misses / summer->transactions;
    line->stall_microseconds += each_in_microseconds(summer, (double)counts->stall);
    line->direct_misses += !step_scans(step) ? (double)counts->misses : 0;
    line->false_misses += (double)counts->false_misses;
}

/* A scan's misses are counted as one sum, and go to the first field that changes. */
static void add_scan(Summer *summer, const Step *step, const StepCounts *counts) {
    static const StepCounts NOTHING = {0};
    VEC_EACH (const FieldId, id, summer->program->scans.items[step->subject].reads) {
        if (summer->program->fields.items[*id].constant)
            continue;
        add_to_line(summer, step, *id, counts);
        counts = &NOTHING;
    }
}

static void add_step(Summer *summer, const Step *step, const StepCounts *counts) {
    add_part(summer, summer->program->symbols.items[step->symbol].label, "CPU",
             (double)counts->cpu);
    if (counts->waited > 0)
        add_part(summer, step_wait_event(summer->program, step), "wait",
                 counts->waited - counts->waited_for_rows);
    add_to_lock(summer, step, counts);
    if (step_scans(step))
        add_scan(summer, step, counts);
    else if (step_writes(step) || step_reads(step))
        add_to_line(summer, step, (FieldId)step->subject, counts);
}

/*
 * A remote pgbench has no queue, so all that its replies wait is their way back. The way there is
 * as long, and was counted with the first queue that a message meets.
 */
static void add_stages(Summer *summer, const Counters *counters) {
    const Config *config = summer->config;
    const Load *load = &config->load;
    double stages[STAGE_COUNT];
    memcpy(stages, counters->stages, sizeof stages);
    if (load->client_location == CLIENT_REMOTE) {
        const double way = stages[STAGE_PGBENCH_QUEUE];
        double *first = &stages[config->pool.pool_size > 0 ? STAGE_POOLER : STAGE_BACKEND_QUEUE];
        const double of_queries = fmin(way, *first);
        const double of_logins = fmin(way - of_queries, stages[STAGE_POSTMASTER]);
        const bool has_second_hop =
            config->pool.pool_size > 0 && config->pool.pooler_location == CLIENT_REMOTE;
        const double network = way + of_queries + of_logins + (has_second_hop ? 2 * way : 0);
        stages[STAGE_PGBENCH_QUEUE] = 0;
        *first -= of_queries;
        stages[STAGE_POSTMASTER] -= of_logins;
        add_part(summer, "the network", "wait", network);
        summer->sum.network_microseconds = each_in_microseconds(summer, network);
    }
    for (size_t stage = 0; stage < STAGE_COUNT; stage++)
        add_part(summer, STAGES[stage].name, STAGES[stage].kind, stages[stage]);
}

static double add_resource(Summer *summer, const char *name, double use) {
    VEC_PUSH(summer->arena, summer->sum.resources, (Resource){name, fmin(use, 1)});
    return VEC_LAST(summer->sum.resources)->use;
}

static void add_resources(Summer *summer, const Counters *counters) {
    const double elapsed = (double)counters->elapsed;
    Breakdown *sum = &summer->sum;
    sum->cpu_use = add_resource(summer, "CPUs",
                                counters->cpu_busy / elapsed / spec_cpus(&summer->config->machine));
    sum->pgbench_use = add_resource(summer, "pgbench's threads",
                                    counters->stages[STAGE_PGBENCH_CPU] / elapsed /
                                        fmax(counters->pgbench_threads, 1));
    sum->link_use =
        add_resource(summer, "the busiest link between sockets", counters->busiest_link / elapsed);
    sum->disk_use = add_resource(summer, "disk", counters->disk_busy / elapsed);
    if (counters->poolers > 0)
        sum->pooler_use = add_resource(summer, "PgBouncer's thread",
                                       counters->pooler_cpu / elapsed / counters->poolers);
    if (config_forks(summer->config))
        sum->postmaster_use =
            add_resource(summer, "the postmaster", counters->postmaster_cpu / elapsed);
}

static int descending(double a, double b) {
    return (a < b) - (a > b);
}

static int compare_parts(const void *a, const void *b) {
    return descending(((const TimePart *)a)->microseconds, ((const TimePart *)b)->microseconds);
}

static int compare_cpu(const void *a, const void *b) {
    return descending(((const CpuShare *)a)->share, ((const CpuShare *)b)->share);
}

static int compare_counts(const void *a, const void *b) {
    return strcmp(((const Count *)a)->name, ((const Count *)b)->name);
}

static int compare_locks(const void *a, const void *b) {
    return descending(((const LockUse *)a)->cost_microseconds,
                      ((const LockUse *)b)->cost_microseconds);
}

static int compare_lines(const void *a, const void *b) {
    return descending(((const LineUse *)a)->stall_microseconds,
                      ((const LineUse *)b)->stall_microseconds);
}

#define SORT(vec, compare)                                                                         \
    ((vec).count > 1 ? qsort((vec).items, (vec).count, sizeof *(vec).items, (compare)) : (void)0)

Breakdown breakdown_of(Arena *arena, const Config *config, const Counters *counters) {
    const Program *program = config->program;
    Summer summer = {
        arena, config, program, fmax((double)counters->transactions, 1), {.total_microseconds = 0}};
    /* A background process's time is no part of a transaction's. */
    for (size_t i = 0; i < program->backend_steps; i++) {
        const Step *step = &program->steps.items[i];
        if ((takes_lock(step) || (step->op == OP_NAP && !is_a_delay(program, step)) ||
             step->op == OP_SPIN_ON) &&
            counters->steps[i].runs > 0 && lock_use(&summer, step->subject) == NULL)
            VEC_PUSH(arena, summer.sum.locks,
                     (LockUse){.name = program->fields.items[step->subject].name,
                               .field = (FieldId)step->subject});
    }
    for (size_t i = 0; i < program->backend_steps; i++)
        if (counters->steps[i].runs > 0 || counters->steps[i].cpu > 0 ||
            counters->steps[i].waited > 0)
            add_step(&summer, &program->steps.items[i], &counters->steps[i]);
    add_stages(&summer, counters);
    VEC_EACH (const RowWait, wait, counters->row_waits)
        add_part(&summer,
                 arena_printf(arena, "%s on %s", wait->wait_event,
                              config->catalog->tables.items[wait->table]),
                 "wait", wait->time);
    add_cpu_shares(&summer, counters);
    add_counts(&summer, counters);
    add_resources(&summer, counters);

    Breakdown *sum = &summer.sum;
    VEC_EACH (LockUse, lock, sum->locks)
        lock->hold_microseconds =
            lock->hold_microseconds > 0 ? lock->hold_microseconds / lock->acquisitions : NAN;
    SORT(sum->parts, compare_parts);
    SORT(sum->cpu, compare_cpu);
    SORT(sum->counts, compare_counts);
    SORT(sum->locks, compare_locks);
    SORT(sum->lines, compare_lines);
    return *sum;
}

void breakdown_add_result(Arena *arena, const Config *config, const Result *result,
                          Breakdown *breakdown) {
    const Load *load = &config->load;
    breakdown->failed =
        result->slices.count > 0 ? fmax(result->slices.items[0].gauges[GAUGE_FAILED], 0) / 100 : 0;
    const double rest = 1000 * result->latency_ms - breakdown->total_microseconds;
    if (!config_forks(config) || config->settings.max_connections == 0 ||
        config->settings.max_connections >= config_backends(config) + load->idle || !(rest > 0))
        return;
    breakdown->refused_microseconds = rest;
    breakdown->total_microseconds += rest;
    VEC_PUSH(arena, breakdown->parts,
             (TimePart){"refused at max_connections, until the next try", "queue", rest});
    SORT(breakdown->parts, compare_parts);
}

const Resource *breakdown_busiest(const Breakdown *breakdown) {
    const Resource *busiest = breakdown->resources.items;
    VEC_EACH (const Resource, resource, breakdown->resources)
        busiest = resource->use > busiest->use ? resource : busiest;
    return busiest;
}

double breakdown_part(const Breakdown *breakdown, const char *name) {
    double sum = 0;
    VEC_EACH (const TimePart, part, breakdown->parts)
        sum += text_equal(part->name, name) ? part->microseconds : 0;
    return sum;
}

double breakdown_stage(const Breakdown *breakdown, Stage stage) {
    return breakdown_part(breakdown, STAGES[stage].name);
}
