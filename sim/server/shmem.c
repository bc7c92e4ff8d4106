#include "server/shmem.h"

#include <assert.h>
#include <math.h>

#include "machine/speed.h"

/* No two structs share a line, whatever its size. */
enum { STRUCT_ALIGNMENT = 256 };

static uint32_t element_count(const Server *server, const Struct *layout) {
    return layout->count == PER_BACKEND ? server->worker_slots : layout->count;
}

static size_t cell_count(const Server *server, const SharedField *field) {
    return (size_t)field->count *
           (field->private_copies ? server->backend_count + server->program->processes.count : 1);
}

/* A lock is freed with its side fields, and with whatever shares its word. */
static bool is_freed(const Server *server, const Field *field) {
    const Program *program = server->program;
    for (uint32_t id = 0; id < program->fields.count; id++)
        if (program->fields.items[id].host == field->host &&
            config_frees(server->config, WHAT_IF_LOCK, id))
            return true;
    return false;
}

/* Returns the end of the struct. One that has no fields takes no room. */
static uint64_t place_struct(Server *server, size_t id, uint64_t address) {
    const Program *program = server->program;
    const Struct *layout = &program->structs.items[id];
    const uint64_t stride = struct_stride(layout, server->machine.spec.line_size);
    uint64_t end = address;
    for (size_t i = 0; i < program->fields.count; i++) {
        const Field *field = &program->fields.items[i];
        if (field->parent != id)
            continue;
        const bool private_copies = is_freed(server, field) && layout->count != PER_BACKEND;
        server->fields[i] = (SharedField){
            .address = address + field->offset,
            .stride = stride,
            .count = element_count(server, layout),
            .lowest = UNKNOWN_ELEMENT,
            .rotation = field->is_upper_half ? 32 : 0,
            .is_observed = field->marks_running || field->orders_commits || field->is_minimized,
            .private_copies = private_copies,
            .free_of_charge =
                private_copies || config_frees(server->config, WHAT_IF_LINES, (uint32_t)id)};
        end = address + stride * server->fields[i].count;
    }
    return end;
}

static void fill_fields(Server *server) {
    const Program *program = server->program;
    uint32_t next_cell = 1;
    for (size_t id = 0; id < program->fields.count; id++) {
        const Field *field = &program->fields.items[id];
        SharedField *shared = &server->fields[id];
        const size_t cells = cell_count(server, shared);
        shared->values = NEW_ARRAY(server->arena, int64_t, cells);
        for (size_t cell = 0; field->initial != 0 && cell < cells; cell++)
            shared->values[cell] = field->initial;
        shared->nonzero = field->initial != 0 ? shared->count : 0;
        shared->locks = field->is_lock ? NEW_ARRAY(server->arena, LockState, cells) : NULL;
        shared->index_mask =
            (shared->count & (shared->count - 1)) == 0 ? shared->count - 1 : UINT64_MAX;
        shared->first_cell = next_cell;
        next_cell += shared->count;
        server->commits.has_counter |= field->orders_commits;
    }
}

static void join_words(Server *server) {
    VEC_EACH (const Field, field, server->program->fields) {
        if (!field->is_upper_half)
            continue;
        SharedField *upper = &server->fields[field - server->program->fields.items];
        const SharedField *lower = &server->fields[field->host];
        for (size_t cell = 0; cell < cell_count(server, upper); cell++)
            lower->values[cell] =
                (lower->values[cell] & UINT32_MAX) | shmem_view(upper, field->initial & UINT32_MAX);
        upper->values = lower->values;
        upper->first_cell = lower->first_cell;
    }
}

static void watch_scanned_lines(Server *server) {
    VEC_EACH (const Scan, scan, server->program->scans)
        VEC_EACH (const FieldId, id, scan->reads)
            for (uint32_t index = 0; index < server->connections; index++)
                memory_watch(shmem_line(server, &server->fields[*id], index));
    memory_seal(&server->memory, server->arena);
}

/* The window holds so many entries, and they lie on more lines the more the array is padded. */
static double reach_of(const Server *server, const Scan *scan) {
    const MachineSpec *spec = &server->machine.spec;
    double lines_per_entry = 0;
    VEC_EACH (const FieldId, id, scan->reads)
        lines_per_entry = fmax(
            lines_per_entry, fmin((double)server->fields[*id].stride / (double)spec->line_size, 1));
    return scan_reach(spec, server->config->costs.times[scan->entry_cost], lines_per_entry);
}

static SharedScan build_scan(Server *server, const Scan *scan) {
    LineSet lines = line_set_new(&server->memory, server->arena);
    VEC_EACH (const FieldId, id, scan->reads)
        for (uint32_t index = 0; index < server->connections; index++)
            line_set_add(&lines, shmem_line(server, &server->fields[*id], index));
    assert(server->connections > 0);
    lines.reach = reach_of(server, scan);
    /* Other scans are rare, and their lines may well stay private. */
    if (scan->builds_snapshot)
        line_set_warm(&server->memory, &lines);
    return (SharedScan){.lines = lines};
}

