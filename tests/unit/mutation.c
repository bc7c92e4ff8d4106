/* Each lock, atomic and wait of the newest base is removed in turn, to see what the check notices.
 */
#include "../support/support.h"
#include "design/mutant.h"
#include "engine/random.h"
#include "predict/unchecked.h"

typedef struct Subject {
    const Design *base;
    const Strings *costs;
    SyncSites sites;
} Subject;

static Subject newest_base(void) {
    const Plan plan = plan_of(SMALL_MACHINE "designs: pg19\n");
    Subject subject = {.base = plan.points.items[0].design,
                       .costs = &plan.scenario->params.costs.names};
    const SyncSites all = sites_of(test_arena(), &subject.base->draft);
    VEC_EACH (const SyncSite, site, all)
        if (site->is_reached && site->kind <= SITE_WAIT)
            VEC_PUSH(test_arena(), subject.sites, *site);
    return subject;
}

static bool is_seen_to_be_removed(const Subject *subject, const SyncSite *site) {
    Arena arena = {0};
    Error error;
    const Design *mutant = base_without(&arena, subject->base, site, subject->costs, &error);
    cr_assert_not_null(mutant, "%s", error.message);
    const SyncSites removed = sites_removed(&arena, &subject->base->draft, &mutant->draft);
    bool is_seen = false;
    VEC_EACH (const SyncSite, other, removed)
        is_seen |= site_is_at(other, site->node->origin);
    arena_free(&arena);
    return is_seen;
}

/* A survivor must be among the lines that `compare` tries, and would then name. */
static bool is_caught(const Subject *subject, const SyncSite *site, FILE *log) {
    const char *words = site_in_words(test_arena(), site);
    Error finding;
    Error error;
    cr_assert(check_without(test_arena(), subject->base, site, subject->costs, &finding, &error),
              "%s: %s", words, error.message);
    const bool caught = finding.kind != ERROR_NONE;
    cr_expect(caught || is_seen_to_be_removed(subject, site), "%s goes unnoticed", words);
    if (log != NULL)
        fprintf(log, "%s, line %u: %s\n", words, site->node->origin.line,
                caught ? finding.message : "SURVIVES");
    return caught;
}

Test(slow_mutation, a_handful_are_caught_or_named) {
    enum { HANDFUL = 4 };
    const Subject subject = newest_base();
    Random random = random_stream(1, 0);
    size_t caught = 0;
    for (size_t i = 0; i < HANDFUL; i++)
        caught += is_caught(&subject,
                            &subject.sites.items[random_below(&random, subject.sites.count)], NULL);
    cr_expect_geq(caught, 2);
}

Test(long_mutation, four_in_five_are_caught_and_the_rest_named) {
    static const char *const KINDS[] = {"locks", "spinlocks", "atomics", "waits"};
    const Subject subject = newest_base();
    size_t caught_of_all = 0;
    for (SiteKind kind = SITE_LOCK; kind <= SITE_WAIT; kind++) {
        size_t all = 0;
        size_t caught = 0;
        VEC_EACH (const SyncSite, site, subject.sites) {
            if (site->kind != kind)
                continue;
            all++;
            caught += is_caught(&subject, site, stderr);
        }
        fprintf(stderr, "%s: %zu of %zu caught\n", KINDS[kind], caught, all);
        caught_of_all += caught;
    }
    cr_expect_gt(subject.sites.count, 80);
    cr_expect_geq(5 * caught_of_all, 4 * subject.sites.count);
}
