#!/bin/bash
# Measures what an index, a partition, a join, a scanned row, an index entry, a new page and a buffer
# miss add to a backend's CPU time. These are the sources of those costs in models/costs.yaml.
# Usage: statement_costs.sh BIN [ROUNDS], where BIN holds PostgreSQL 18's programs.
#
# Run it again with MALLOC_TOP_PAD_=67108864 MALLOC_TRIM_THRESHOLD_=268435456 for a malloc that keeps its memory.
#
# One client runs each case, on the server's CPU. The backend reads its own CPU time from /proc, so
# other load on the host is not counted. A prepared and a simple select-only run before each case,
# and times are scaled so that the prepared one takes what it does on the reference machine.
set -euo pipefail
bin=$(realpath "$1")
rounds=${2:-11}
reference_us=12.1
. tests/live/servers.sh
taskset -cp "$(taskset -cp $$ | sed 's/.*[ ,-]//')" $$ > /dev/null
export PGPORT=5432 PGUSER=postgres PGDATABASE=postgres

sql() { "$bin/psql" -X -q -At -v ON_ERROR_STOP=1 -h "$live/$1" "${@:2}"; }

# new_server NAME SHARED_BUFFERS enable|disable, the last for checksums.
new_server() {
    start_server "$bin" "$1" 5
    sql "$1" << END
ALTER SYSTEM SET shared_buffers = '$2';
ALTER SYSTEM SET max_locks_per_transaction = 4096;
ALTER SYSTEM SET max_parallel_workers_per_gather = 0;
ALTER SYSTEM SET jit = off;
ALTER SYSTEM SET fsync = off;
CREATE FUNCTION cpu_ns() RETURNS bigint
    RETURN split_part(pg_read_file('/proc/self/schedstat'), ' ', 1)::bigint;
END
    as_owner "$bin/pg_ctl" -D "$live/$1" -w stop > /dev/null
    [ "$3" = enable ] || as_owner "$bin/pg_checksums" --disable --no-sync -D "$live/$1" > /dev/null 2>&1
    as_owner "$bin/pg_ctl" -D "$live/$1" -l "$live/$1.log" -w restart > /dev/null 2>&1
}

new_server cached 256MB disable
sql cached << 'END'
CREATE TABLE rows AS SELECT id, id AS k, repeat('x', 84) AS filler FROM generate_series(1, 11000) id;
SELECT format('CREATE TABLE %1$s AS TABLE rows; CREATE UNIQUE INDEX ON %1$s (id)', name)
    FROM unnest('{a, b, c, indexes_21}'::text[]) name \gexec
SELECT format('ALTER TABLE indexes_21 ADD c%1$s int DEFAULT 0; CREATE INDEX ON indexes_21 (c%1$s)', i)
    FROM generate_series(1, 20) i \gexec
SELECT format('CREATE TABLE columns_%s AS SELECT id, %s FROM rows; CREATE UNIQUE INDEX ON columns_%1$s (id)', n,
              (SELECT string_agg('k AS c' || i, ', ') FROM generate_series(2, n) i))
    FROM unnest('{4, 54}'::int[]) n \gexec
CREATE TABLE columns_indexed AS TABLE columns_54;
CREATE UNIQUE INDEX ON columns_indexed (id);
SELECT format('CREATE INDEX ON columns_indexed (c%s)', i) FROM generate_series(2, 21) i \gexec
CREATE TABLE parts_0 AS TABLE rows;
SELECT format('CREATE TABLE parts_%s (LIKE rows) PARTITION BY RANGE (id)', n) FROM unnest('{5, 55}'::int[]) n \gexec
SELECT format('CREATE TABLE parts_%1$s_%2$s PARTITION OF parts_%1$s FOR VALUES FROM (%3$s) TO (%4$s)',
              n, i, (i - 1) * 11000 / n + 1, i * 11000 / n + 1)
    FROM unnest('{5, 55}'::int[]) n, generate_series(1, n) i \gexec
INSERT INTO parts_5 TABLE rows;
INSERT INTO parts_55 TABLE rows;
SELECT format('CREATE INDEX ON parts_%s (k)', n) FROM unnest('{0, 5, 55}'::int[]) n \gexec
SELECT format('CREATE TABLE scan_%1$s AS SELECT * FROM rows LIMIT %1$s', n) FROM unnest('{100, 2100}'::int[]) n \gexec
SELECT format('CREATE TABLE %1$s (id serial, k int); INSERT INTO %1$s (k) SELECT random() * 1e9 FROM generate_series(1, 100000)', name)
    FROM unnest('{heap, ascending, scattered}'::text[]) name \gexec
CREATE INDEX ON ascending (id);
CREATE INDEX ON scattered (k);
CREATE UNLOGGED TABLE pages (filler text STORAGE PLAIN) WITH (vacuum_truncate = off);
VACUUM (FREEZE, ANALYZE);
END

# Partitions without indexes; and the same with only 16 fast-path slots, so that 40 locks spill.
new_server spilling 16MB disable
sql spilling -c 'ALTER SYSTEM SET max_locks_per_transaction = 16'
as_owner "$bin/pg_ctl" -D "$live/spilling" -l "$live/spilling.log" -w restart > /dev/null 2>&1
for server in cached spilling; do
    sql $server << 'END'
