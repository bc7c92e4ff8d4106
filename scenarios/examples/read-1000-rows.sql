\set aid random(1, 100000 * :scale)
-- pgcontend: rows 1000
-- pgcontend: cpu 30us
SELECT abalance FROM pgbench_accounts WHERE aid BETWEEN :aid AND :aid + 999;
