-- pgbench -b simple-update: update an account, read it back and log the change.
\set aid random(1, 100000 * :scale)
BEGIN;
UPDATE pgbench_accounts SET abalance = abalance + 1 WHERE aid = :aid;
SELECT abalance FROM pgbench_accounts WHERE aid = :aid;
INSERT INTO pgbench_history (aid, delta) VALUES (:aid, 1);
END;