SELECT format('CREATE TABLE bare_%s (id int, k int) PARTITION BY RANGE (id)', n) FROM unnest('{5, 55}'::int[]) n \gexec
SELECT format('CREATE TABLE bare_%1$s_%2$s PARTITION OF bare_%1$s FOR VALUES FROM (%3$s) TO (%4$s)',
              n, i, (i - 1) * 110 / n + 1, i * 110 / n + 1)
    FROM unnest('{5, 55}'::int[]) n, generate_series(1, n) i \gexec
SELECT format('INSERT INTO bare_%s SELECT id, id FROM generate_series(1, 110) id', n) FROM unnest('{5, 55}'::int[]) n \gexec
VACUUM (FREEZE, ANALYZE);
END
done

# One row to a page, and 60 times as many pages as buffers.
new_server small 1MB disable
new_server summed 1MB enable
for server in small summed; do
    sql $server -c "CREATE TABLE wide (id int PRIMARY KEY, k int, filler text STORAGE PLAIN) WITH (fillfactor = 10)" \
        -c "INSERT INTO wide SELECT id, id, repeat('x', 500) FROM generate_series(1, 8000) id" \
        -c "VACUUM (FREEZE, ANALYZE) wide" -c CHECKPOINT
done

# time_of SERVER PROTOCOL COUNT KEYS SQL: nanoseconds for each run, after as many to warm up.
time_of() {
    cat > "$live/case.sql" << END
\set turn :turn + 1
\set id random(1, $4)
$5;
\if :turn = $3
SELECT cpu_ns() AS began \gset
\elif :turn = 2 * $3
SELECT cpu_ns() AS ended \gset
\set ns debug((:ended - :began) / $3)
\endif
END
    PGOPTIONS="-c plan_cache_mode=force_generic_plan -c enable_seqscan=${SEQSCAN:-off}" \
        "$bin/pgbench" -n -h "$live/$1" -M "$2" -t $((2 * $3)) -D turn=0 -f "$live/case.sql" 2>&1 |
        sed -n 's/^debug.* int //p' | grep .
}

# The same rows go into new pages, and then into those pages once they are empty again.
time_of_extension() {
    local fill="SELECT cpu_ns() AS began \\gset
        INSERT INTO pages SELECT repeat('x', 5000) FROM generate_series(1, 500);
        SELECT (cpu_ns() - :began) / 500;"
    for _ in warm timed; do
        echo "TRUNCATE pages; $fill DELETE FROM pages; VACUUM pages; $fill"
    done | sql cached | tail -2 | { read -r new && read -r old && echo $((new - old)); }
}

# measure NAME COMMAND...
measure() {
    local select='SELECT abalance FROM pgbench_accounts WHERE aid = :id' prepared simple time
    prepared=$(time_of cached prepared 500 10000 "$select")
    simple=$(time_of cached simple 300 10000 "$select")
    time=$("${@:2}")
    echo "$round $1 $time $prepared $simple" >> "$live/times"
}

for round in $(seq "$rounds"); do
    for mode in simple prepared; do
        run=(time_of cached "$mode")
        measure "plain_$mode" "${run[@]}" 500 11000 'SELECT k FROM a WHERE id = :id'
        measure "indexes_$mode" "${run[@]}" 300 11000 'SELECT k FROM indexes_21 WHERE id = :id'
        measure "join1_$mode" "${run[@]}" 200 11000 'SELECT b.k FROM a, b WHERE a.id = :id AND b.id = a.k'
        measure "join2_$mode" "${run[@]}" 150 11000 'SELECT c.k FROM a, b, c WHERE a.id = :id AND b.id = a.k AND c.id = b.k'
        for n in 4 54 indexed; do
            measure "columns${n}_$mode" "${run[@]}" 300 11000 "SELECT * FROM columns_$n WHERE id = -:id::int"
        done
        for n in 0 5 55; do
            measure "pruned${n}_$mode" "${run[@]}" 300 11000 "SELECT id FROM parts_$n WHERE id = :id AND k = :id"
        done
        for n in 5 55; do
            measure "all${n}_$mode" "${run[@]}" $((1100 / n)) 11000 "SELECT id FROM parts_$n WHERE k = :id"
            SEQSCAN=on measure "bare${n}_$mode" "${run[@]}" $((4400 / n)) 110 "SELECT id FROM bare_$n WHERE k = :id"
            SEQSCAN=on measure "count${n}_$mode" "${run[@]}" $((4400 / n)) 110 "SELECT count(*) FROM bare_$n"
        done
    done
    for server in cached spilling; do
        SEQSCAN=on measure "locks_$server" time_of $server prepared 600 110 'SELECT k FROM bare_55 WHERE id = :id'
    done
    for table in a indexes_21; do
        measure "update_$table" time_of cached prepared 300 11000 "UPDATE $table SET k = k WHERE id = :id"
    done
    for n in 100 2100; do
        measure "scan$n" time_of cached prepared 150 100 "SELECT k FROM scan_$n WHERE id = :id"
    done
    for table in heap ascending scattered; do
        measure "$table" time_of cached prepared 100 1 "INSERT INTO $table (k) SELECT random() * 1e9 FROM generate_series(1, 100)"
    done
    for server in small summed; do
        measure "hit_$server" time_of $server prepared 500 20 'SELECT k FROM wide WHERE id = :id'
        measure "miss_$server" time_of $server prepared 500 8000 'SELECT k FROM wide WHERE id = :id'
    done
    measure extension time_of_extension