void shmem_set_connections(Server *server, uint32_t open) {
    server->open_connections = open;
    for (size_t id = 0; id < server->program->scans.count; id++) {
        SharedScan *scan = &server->scans[id];
        const Time each = server->costs[server->program->scans.items[id].entry_cost];
        scan->fixed_time = earlier(each, HOUR / server->connections) * open;
        scan->streaming_time = streaming_time(
            &server->machine.spec, (uint64_t)scan->lines.count * open / server->connections);
    }
}

static void choose_homes(Server *server, uint32_t id, LineId first, LineId end) {
    const Struct *layout = &server->program->structs.items[id];
    const MachineSpec *spec = &server->machine.spec;
    if (layout->home == HOME_INTERLEAVED) {
        /* By the struct's number, so that its homes do not move when another struct grows. */
        memory_interleave(&server->memory, first, end, id);
        return;
    }
    for (LineId line = first; line < end; line++) {
        const uint64_t element =
            (line - first) * spec->line_size / struct_stride(layout, spec->line_size);
        memory_line(&server->memory, line)->home =
            (uint8_t)((layout->home == HOME_BY_INDEX ? element : (uint64_t)layout->home) %
                      spec->sockets);
    }
}

bool shmem_init(Server *server) {
    const Program *program = server->program;
    server->line_shift = (uint32_t)__builtin_ctzll(server->machine.spec.line_size);
    server->fields = NEW_ARRAY(server->arena, SharedField, program->fields.count);
    uint64_t *starts = NEW_ARRAY(server->arena, uint64_t, program->structs.count + 1);
    for (size_t id = 0; id < program->structs.count; id++)
        starts[id + 1] = (place_struct(server, id, starts[id]) + STRUCT_ALIGNMENT - 1) /
                         STRUCT_ALIGNMENT * STRUCT_ALIGNMENT;
    const uint64_t lines = starts[program->structs.count] >> server->line_shift;
    if (lines > MAX_SHARED_LINES)
        return STOP(server, NOWHERE, "use smaller structs, or fewer connections",
                    "the design's shared memory has more than %d lines", MAX_SHARED_LINES);
    memory_init(&server->memory, server->arena, &server->machine, (uint32_t)lines);
    for (uint32_t id = 0; id < program->structs.count; id++)
        choose_homes(server, id, (LineId)(starts[id] >> server->line_shift),
                     (LineId)(starts[id + 1] >> server->line_shift));
    fill_fields(server);
    join_words(server);
    watch_scanned_lines(server);
    server->scans = NEW_ARRAY(server->arena, SharedScan, program->scans.count);
    for (size_t id = 0; id < program->scans.count; id++)
        server->scans[id] = build_scan(server, &program->scans.items[id]);
    shmem_set_connections(server, server->connections);
    return true;
}

void shmem_on_write(SharedField *field, uint32_t index, int64_t old, int64_t new) {
    field->nonzero += (uint32_t)((new != 0) - (old != 0));
    if (field->lowest == index)
        field->lowest = UNKNOWN_ELEMENT;
    else if (field->lowest != UNKNOWN_ELEMENT && new != 0 && new < field->values[field->lowest])
        field->lowest = index;
}

static uint32_t find_lowest(const SharedField *field, uint32_t count, uint32_t except) {
    uint32_t lowest = UNKNOWN_ELEMENT;
    int64_t least = INT64_MAX;
    for (uint32_t index = 0; index < count; index++) {
        if (field->values[index] != 0 && field->values[index] < least && index != except) {
            least = field->values[index];
            lowest = index;
        }
    }
    return lowest;
}

int64_t shmem_lowest(const Server *server, SharedField *field, const Worker *asker) {
    if (field->nonzero == 0)
        return 0;
    const uint32_t count =
        field->count < server->backend_count ? field->count : server->backend_count;
    if (field->lowest == UNKNOWN_ELEMENT)
        field->lowest = find_lowest(field, count, UNKNOWN_ELEMENT);
    const uint32_t lowest =
        field->lowest == asker->number ? find_lowest(field, count, asker->number) : field->lowest;
    return lowest != UNKNOWN_ELEMENT ? field->values[lowest] : 0;
}

void shmem_note_own(Server *server, SharedField *field) {
    if (!field->is_own && field->count == server->worker_slots)
        VEC_PUSH(server->arena, server->own_fields, field);
    field->is_own = true;
}

void shmem_prefetch_own(const Worker *worker) {
    const Server *server = worker->server;
    VEC_EACH (const SharedField *const, own, server->own_fields) {
        const SharedField *field = *own;
        __builtin_prefetch(shmem_line(server, field, worker->number));
        __builtin_prefetch(&field->values[worker->number]);
        if (field->locks != NULL)
            __builtin_prefetch(&field->locks[worker->number]);
    }
    __builtin_prefetch(worker->tallies.items);
    __builtin_prefetch(worker->waiter.held.items);
}
