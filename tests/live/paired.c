/*
 * Measures what idle connections cost. Plain pgbench repeats differ by more than that, so one
 * client, pinned to one CPU with both its backends, alternates short blocks of transactions between
 * a server that has idle connections and one that has none.
 *
 * Usage: paired PLAIN_SOCKET_DIR LOADED_SOCKET_DIR IDLE...
 * Prints "workload idle plain_us difference_us" for each workload and each count, which must rise.
 */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <gsl/gsl_statistics_double.h>
#include <libpq-fe.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BLOCK = 20, PAIRS = 1500, ACCOUNTS = 100000 };

static const char *const STATEMENTS[] = {
    "BEGIN", "UPDATE pgbench_accounts SET abalance = abalance + 1 WHERE aid = $1",
    "SELECT abalance FROM pgbench_accounts WHERE aid = $1",
    "INSERT INTO pgbench_history (tid, bid, aid, delta, mtime) VALUES (1, 1, $1, 1, "
    "CURRENT_TIMESTAMP)",
    "END"};
static const char *const NAMES[] = {"begin", "update", "select", "insert", "end"};

typedef struct Workload {
    const char *name;
    int first;
    int last;
} Workload;

static _Noreturn void fail(const PGconn *connection) {
    fprintf(stderr, "paired: %s", PQerrorMessage(connection));
    exit(EXIT_FAILURE);
}

static PGconn *connect_to(const char *folder) {
    PGconn *connection = PQsetdbLogin(folder, "5432", NULL, NULL, "postgres", "postgres", NULL);
    if (PQstatus(connection) != CONNECTION_OK)
        fail(connection);
    return connection;
}

static void expect_success(const PGconn *connection, PGresult *result) {
    if (PQresultStatus(result) != PGRES_COMMAND_OK && PQresultStatus(result) != PGRES_TUPLES_OK)
        fail(connection);
    PQclear(result);
}

static PGconn *connect_pinned(const char *folder, const cpu_set_t *cpu) {
    PGconn *connection = connect_to(folder);
    if (sched_setaffinity(PQbackendPID(connection), sizeof *cpu, cpu) != 0)
        perror("paired: cannot pin a backend");
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        expect_success(connection, PQprepare(connection, NAMES[i], STATEMENTS[i], 0, NULL));
    return connection;
}

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static double time_block(PGconn *connection, const Workload *workload) {
    const double start = microseconds();
    for (int transaction = 0; transaction < BLOCK; transaction++) {
        char account[16];
        const char *const values[] = {account};
        snprintf(account, sizeof account, "%ld", 1 + lrand48() % ACCOUNTS);
        for (int i = workload->first; i <= workload->last; i++)
            expect_success(connection, PQexecPrepared(connection, NAMES[i], i >= 1 && i <= 3,
                                                      values, NULL, NULL, 0));
    }
    return (microseconds() - start) / BLOCK;
}

static void measure(PGconn *plain, PGconn *loaded, const Workload *workload, long idle) {
    double times[PAIRS];
    double differences[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
        const double first = time_block(pair % 2 == 0 ? plain : loaded, workload);
        const double second = time_block(pair % 2 == 0 ? loaded : plain, workload);
        times[pair] = pair % 2 == 0 ? first : second;
        differences[pair] = pair % 2 == 0 ? second - first : first - second;
    }
    printf("%s %ld %.3f %.3f\n", workload->name, idle, gsl_stats_median(times, 1, PAIRS),
           gsl_stats_median(differences, 1, PAIRS));
}

int main(int count, char **arguments) {
    static const Workload WORKLOADS[] = {{"select-only", 2, 2}, {"simple-update", 0, 4}};
    if (count < 4)
        return EXIT_FAILURE;
    cpu_set_t cpu;
    CPU_ZERO(&cpu);
    CPU_SET((size_t)sched_getcpu(), &cpu);
    sched_setaffinity(0, sizeof cpu, &cpu);
    PGconn *plain = connect_pinned(arguments[1], &cpu);
    PGconn *loaded = connect_pinned(arguments[2], &cpu);
    long idle = 0;
    for (int i = 3; i < count; i++) {
        for (; idle < strtol(arguments[i], NULL, 10); idle++)
            connect_to(arguments[2]);
        for (size_t workload = 0; workload < sizeof WORKLOADS / sizeof *WORKLOADS; workload++)
            measure(plain, loaded, &WORKLOADS[workload], idle);
    }
    return EXIT_SUCCESS;
}