done

"$bin/postgres" --version
sql cached -c 'CREATE TABLE times (round int, name text, ns float8, prepared float8, simple float8)' \
    -c "\\copy times FROM '$live/times' (DELIMITER ' ')"
sql cached -P format=aligned -P tuples_only=off -P footer=off << END
CREATE VIEW speeds AS
    SELECT round, percentile_cont(0.5) WITHIN GROUP (ORDER BY prepared) AS prepared,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY simple) AS simple FROM times GROUP BY round;
CREATE FUNCTION us(int, text) RETURNS float8 RETURN
    (SELECT ns / speeds.prepared * $reference_us FROM times JOIN speeds USING (round) WHERE round = \$1 AND name = \$2);
SELECT cost, round(percentile_cont(0.5) WITHIN GROUP (ORDER BY us)::numeric, 3) AS median_us,
       round(percentile_cont(0.25) WITHIN GROUP (ORDER BY us)::numeric, 3) AS lower_quartile,
       round(percentile_cont(0.75) WITHIN GROUP (ORDER BY us)::numeric, 3) AS upper_quartile
FROM speeds s(r), LATERAL (VALUES
    ('check: prepared select-only, unscaled', prepared / 1000),
    ('check: simple less prepared select-only', (simple / prepared - 1) * $reference_us),
    ('further index: planned', (us(r, 'indexes_simple') - us(r, 'plain_simple')) / 20),
    ('further index: generic plan', (us(r, 'indexes_prepared') - us(r, 'plain_prepared')) / 20),
    ('partition, not pruned: planned and scanned', (us(r, 'all55_simple') - us(r, 'all5_simple')) / 50),
    ('partition, not pruned: generic plan', (us(r, 'all55_prepared') - us(r, 'all5_prepared')) / 50),
    ('partition without an index: planned and scanned', (us(r, 'bare55_simple') - us(r, 'bare5_simple')) / 50),
    ('partition without an index: generic plan', (us(r, 'bare55_prepared') - us(r, 'bare5_prepared')) / 50),
    ('lock in the shared table, over the fast path', (us(r, 'locks_spilling') - us(r, 'locks_cached')) / 40),
    ('further index: generic UPDATE', (us(r, 'update_indexes_21') - us(r, 'update_a')) / 20),
    ('further column of SELECT *, no row found: planned', (us(r, 'columns54_simple') - us(r, 'columns4_simple')) / 50),
    ('further column of SELECT *, no row found: generic plan', (us(r, 'columns54_prepared') - us(r, 'columns4_prepared')) / 50),
    ('further index, with 54 columns: planned', (us(r, 'columnsindexed_simple') - us(r, 'columns54_simple')) / 20),
    ('partition without an index or a filter: planned and scanned', (us(r, 'count55_simple') - us(r, 'count5_simple')) / 50),
    ('partition without an index or a filter: generic plan', (us(r, 'count55_prepared') - us(r, 'count5_prepared')) / 50),
    ('partition, pruned: planned', (us(r, 'pruned55_simple') - us(r, 'pruned5_simple')) / 50),
    ('partition, pruned: generic plan', (us(r, 'pruned55_prepared') - us(r, 'pruned5_prepared')) / 50),
    ('table of 5 partitions, pruned: planned and executed', us(r, 'pruned5_simple') - us(r, 'pruned0_simple')),
    ('table of 5 partitions, pruned: generic plan', us(r, 'pruned5_prepared') - us(r, 'pruned0_prepared')),
    ('join, first: planned and executed', us(r, 'join1_simple') - us(r, 'plain_simple')),
    ('join, first: generic plan', us(r, 'join1_prepared') - us(r, 'plain_prepared')),
    ('join, second: planned and executed', us(r, 'join2_simple') - us(r, 'join1_simple')),
    ('join, second: generic plan', us(r, 'join2_prepared') - us(r, 'join1_prepared')),
    ('row of a sequential scan', (us(r, 'scan2100') - us(r, 'scan100')) / 2000),
    ('index entry: ascending', (us(r, 'ascending') - us(r, 'heap')) / 100),
    ('index entry: scattered', (us(r, 'scattered') - us(r, 'heap')) / 100),
    ('extension by a page', us(r, 'extension')),
    ('buffer miss: no checksums', us(r, 'miss_small') - us(r, 'hit_small')),
    ('buffer miss: checksums', us(r, 'miss_summed') - us(r, 'hit_summed'))) costs(cost, us)
GROUP BY cost ORDER BY cost;
END
