-- Every client probes the same pages of an index, and finds nothing.
-- pgcontend: rows 0
SELECT aid FROM pgbench_accounts WHERE aid = 1;
