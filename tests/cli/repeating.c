/* The commands that repeat a point on a real server. */
#include "../support/support.h"
#include "remarks/pgbench_command.h"

#define BASE SMALL_MACHINE "designs: pg18\nclients: 4\n"

static const char *commands_of(const char *scenario) {
    return pgbench_command(test_arena(), plan_of(scenario).points.items);
}

/* A word that is no valid value is passed over. */
static const char *another_value(const Param *param, const Config *config) {
    static const char *const VALUES[] = {"on", "off", "2", "16MB", "2s", "100us", "128"};
    const double now = param_get(param, config);
    if (param->type == PARAM_CHOICE)
        return param->choices[now == 0];
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        double value = 0;
        Error error;
        if (param_parse(param, VALUES[i], NOWHERE, &value, &error) && value != now)
            return VALUES[i];
    }
    cr_assert_fail("no other value for %s", param->name);
    return NULL;
}

Test(long_repeating, every_setting_changes_the_commands) {
    /* These have no effect alone. */
    const char *const companions[][2] = {
        {"pool_mode", "pool_size: 8\n"},
        {"poolers", "pool_size: 8\n"},
        {"pooler_location", "pool_size: 8\nclient_location: remote\n"},
        {"window", "duration: 5min\n"},
        {"max_connections", "pool_size: 2\n"}};
    const ParamTable table = plan_of(BASE).scenario->params.table;
    for (const Param *param = table.items; param < table.items + table.count; param++) {
        if (param->role != ROLE_SETTING)
            continue;
        const char *base = BASE;
        for (size_t i = 0; i < COUNT_OF(companions); i++)
            if (text_equal(companions[i][0], param->name))
                base = formatted(BASE "%s", companions[i][1]);
        const Plan plan = plan_of(base);
        const char *value = another_value(param, &plan.points.items[0].config);
        cr_expect_str_neq(commands_of(formatted("%s%s: %s\n", base, param->name, value)),
                          pgbench_command(test_arena(), plan.points.items), "%s", param->name);
    }
}

Test(long_repeating, every_key_of_a_table_changes_the_commands) {
    write_file("w.sql", "UPDATE pgbench_accounts SET v = 1 WHERE aid = 1;\n"
                        "UPDATE pgbench_tellers SET v = 1 WHERE tid = 1;\n"
                        "UPDATE own SET v = 1 WHERE id = 1;\n");
    const char *base = BASE "workload: ./w.sql\ntables: {own: {rows: 1000000, key: id}}\n";
    const Plan plan = plan_of(base);
    const char *plain = pgbench_command(test_arena(), plan.points.items);
    cr_assert_geq(plan.points.items[0].schema->described.count, (size_t)3 * 7);
    VEC_EACH (const Setting, setting, plan.points.items[0].schema->described) {
        const char *value = text_equal(setting->text, "off") ? "on" : "7";
        const char *scenario = formatted(
            BASE "workload: ./w.sql\n%s%s%s: %s\n",
            text_equal(setting->key, "tables.own.rows") ? "" : "tables.own.rows: 1000000\n",
            text_equal(setting->key, "tables.own.key") ? "" : "tables.own.key: id\n", setting->key,
            value);
        cr_expect_str_neq(commands_of(scenario), plain, "%s", setting->key);
    }
}

Test(repeating, the_commands_make_the_tables_and_keep_a_transaction_open_until_the_end) {
    const char *commands =
        commands_of(BASE "max_wal_size: 1GB\nxmin_age: 1234\nidle: 2\nflush_time: 5ms\n"
                         "tables: {pgbench_accounts: {partitions: 10, indexes: 3, rows: 77}}\n");
    expect_text(commands, "max_wal_size = 1GB");
    expect_text(commands, "flush_time = 5ms");
    expect_text(commands, "lack tables.pgbench_accounts.rows = 77");
    write_file("pgbench", "#!/bin/sh\necho \"$*\" >> calls\n"
                          "case $* in *'-f -') grep -q BEGIN && exec sleep 60;; esac\ntrue\n");
    write_file("c.sh",
               formatted("sleep() { :; }\npsql() { echo \"$2\" >> calls; }\n%s\n", commands));
    output_of("chmod +x pgbench && PATH=$PWD:$PATH timeout 20 sh -e c.sh");
    const char *calls = read_file("calls");
    expect_text(calls, "-i -s 1 --partitions=10\nCREATE INDEX ON pgbench_accounts (filler)\n"
                       "CREATE INDEX ON pgbench_accounts (filler)\n-n ");
    expect_text(calls, "-t 1234");
    expect_text(calls, "-b tpcb-like");
}
