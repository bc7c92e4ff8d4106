# Private CPU time, on the reference machine: a 2-vCPU AMD EPYC guest running PostgreSQL 13, 14 and
# 18 over a Unix socket. A machine's factors scale each cost
# by its kind. An "apportioned" cost is a share of a measured total, split among its steps by
# judgement: the total is known, and the share is not. `pgcontend show generic` explains the others.

# The simulator charges these itself, and relies on their order.
client_statement: {value: 0.3us, kind: client, basis: apportioned, source: "pgbench's share of 2.78 us for each pipelined statement"}
client_round_trip: {value: 1.5us, kind: client, basis: apportioned, source: "pgbench's 1.8 us of user time for each select"}
client_poll: {value: 0.8us, kind: kernel, basis: apportioned, source: "part of pgbench's 6.0 us of kernel time"}
client_poll_entry: {value: 40ns, kind: kernel, basis: assumed, source: "each socket that a thread polls"}
socket_send: {value: 2.1us, kind: kernel, basis: apportioned, source: "kernel time of 6.0 us (pgbench) and 5.3 us (backend), less a switch"}
socket_receive: {value: 1.5us, kind: kernel, basis: apportioned, source: "the same"}
tcp_extra: {value: 2us, kind: kernel, basis: assumed, source: "TCP over a Unix socket, for each send or receive"}
backend_round_trip: {value: 1us, kind: backend, basis: apportioned, source: "part of the backend's 6.8 us of user time for a prepared select"}
semaphore_wait: {value: 0.6us, kind: kernel, basis: apportioned, source: "a hand-off of 2.7 us on one core, less a switch"}
semaphore_post: {value: 0.6us, kind: kernel, basis: apportioned, source: "the same"}
latch_wait: {value: 1.2us, kind: kernel, basis: assumed, source: "epoll and reading the signal: about twice a semaphore's wait"}
latch_set: {value: 1.2us, kind: kernel, basis: assumed, source: "sending a signal: about twice a semaphore's post"}
search_entry: {value: 0.43ns, kind: scan, basis: assumed, source: "as dense_scan_entry, a loop of the same kind"}
flush_call: {value: 10us, kind: kernel, basis: assumed, source: "the write and fdatasync calls"}
# Connections and PgBouncer 1.18 were timed on a busy host, beside a simple select. So these keep the
# measured ratios to that select, which takes a backend 20 us here.
client_connect: {value: 70us, kind: kernel, basis: measured, source: "3.6 selects of pgbench's time, with trust authentication"}
postmaster_fork: {value: 180us, kind: login, basis: apportioned, source: "the postmaster has 11% of the 105 selects that a connection with one query costs"}
postmaster_reap: {value: 45us, kind: login, basis: apportioned, source: "the same"}
postmaster_child: {value: 150ns, kind: kernel, basis: measured, source: "500 idle connections add 70% to the postmaster's time; half is put on the fork"}
pooler_forward: {value: 1.7us, kind: kernel, basis: apportioned, source: "PgBouncer takes 0.30 of its backends' time with 8 clients, and 0.66 with one"}
pooler_poll: {value: 1.2us, kind: kernel, basis: apportioned, source: "the same"}
pooler_tcp_extra: {value: 0.55us, kind: kernel, basis: measured, source: "40% more when both of its links are TCP"}
pooler_pause: {value: 1.8us, kind: kernel, basis: measured, source: "26 to 50% more when clients wait for a server, and leave its poll set meanwhile"}
pooler_login: {value: 6us, kind: kernel, basis: apportioned, source: "1.1 of its backend's time with pgbench -C, less two more wake-ups"}
pooler_cold_socket: {value: 1.9us, kind: kernel, basis: fitted, source: "to the decline of Tembo's curve up to 2,500 clients; that cache misses cause it is a guess"}

