#include "predict/unchecked.h"

#include "design/mutant.h"
#include "design/rules.h"
#include "predict/design_check.h"

bool check_without(Arena *arena, const Design *design, const SyncSite *site, const Strings *costs,
                   Error *finding, Error *error) {
    Arena scratch = {0};
    const Design *mutant = base_without(&scratch, design, site, costs, error);
    const Error *incorrect = NULL;
    if (mutant != NULL && design_check(&scratch, mutant, &incorrect, finding))
        *finding = incorrect != NULL ? *incorrect : (Error){0};
    if (mutant != NULL)
        finding->subject =
            arena_printf(arena, "%s", finding->subject != NULL ? finding->subject : "");
    arena_free(&scratch);
    return mutant != NULL;
}

static const Removal *try_removal(Arena *arena, const Design *base, const SyncSite *site,
                                  const Strings *costs, Removals *tried, Error *error) {
    VEC_EACH (const Removal, removal, *tried)
        if (removal->base == base->digest && site_is_at(site, removal->line))
            return removal;
    Error finding;
    if (!check_without(arena, base, site, costs, &finding, error))
        return NULL;
    VEC_PUSH(
        arena, *tried,
        (Removal){base->digest, site->node->origin, finding.kind != ERROR_NONE, finding.subject});
    return VEC_LAST(*tried);
}

bool find_unchecked(Arena *arena, const Design *design, const Strings *costs, Removals *tried,
                    Strings *unchecked, Error *error) {
    if (!design_is_patched(design))
        return true;
    Arena scratch = {0};
    const Rules *rules = rules_read(&scratch, design, costs, error);
    const Design *base = rules != NULL ? base_without(&scratch, design, NULL, costs, error) : NULL;
    bool ok = base != NULL;
    const SyncSites removed =
        ok ? sites_removed(&scratch, &base->draft, &design->draft) : (SyncSites){0};
    for (size_t i = 0; ok && i < removed.count; i++) {
        const Removal *removal = try_removal(arena, base, &removed.items[i], costs, tried, error);
        ok = removal != NULL;
        if (ok && (!removal->is_caught ||
                   strings_find(&rules->peeked, removal->field) < rules->peeked.count))
            strings_intern(arena, unchecked, site_in_words(arena, &removed.items[i]));
    }
    for (size_t i = 0; ok && i < rules->changed.count; i++)
        VEC_PUSH(arena, *unchecked,
                 arena_printf(arena, "the base's rule for %s", rules->changed.items[i]));
    arena_free(&scratch);
    return ok;
}
