-- A loop in PL/pgSQL, with an EXCEPTION block around each update.
\set item random(1, 200000)
-- pgcontend: cpu 200us
-- pgcontend: runs 70 times in a savepoint UPDATE stock SET n = n + 1 WHERE item = :item
SELECT restock(:item);