parse: {value: 2us, kind: plan, basis: apportioned, source: "a simple select takes 7.5 us more than a prepared one"}
analyze: {value: 2.4us, kind: plan, basis: apportioned, source: "the same"}
plan: {value: 4us, kind: plan, basis: apportioned, source: "the same"}
cache_plan: {value: 2.6us, kind: plan, basis: apportioned, source: "an extended select takes 11 us more than a prepared one"}
copy_plan: {value: 2.6us, kind: plan, basis: assumed, source: "taken to equal cache_plan, which copies the same trees"}
bind: {value: 0.7us, kind: backend, basis: apportioned, source: "part of 2.78 us for each pipelined insert"}
utility: {value: 0.6us, kind: backend, basis: apportioned, source: "the savepoint script: 49.75 us for four statements"}
utility_parse: {value: 0.55us, kind: backend, basis: measured, source: "that script takes 51.96 us in extended mode"}
executor_start: {value: 1us, kind: backend, basis: apportioned, source: "part of 2.78 us for each pipelined insert"}
index_start: {value: 0.5us, kind: backend, basis: apportioned, source: "part of the 6.8 us of a prepared select"}
buffer_lookup: {value: 40ns, kind: backend, basis: assumed, source: "a hash probe, under a mapping lock"}
page_search: {value: 150ns, kind: backend, basis: assumed, source: "a binary search, under a content lock"}
fetch_row: {value: 1.9us, kind: backend, basis: apportioned, source: "part of the 6.8 us of a prepared select: the heap tuple and its output"}
end_transaction: {value: 0.5us, kind: backend, basis: apportioned, source: "part of the 6.8 us of a prepared select"}
insert_row: {value: 0.2us, kind: write, basis: apportioned, source: "0.72 us for each further row of an insert, less its page and its WAL record"}
update_row: {value: 1.7us, kind: write, basis: apportioned, source: "simple-update takes 97 us where select-only takes 24"}
commit_record: {value: 1us, kind: write, basis: apportioned, source: "the same"}
wal_copy: {value: 100ns, kind: write, basis: assumed, source: "copying a record, under an insertion lock"}
wal_checksum: {value: 50ns, kind: backend, basis: assumed, source: "CRC-32C of a long record's kilobyte: about 120 ns with SSE 4.2, and 25 ns with 18's AVX-512"}
copy_row: {value: 210ns, kind: backend, basis: apportioned, source: "COPY of two short columns took half the time of INSERT ... SELECT on 18.6; this is that, less its pages"}
copy_to_page: {value: 30ns, kind: write, basis: assumed, source: "adding one more row to a page and to its WAL record"}
clog_update: {value: 150ns, kind: write, basis: assumed, source: "finding the page and setting its bits, under the lock"}
lock_table: {value: 45ns, kind: backend, basis: assumed, source: "two probes of the lock manager's hash tables, under a partition lock"}
page_change: {value: 200ns, kind: write, basis: apportioned, source: "the part of an insert or update that is done under the page's lock"}
prune_page: {value: 600ns, kind: write, basis: apportioned, source: "part of an update's time on a full page"}
recheck_row: {value: 5us, kind: backend, basis: assumed, source: "EvalPlanQual starts a second executor: about a prepared select"}
await_transaction: {value: 3.5us, kind: backend, basis: apportioned, source: "before a sleep on an XID, and again after it: on 15, with 20 to 150 clients on one row, each sleep took 9 to 15 us of user time and a simple select 13"}
tuple_check: {value: 30ns, kind: backend, basis: assumed, source: "one step along a chain of row versions, and two tests against the snapshot"}
dead_entry: {value: 50ns, kind: backend, basis: measured, source: "each of 50,000 deleted rows at the head of an index, on 15"}
dead_version: {value: 11ns, kind: backend, basis: measured, source: "each of 10,000 versions of one row, on 15"}
next_value: {value: 300ns, kind: backend, basis: assumed, source: "opening the sequence, and its catalog entry"}
statistics_entry: {value: 500ns, kind: backend, basis: assumed, source: "the clock, the query's identifier and the usage counters"}
visit_lock_list: {value: 1ns, kind: backend, basis: assumed, source: "finding a partition's list, or four fast-path slots, empty"}
visit_insert_lock: {value: 5ns, kind: backend, basis: assumed, source: "a call of LWLockWaitForVar on a free lock"}
slru_access: {value: 60ns, kind: backend, basis: apportioned, source: "a hit in pg_subtrans took 0.1 us, with its lock and its search"}
slru_read: {value: 4.5us, kind: kernel, basis: measured, source: "4.3 to 4.9 us to open, read and close a page in the kernel's cache"}
wal_zero_page: {value: 300ns, kind: backend, basis: assumed, source: "clearing 8 kB"}
wal_write_page: {value: 2us, kind: kernel, basis: assumed, source: "copying 8 kB into the kernel's cache"}
write_page: {value: 3us, kind: kernel, basis: assumed, source: "a system call, and copying 8 kB into the kernel's cache"}
backend_start: {value: 600us, kind: login, basis: apportioned, source: "a backend that only connects and exits takes 75 selects, mostly for 650 page faults"}
catalog_load: {value: 20us, kind: login, basis: apportioned, source: "the same, for each lock on a shared catalog"}
backend_exit: {value: 350us, kind: login, basis: apportioned, source: "the same"}
catalog_page: {value: 3us, kind: backend, basis: measured, source: "the first statement takes 20 selects more, and reads 120 pages more"}
redo_record: {value: 800ns, kind: backend, basis: assumed, source: "reading, checking and decoding one WAL record; with its page, replay then does some 600,000 a second"}
scan_entry: {value: 0.9ns, kind: scan, basis: measured, source: "0.85-1.05 ns for each entry on 13, inside a workload"}
dense_scan_entry: {value: 0.43ns, kind: scan, basis: measured, source: "0.4-0.5 ns for each entry on 14"}
list_xid: {value: 2ns, kind: scan, basis: assumed, source: "listing a running XID, and copying it later"}
follow_link: {value: 10ns, kind: backend, basis: fitted, source: "a load that depends on the last one: each PGPROC has left L1, and only five share a page; added with digoal's table in view"}

