# Writes a load whose speed is set by locks and sleeps: N.sql and N.yaml for the model, and N.pgbench and N.flags for the server.
# Usage: awk -v seed=N -v design=pg15 -f rows.awk

# Each awk has a rand() of its own, so this is Park and Miller's.
function below(n) {
    state = state * 16807 % 2147483647
    return int(state / 2147483647 * n)
}

function one_of(list,    items, count) {
    count = split(list, items, " ")
    return items[1 + below(count)]
}

function line(text) {
    print text > (seed ".sql")
    print text > (seed ".pgbench")
}

# The function that counts timeouts has a subtransaction, which changes whom others wait for. So the model gets one too.
function statement(sql) {
    print (timeout == "none" ? sql ";" : "SAVEPOINT counting;\n" sql ";\nRELEASE counting;") > (seed ".sql")
    print (timeout == "none" ? sql ";" : "SELECT counting_timeouts($$" sql "$$);") > (seed ".pgbench")
}

function pause() {
    line("\\sleep " one_of("30 50 80") " ms")
}

function step(kind, key) {
    # A timeout in COMMIT could not be counted.
    if (kind == "deferred" && timeout ~ /_timeout/)
        kind = "foreign-key"
    described = described " " kind
    if (kind == "savepoint") {
        line("SAVEPOINT attempt;")
        statement("UPDATE account SET balance = 0 WHERE id = " key)
        pause()
        line(below(2) ? "RELEASE attempt;" : "ROLLBACK TO attempt;")
    } else if (kind == "claim") {
        statement("INSERT INTO claim VALUES (" key ")")
        statement("DELETE FROM claim WHERE id = " key)
    } else {
        sql = SQL[kind]
        gsub(/KEY_VALUE/, key, sql)
        statement(sql (timeout == "nowait" && sql ~ / FOR |^LOCK/ && sql !~ /SKIP/ ? " NOWAIT" : ""))
    }
    pause()
}

function transaction(first,    steps) {
    line("BEGIN" (isolation == "repeatable-read" ? " ISOLATION LEVEL REPEATABLE READ;" : ";"))
    if (timeout ~ /_timeout/)
        line("SET LOCAL " timeout " = '" one_of(timeout == "lock_timeout" ? "45 115 215" : "145 215") "ms';")
    step(first, ":a")
    for (steps = below(3); steps > 0; steps--)
        step(one_of(KINDS), one_of(":a :b"))
    line("COMMIT;")
}

BEGIN {
    SQL["update"] = "UPDATE account SET balance = balance + 1 WHERE id = KEY_VALUE"
    SQL["key-update"] = "UPDATE account SET code = -code WHERE id = KEY_VALUE"
    SQL["for-update"] = "SELECT id FROM account WHERE id = KEY_VALUE LIMIT 21 FOR UPDATE"
    SQL["no-key-update"] = "SELECT id FROM account WHERE id = KEY_VALUE AND balance >= 0 FOR NO KEY UPDATE"
    SQL["share"] = "SELECT id FROM account WHERE id = KEY_VALUE FOR SHARE"
    SQL["key-share"] = "SELECT id FROM account WHERE id = KEY_VALUE FOR KEY SHARE"
    SQL["skip-locked"] = "SELECT id FROM account WHERE id = KEY_VALUE FOR UPDATE SKIP LOCKED"
    SQL["foreign-key"] = "INSERT INTO entry (account_id) VALUES (KEY_VALUE)"
    SQL["deferred"] = "INSERT INTO late_entry (account_id) VALUES (KEY_VALUE)"
    SQL["trigger"] = "INSERT INTO post (counter_id) VALUES (KEY_VALUE)"
    SQL["function"] = "SELECT transfer(:a, :b)"
    SQL["view"] = "UPDATE wallet SET cents = cents + 1 WHERE number = KEY_VALUE"
    SQL["upsert"] = "INSERT INTO counter VALUES (KEY_VALUE, 1) ON CONFLICT (id) DO UPDATE SET n = counter.n + 1"
    SQL["do-nothing"] = "INSERT INTO counter VALUES (KEY_VALUE, 1) ON CONFLICT DO NOTHING"
    SQL["share-table"] = "LOCK TABLE counter IN SHARE MODE"
    SQL["lock-table"] = "LOCK TABLE account IN EXCLUSIVE MODE"
    KINDS = "update key-update for-update no-key-update share key-share skip-locked foreign-key deferred trigger function view " \
            "upsert do-nothing share-table lock-table savepoint claim"

    state = seed * 7919 + 104729
    for (i = 0; i < 10; i++)
        below(1)
    clients = one_of("4 6 8 12")
    rows = one_of("1 2 4 8 20")
    isolation = one_of("read-committed read-committed read-committed repeatable-read")
    timeout = one_of("none none none none none lock_timeout statement_timeout nowait")
    tries = timeout == "none" ? one_of("1 1 3") : 1
    deadlock_timeout = one_of("25ms 65ms 155ms")

    line("\\set a random(1, " rows ")")
    line("\\set b random(1, " rows ")")
    line("\\if random(1, 100) <= " one_of("50 80"))
    # Every kind leads some load.
    count = split(KINDS, kinds, " ")
    transaction(kinds[1 + seed % count])
    line("\\else")
    described = described ";"
    transaction(one_of(KINDS))
    line("\\endif")

    printf "machine: {extends: generic, cores_per_socket: 2, threads_per_core: 1}\ndesigns: %s\nworkload: %d.sql\nschema: schema.sql\n" \
           "tables: {account: {rows: 1000}, counter: {rows: 1000}}\nclients: %d\nmax_tries: %d\ndeadlock_timeout: %s\n" \
           "synchronous_commit: off\nprecision: 3%%\nensemble: 0\n", design, seed, clients, tries, deadlock_timeout > (seed ".yaml")
    printf "%d %d %s %d rows,%s%s%s%s\n", clients, tries, deadlock_timeout, rows, described,
           (isolation == "repeatable-read" ? ", repeatable read" : ""), (timeout == "none" ? "" : ", " timeout),
           (tries > 1 ? ", " tries " tries" : "") > (seed ".flags")
}
