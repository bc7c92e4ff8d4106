\set id random(1, 100)
BEGIN ISOLATION LEVEL REPEATABLE READ;
SELECT v FROM items WHERE id = :id;
-- pgcontend: executes SELECT v FROM items WHERE id = :id
-- pgcontend: runs UPDATE items SET v = 0 WHERE id = :id
SELECT change_item(:id);
SAVEPOINT s;
\if :id % 3 = 1
SAVEPOINT t;
SAVEPOINT t;
SAVEPOINT t;
SAVEPOINT t;
SAVEPOINT t;
\endif
SELECT v FROM owners WHERE id = 1 FOR SHARE;
SELECT pg_advisory_xact_lock(:id);
\if :id % 3 = 0
ROLLBACK TO s;
\endif
SELECT v FROM parted WHERE v = :id;
INSERT INTO log VALUES (nextval('log_id'));
NOTIFY changed;
\if :id > 50
ROLLBACK;
\else
COMMIT;
\endif