# These are from tests/live/statement_costs.sh on 18.6, as the middle of three runs, less what the
# designs' own steps cost. Planning took 1.85 times as long there as in the measurements above, so
# its figures are divided by that. The host was noisy: the quartiles lie about 30% either side.
plan_index: {value: 0.4us, kind: plan, basis: measured, source: "0.76 to 0.91 us for each further index"}
plan_column: {value: 0.18us, kind: plan, basis: measured, source: "0.35 us for each further column of SELECT *"}
plan_partitioned: {value: 4.2us, kind: plan, basis: measured, source: "5, 8 and 11 us for a table that is pruned to one partition"}
plan_partition: {value: 0.95us, kind: plan, basis: measured, source: "1.7 us for each partition that is not pruned, with MALLOC_TOP_PAD_ set"}
plan_filter: {value: 0.55us, kind: plan, basis: measured, source: "1 us more if the statement has a condition"}
fault_partition: {value: 3.1us, kind: kernel, basis: measured, source: "2.9 to 3.6 us more for each partition under glibc's defaults"}
plan_join: {value: 23us, kind: plan, basis: measured, source: "28 to 50 us for each further table, joined by a unique key"}
execute_column: {value: 0.1us, kind: backend, basis: measured, source: "each further column of SELECT *, in a generic plan"}
execute_join: {value: 0.9us, kind: backend, basis: measured, source: "4.2 us for each further table, less its own look-up"}
lock_partition: {value: 50ns, kind: backend, basis: measured, source: "0.15 us for each partition that a generic plan prunes, less its lock"}
scan_partition: {value: 0.75us, kind: backend, basis: measured, source: "1.1 us for each partition of two rows, less its lock and its page"}
filter_partition: {value: 0.35us, kind: backend, basis: measured, source: "more if the statement has a condition"}
scan_row: {value: 35ns, kind: backend, basis: measured, source: "each row of a sequential scan with one filter"}
open_index: {value: 0.8us, kind: backend, basis: measured, source: "0.93 us for each further index of an UPDATE with a generic plan"}
index_insert: {value: 0.3us, kind: write, basis: measured, source: "1 us for an ascending entry, less its pages and its WAL record"}
index_scatter: {value: 1.7us, kind: write, basis: measured, source: "a scattered entry takes 2.7 us"}
read_page: {value: 4.6us, kind: kernel, basis: measured, source: "a miss that the kernel's cache serves"}
extend_file: {value: 6.9us, kind: kernel, basis: measured, source: "each new page of a heap"}
extend_further: {value: 2us, kind: kernel, basis: assumed, source: "each further page of one call, as wal_write_page"}
fast_path_lock: {value: 100ns, kind: backend, basis: apportioned, source: "a lock in the shared table took only 37 ns more than one by the fast path"}
