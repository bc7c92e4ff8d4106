#include "scenario/capture.h"

#include "server/load.h"

static const Param NUMBERS[] = {
    PARAM(Capture, rate, PARAM_REAL, 0, 1e10, NULL, NULL),
    PARAM(Capture, clients, PARAM_COUNT, 0, MAX_CONNECTIONS, NULL, NULL),
    PARAM(Capture, samples, PARAM_COUNT, 0, 1e9, NULL, NULL)};

static bool read_number(const Yaml *node, const Param *param, double *value, Error *error) {
    return node == NULL || (yaml_expect(node, YAML_SCALAR, error) &&
                            param_parse(param, node->text, node->origin, value, error));
}

static bool read_waits(Arena *arena, const Yaml *waits, Capture *capture, Error *error) {
    if (!yaml_expect(waits, YAML_MAP, error))
        return false;
    VEC_EACH (const Yaml, entry, waits->children) {
        const Param percent = {.name = entry->key, .type = PARAM_REAL, .max = 100};
        double value = 0;
        if (!read_number(entry, &percent, &value, error))
            return false;
        VEC_PUSH(arena, capture->waits, (Evidence){EVIDENCE_WAIT, entry->key, value / 100});
    }
    return true;
}

bool capture_read(Arena *arena, const Yaml *map, Capture *capture, Error *error) {
    static const char *const KEYS[] = {"transactions", "rate", "clients", "samples", "waits", NULL};
    static const char *const KNOWLEDGE[] = {"known", "unknown", NULL};
    static const Param TRANSACTIONS = {
        .name = "transactions", .type = PARAM_CHOICE, .choices = KNOWLEDGE};
    if (map == NULL)
        return true;
    double unknown = 0;
    if (!yaml_expect_keys(map, KEYS, error) ||
        !read_number(yaml_get(map, TRANSACTIONS.name), &TRANSACTIONS, &unknown, error))
        return false;
    capture->lacks_transactions = unknown != 0;
    for (const Param *param = NUMBERS; param < NUMBERS + COUNT_OF(NUMBERS); param++) {
        double value = 0;
        if (!read_number(yaml_get(map, param->name), param, &value, error))
            return false;
        param_put(param, capture, value);
    }
    const Yaml *waits = yaml_get(map, "waits");
    return waits == NULL || read_waits(arena, waits, capture, error);
}
