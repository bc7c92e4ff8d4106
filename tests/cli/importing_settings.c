/* `import settings`: from a server's and PgBouncer's configuration to a scenario's keys. */
#include "../support/support.h"

static Shell imported(const char *name, const char *text) {
    return shell(formatted("pgcontend import settings %s", write_file(name, text)));
}

Test(importing_settings, postgresql_conf_gives_keys_that_a_scenario_takes) {
    const Shell import = imported(
        "postgresql.conf",
        "# tuned by hand\nshared_buffers = 128MB\nShared_Buffers 1048576\t# the later one wins\n"
        "#max_connections = 7\nsynchronous_commit = \"local\"\nmax_wal_size='4 GB'\nwork_mem = "
        "4MB\n"
        "log_line_prefix = '%m [%p] '\ndefault_transaction_isolation = 'repeatable read'\n"
        "commit_delay = 200\nsynchronous_standby_names = '*'\ninclude_dir 'conf.d'\n");
    cr_expect_str_eq(import.out,
                     "shared_buffers: 8GB\nsynchronous_commit: local\nmax_wal_size: 4GB\n"
                     "isolation: repeatable-read\ncommit_delay: 200us\n"
                     "max_connections: 100  # not set, so its default\n");
    expect_text(import.err, ":11: synchronous_standby_names = * is not modelled");
    expect_text(import.err, ":12: what this includes is not read");
    cr_expect(!contains(import.err, "work_mem") && !contains(import.err, "commit_delay"));
    const Plan plan = plan_of(formatted(SMALL_MACHINE "designs: pg18\nclients: 1\n%s", import.out));
    cr_expect_eq(plan.points.items[0].config.settings.shared_buffers, UINT64_C(8) << 30);
}

Test(importing_settings, pg_settings_has_bare_numbers) {
    cr_expect_str_eq(
        imported("s.csv",
                 "name,setting,unit\nshared_buffers,16384,8kB\nmax_wal_size,1024,MB\nport,5432,\n")
            .out,
        "shared_buffers: 128MB\nmax_wal_size: 1GB\n");
}

Test(importing_settings, a_lone_pool_overrides_pgbouncers_defaults) {
    const char *ini = "[databases]\nshop = dbname=shop pool_size=50\n%s; a "
                      "comment\n[pgbouncer]\ndefault_pool_size = 30\n";
    cr_expect_str_eq(imported("p.ini", formatted(ini, "")).out,
                     "pool_size: 50\npool_mode: session  # not set, so its default\n");
    const Shell several = imported("p.ini", formatted(ini, "blog = dbname=blog\n"));
    expect_text(several.out, "pool_size: 30\n");
    expect_text(several.err, "p.ini:2: this pool has settings of its own");
}

Test(importing_settings, bad_input_and_other_commands_name_the_cause) {
    expect_text(imported("a.conf", "\nshared_buffers = lots\n").err,
                "a.conf:2: shared_buffers cannot be 'lots'");
    expect_text(imported("b.conf", "query,calls\n").err, "no line sets anything");
    write_file("p.ini", "[pgbouncer]\npool_mode = transaction\n");
    const char *const commands[] = {"check a.conf", "check p.ini", "run a.conf",
                                    "import statements p.ini"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        expect_text(shell(formatted("pgcontend %s", commands[i])).err, "pgcontend import settings");
}
