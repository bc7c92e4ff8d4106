-- A function that looks up 20 rows, so that descending the index is most of the work.
\set aid random(1, 100000 * :scale)
-- pgcontend: runs 20 times SELECT abalance FROM pgbench_accounts WHERE aid = :aid
-- pgcontend: cpu 1us
SELECT balances(:aid);
