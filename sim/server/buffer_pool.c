#include "server/buffer_pool.h"

#include <math.h>

#include "server/relations.h"

/*
 * The approximation takes keys to be spread evenly. To notice the pages that a skewed or constant
 * key makes hot, the latest pages are also remembered one by one, in a small share of the pool.
 */
enum { MAX_REMEMBERED = 4096, POOL_PER_REMEMBERED = 32, BISECTIONS = 100 };

/* The heap pages, the leaves or the inner pages of one table. */
typedef struct PageClass {
    double pages;
    double visits; /* in proportion to the other classes' */
    double miss_chance;
} PageClass;

typedef struct RememberedPage {
    int64_t tag;
    bool was_revisited; /* so it gets a second chance */
} RememberedPage;

struct BufferPool {
    PageClass *classes;
    size_t class_count;
    RememberedPage *remembered;
    uint64_t remembered_count;
};

static void add_visits(PageClass *class, double pages, double visits) {
    if (visits > 0)
        *class = (PageClass){fmax(class->pages, pages), class->visits + visits, 0};
}

static void add_statement(const Server *server, const Statement *statement, double weight) {
    for (size_t use = 0; use < statement->uses.count; use++) {
        const AccessPlan *plan = &server->plans[statement->id][use];
        const int64_t *facts = plan->facts;
        PageClass *classes = &server->buffer_pool->classes[(size_t)plan->table * PAGE_KINDS];
        /* A variable in a table's name usually gives each client a table of its own. */
        const double tables =
            statement->uses.items[use].name_parts.count > 0 ? server->backend_count : 1;
        const double leaves = (double)plan->leaf_pages * tables;
        const double scans = facts[FACT_INSERTS] != 0 || plan->use->action == ROW_UNTOUCHED ? 0
                             : facts[FACT_IS_PRUNED] != 0
                                 ? weight
                                 : weight * fmax((double)facts[FACT_PARTITIONS], 1);
        const double indexes_changed = facts[FACT_INSERTS] != 0 || facts[FACT_CHANGES_INDEX] != 0
                                           ? (double)(facts[FACT_INDEXES] - facts[FACT_ASCENDS])
                                           : 0;
        const double descents = scans * (double)facts[FACT_USES_INDEX] +
                                weight * plan->rows_found * fmax(indexes_changed, 0);
        const double all_leaves = leaves * fmax(indexes_changed, 1);
        add_visits(&classes[PAGE_HEAP], (double)plan->heap_pages * tables,
                   scans * (double)facts[FACT_PAGES_READ]);
        add_visits(&classes[PAGE_LEAF], all_leaves, descents);
        add_visits(&classes[PAGE_INNER], ceil(all_leaves / KEYS_PER_INNER_PAGE),
                   descents * (double)(facts[FACT_LEVELS] - 2));
    }
    VEC_EACH (const Statement, nested, statement->nested)
        add_statement(server, nested, weight * nested->repeats);
}

static void add_group(const Server *server, const ClientGroup *group) {
    double total = 0;
    VEC_EACH (const WeightedScript, part, group->mix)
        total += part->weight;
    VEC_EACH (const WeightedScript, part, group->mix)
        VEC_EACH (const Command, command, part->script->commands)
            if (command->kind == COMMAND_STATEMENT)
                add_statement(server, command->statement, group->clients * part->weight / total);
}

/* Sets the chances for pages that stay that long, and returns how many buffers they then take. */
static double occupy(BufferPool *pool, double stay) {
    double buffers = 0;
    for (PageClass *class = pool->classes; class < pool->classes + pool->class_count; class ++) {
        class->miss_chance = class->visits > 0 ? exp(-stay * class->visits / class->pages) : 0;
        buffers += class->pages * (1 - class->miss_chance);
    }
    return buffers;
}

void buffer_pool_init(Server *server) {
    const Config *config = server->config;
    const uint64_t buffers = config->settings.shared_buffers / PAGE_BYTES;
    if (buffers == 0)
        return;
    BufferPool *pool = server->buffer_pool = NEW(server->arena, BufferPool);
    pool->class_count = config->catalog->tables.count * PAGE_KINDS;
    pool->classes = NEW_ARRAY(server->arena, PageClass, pool->class_count);
    pool->remembered_count =
        (uint64_t)earlier((int64_t)(buffers / POOL_PER_REMEMBERED + 1), MAX_REMEMBERED);
    pool->remembered = NEW_ARRAY(server->arena, RememberedPage, pool->remembered_count);
    VEC_EACH (const ClientGroup, group, config->groups)
        add_group(server, group);
    if (occupy(pool, INFINITY) <= (double)buffers) {
        server->buffer_pool = NULL;
        return;
    }
    double too_short = 1e-12;
    double too_long = 1e24;
    for (int i = 0; i < BISECTIONS; i++) {
        const double stay = sqrt(too_short * too_long);
        *(occupy(pool, stay) < (double)buffers ? &too_short : &too_long) = stay;
    }
}

bool buffer_pool_misses(Server *server, int64_t tag) {
    const BufferPool *pool = server->buffer_pool;
    const uint64_t class = (uint64_t)tag >> PAGE_HASH_BITS;
    if (pool == NULL || class >= pool->class_count)
        return false;
    RememberedPage *slot = &pool->remembered[(uint64_t)tag % pool->remembered_count];
    if (slot->tag == tag) {
        slot->was_revisited = true;
        return false;
    }
    *slot = (RememberedPage){slot->was_revisited ? slot->tag : tag, false};
    return random_unit(&server->machine.random) < pool->classes[class].miss_chance;
}
