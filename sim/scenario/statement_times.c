#include "scenario/statement_times.h"

bool statement_time_put(const Workload *workload, const char *key, Time time, Config *config) {
    VEC_EACH (const Statement *const, statement, workload->statements)
        if ((*statement)->time_key != NULL && same_word((*statement)->time_key, key))
            return config_set_statement_time(config, *statement, time);
    return true;
}

static bool check_key(Arena *arena, const Catalog *catalog, const Setting *setting, Error *error) {
    VEC_EACH (const Statement *const, statement, catalog->statements)
        if ((*statement)->time_key != NULL && same_word((*statement)->time_key, setting->key))
            return true;
    Strings known = {0};
    VEC_EACH (const Statement *const, statement, catalog->statements)
        if ((*statement)->time_key != NULL)
            VEC_PUSH(arena, known, (*statement)->time_key);
    return UNKNOWN(error, setting->origin, "statement", setting->key, known);
}

bool statement_times_apply(Arena *arena, Catalog *catalog, const Workload *workload,
                           const Settings *given, Config *config, Error *error) {
    VEC_EACH (const Setting, setting, *given) {
        double time = 0;
        if (!key_is_statement_time(setting->key))
            continue;
        if (!check_key(arena, catalog, setting, error) ||
            !param_parse(&STATEMENT_TIME, setting->text, setting->origin, &time, error))
            return false;
        if (!statement_time_put(workload, setting->key, (Time)time, config))
            return BAD_INPUT(error, setting->origin,
                             "give the others in notes: -- pgcontend: cpu 50us",
                             "more than %d statements' times are set", MAX_STATEMENT_TIMES);
    }
    return true;
}

void statement_priors_add(Arena *arena, const Workload *workload, Priors *priors) {
    VEC_EACH (const Statement *const, statement, workload->untimed)
        VEC_PUSH(arena, *priors,
                 (Prior){.key = (*statement)->time_key,
                         .param = &STATEMENT_TIME,
                         .value = (double)UNPRICED_TIME,
                         .low = (double)UNPRICED_TIME_LOW,
                         .high = (double)UNPRICED_TIME_HIGH,
                         .scope = SCOPE_EXPERIMENT});
}

/* The letters keep a digest from being compared as a number. */
static Setting condition_of(Arena *arena, const Statement *statement) {
    return (Setting){.key = statement->time_key,
                     .text =
                         arena_printf(arena, "sql-%s", digest_hex(arena, statement->text_digest))};
}

void statement_conditions_add(Arena *arena, const Workload *workload, Settings *conditions) {
    VEC_EACH (const Statement *const, statement, workload->untimed)
        VEC_PUSH(arena, *conditions, condition_of(arena, *statement));
}

/* The calibration's constant of that key is the time of one of the workload's statements. */
static bool is_of_workload(Arena *arena, const Calibration *calibration, const Workload *workload,
                           const char *key) {
    VEC_EACH (const Statement *const, statement, workload->untimed) {
        if (same_word((*statement)->time_key, key)) {
            Setting condition = condition_of(arena, *statement);
            return domain_exceeded(arena, calibration, &(Settings){&condition, 1, 1}).count == 0;
        }
    }
    return false;
}

const Ensemble *statement_times_ensemble(Arena *arena, const Calibration *calibration,
                                         const Workload *workload, size_t draws) {
    const Ensemble *fitted = &calibration->ensemble;
    Ensemble *ensemble = NEW(arena, Ensemble);
    VEC(size_t) kept = {0};
    VEC_EACH (const char *const, key, fitted->keys) {
        if (!key_is_statement_time(*key) || is_of_workload(arena, calibration, workload, *key)) {
            VEC_PUSH(arena, kept, (size_t)(key - fitted->keys.items));
            VEC_PUSH(arena, ensemble->keys, *key);
        }
    }
    Priors all = {0};
    Priors unfitted = {0};
    statement_priors_add(arena, workload, &all);
    VEC_EACH (const Prior, prior, all)
        if (strings_intern(arena, &ensemble->keys, prior->key) >= kept.count)
            VEC_PUSH(arena, unfitted, *prior);
    draws = draws < fitted->members.count ? draws : fitted->members.count - 1;
    const Belief unknown = belief_extended(arena, &(Belief){0}, &unfitted);
    const Ensemble drawn = ensemble_from_belief(arena, &unknown, draws);
    for (size_t member = 0; member <= draws; member++) {
        double *values = NEW_ARRAY(arena, double, ensemble->keys.count);
        for (size_t i = 0; i < ensemble->keys.count; i++)
            values[i] = i < kept.count ? fitted->members.items[member][kept.items[i]]
                                       : drawn.members.items[member][i - kept.count];
        VEC_PUSH(arena, ensemble->members, values);
    }
    return ensemble;
}
