#include "capture/server_facts.h"

#include <stdlib.h>

#include "design/settings.h"

static const char ITSELF[] =
    "current_database(), EXISTS (SELECT FROM pg_roles WHERE rolname = current_user AND rolsuper OR "
    "rolname = 'pg_read_all_stats' AND pg_has_role(oid, 'USAGE')), pg_is_in_recovery(), (SELECT "
    "coalesce(min(extract(epoch FROM (to_jsonb(r) ->> 'write_lag')::interval)) / 2, 0) FROM "
    "pg_stat_replication r WHERE sync_state IN ('sync', 'quorum'))";

/* What is set for the importer's own role is not the application's. A later row wins. */
static const char SETTINGS[] =
    "name, value FROM (SELECT name, CASE WHEN source IN ('user', 'database user', 'client') THEN "
    "boot_val ELSE reset_val END AS value, 0 AS rank FROM pg_settings WHERE name !~ "
    "'conninfo|command|passphrase|[.]' UNION ALL SELECT split_part(s, '=', 1), substr(s, strpos(s, "
    "'=') + 1), 2 * (setrole <> 0)::int + (setdatabase <> 0)::int + 1 FROM pg_db_role_setting, "
    "unnest(setconfig) s WHERE setrole IN (0, %lu) AND setdatabase IN (0, (SELECT oid FROM "
    "pg_database WHERE datname = current_database()))) s ORDER BY rank, name";

bool server_facts_read(Connection *connection, Arena *arena, const char *role, ServerFacts *facts,
                       Error *error) {
    Rows itself;
    Rows settings;
    if (!connection_select(connection, arena, ITSELF, &itself, error) ||
        !connection_select(connection, arena,
                           arena_printf(arena, SETTINGS, strtoul(role, NULL, 10)), &settings,
                           error))
        return false;
    const int version = connection->version;
    const Strings *row = itself.items;
    *facts = (ServerFacts){.database = row->items[0],
                           .release = version < 100000 ? "9.6"
                                                       : arena_printf(arena, "%d", version / 10000),
                           .sees_all = *row->items[1] == 't',
                           .is_standby = *row->items[2] == 't',
                           .standby_latency = row_number(row, 3)};
    VEC_EACH (const Strings, setting, settings)
        settings_put(arena, &facts->settings,
                     (Setting){setting->items[0], setting->items[1], {"pg_settings", 0}, NULL});
    return true;
}

/* ALTER ROLE keeps a value as it was typed, so a time may have a unit. */
double server_setting(const ServerFacts *facts, const char *name) {
    const char *text = settings_text(&facts->settings, name);
    double time = 0;
    if (!is_plain_number(text) && quantity_parse(text, DIMENSION_TIME, &time))
        return time / MILLISECOND;
    return *text != '\0' ? strtod(text, NULL) : -1;
}

bool server_configuration(Arena *arena, const ServerFacts *facts, Configuration *configuration,
                          Error *error) {
    VEC_EACH (const Setting, setting, facts->settings) {
        Setting given = *setting;
        if (facts->standby_latency > 0 && text_equal(given.key, "synchronous_standby_names")) {
            given.key = "standby_latency";
            given.text = arena_printf(arena, "%.0fus", 1e6 * facts->standby_latency);
        }
        if (!configuration_add(arena, configuration, &SERVER_PARAMS, given, error))
            return false;
    }
    return true;
}
