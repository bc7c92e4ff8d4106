#include "capture/connection.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "capture/log_sessions.h"

enum { OLDEST_VERSION = 90600 };

/* Each setting is local, so that none stays on a pooler's connection. */
static const char PREAMBLE[] =
    "BEGIN ISOLATION LEVEL READ COMMITTED READ ONLY; SET LOCAL statement_timeout = '10s'; "
    "SET LOCAL lock_timeout = '1s'; SET LOCAL search_path = pg_catalog, pg_temp; "
    "SET LOCAL standard_conforming_strings = on";

static const char CONNINFO_HINT[] =
    "write it as for psql: 'host=db1 dbname=shop user=monitor', or a URI in which any @ or / of "
    "the password is %40 or %2F; a password is safest in ~/.pgpass";

/* In a malformed string, libpq takes a piece of the password for something that it would quote. */
static bool is_well_formed(const char *conninfo) {
    if (strchr(conninfo, '=') == NULL && strstr(conninfo, "://") == NULL)
        return strpbrk(conninfo, "@:") == NULL;
    PQconninfoOption *options = PQconninfoParse(conninfo, NULL);
    bool ok = options != NULL;
    for (const PQconninfoOption *option = options; ok && option->keyword != NULL; option++) {
        const char *value = option->val != NULL ? option->val : "";
        if (text_equal(option->keyword, "port"))
            ok = value[strspn(value, "0123456789, ")] == '\0';
        else if (word_among(option->keyword, "host dbname"))
            ok = *value == '\0' || strchr(value + 1, '@') == NULL;
        ok &= text_equal(option->keyword, "password") || strstr(value, "password=") == NULL;
    }
    PQconninfoFree(options);
    return ok;
}

static void ignore_notice(void *context, const char *message) {
    (void)context;
    (void)message;
}

bool connection_open(const char *conninfo, Connection *connection, Error *error) {
    *connection = (Connection){0};
    if (!is_well_formed(conninfo))
        return BAD_INPUT(error, NOWHERE, CONNINFO_HINT, "cannot read the connection string");
    const char *const keys[] = {"connect_timeout", "tcp_user_timeout", "fallback_application_name",
                                "client_encoding", "dbname",           NULL};
    const char *const values[] = {"10", "20000", "pgcontend", "UTF8", conninfo, NULL};
    connection->libpq = PQconnectdbParams(keys, values, 1);
    if (PQstatus(connection->libpq) != CONNECTION_OK) {
        const char *message = PQerrorMessage(connection->libpq);
        return FAILED(error, NOWHERE, CONNINFO_HINT, "cannot connect: %.*s",
                      (int)strcspn(message, "\n"), message);
    }
    PQsetNoticeProcessor(connection->libpq, ignore_notice, NULL);
    connection->version = PQserverVersion(connection->libpq);
    return connection->version >= OLDEST_VERSION ||
           FAILED(error, NOWHERE, "describe an older server in a scenario",
                  "wait events can be read only from PostgreSQL 9.6 on");
}

void connection_close(Connection *connection) {
    PQfinish(connection->libpq);
    connection->libpq = NULL;
}

static void copy_rows(Arena *arena, const PGresult *result, Rows *rows) {
    for (int row = 0; row < PQntuples(result); row++) {
        Strings cells = {0};
        for (int column = 0; column < PQnfields(result); column++)
            VEC_PUSH(arena, cells, arena_printf(arena, "%s", PQgetvalue(result, row, column)));
        VEC_PUSH(arena, *rows, cells);
    }
}

bool connection_select(Connection *connection, Arena *arena, const char *query, Rows *rows,
                       Error *error) {
    PGconn *libpq = connection->libpq;
    *rows = (Rows){0};
    connection->queries++;
    bool ok = PQsendQuery(libpq, arena_printf(arena, "%s; SELECT %s %s; COMMIT", PREAMBLE, OWN_MARK,
                                              query)) ||
              FAILED(error, NOWHERE, NULL, "the connection to the server was lost");
    for (PGresult *result = NULL; (result = PQgetResult(libpq)) != NULL; PQclear(result)) {
        const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
        if (PQresultStatus(result) == PGRES_TUPLES_OK)
            copy_rows(arena, result, rows);
        else if (PQresultStatus(result) != PGRES_COMMAND_OK && ok)
            ok = FAILED(error, NOWHERE, "connect as a member of pg_monitor, and try again",
                        "the server said: %s", message != NULL ? message : "nothing; it is gone");
    }
    if (PQtransactionStatus(libpq) == PQTRANS_INERROR)
        PQclear(PQexec(libpq, "ROLLBACK " OWN_MARK));
    return ok;
}

double row_number(const Strings *row, size_t column) {
    return *row->items[column] != '\0' ? strtod(row->items[column], NULL) : NAN;
}

const char *connection_quoted(const Connection *connection, Arena *arena, const char *text) {
    char *quoted = PQescapeLiteral(connection->libpq, text, strlen(text));
    const char *copy = arena_printf(arena, "%s", quoted != NULL ? quoted : "NULL");
    PQfreemem(quoted);
    return copy;
}

/* The first line that begins with `label`. */
static bool read_process_file(long pid, const char *name, const char *label, char *line, int size) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/%s", pid, name);
    FILE *file = fopen(path, "r");
    if (file == NULL)
        return false;
    bool found = false;
    while (!found && fgets(line, size, file) != NULL)
        found = text_starts(line, label);
    fclose(file);
    return found;
}

/* In a container the server's numbers for its processes are not this host's. */
static bool is_postgres(long pid) {
    char name[32];
    return read_process_file(pid, "comm", "", name, sizeof name) &&
           (text_starts(name, "postgres") || text_starts(name, "postmaster"));
}

bool connection_is_local(const Connection *connection) {
    const char *host = PQhost(connection->libpq);
    const char *address = PQhostaddr(connection->libpq);
    return *host == '/' || *host == '@' ||
           ((text_starts(address, "127.") || text_equal(address, "::1")) &&
            is_postgres(PQbackendPID(connection->libpq)));
}

unsigned backend_cpus(const Connection *connection) {
    static const char LABEL[] = "Cpus_allowed:";
    const long pid = PQbackendPID(connection->libpq);
    char line[4096];
    unsigned count = 0;
    if (is_postgres(pid) && read_process_file(pid, "status", LABEL, line, sizeof line))
        for (char *at = line + strlen(LABEL) - 1; *at == ':' || *at == ',';)
            count += (unsigned)__builtin_popcountl(strtoul(at + 1, &at, 16));
    return count;
}

bool backend_cpu_times(long pid, double *running, double *queued) {
    char line[128];
    if (!is_postgres(pid) || !read_process_file(pid, "schedstat", "", line, sizeof line))
        return false;
    char *rest = NULL;
    *running = strtod(line, &rest) / 1e9;
    *queued = strtod(rest, NULL) / 1e9;
    return true;
}
