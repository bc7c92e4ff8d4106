-- Few rows, taken in any order and at every strength: waits, multixacts, deadlocks and failures.
\set a random(1, 3)
\set b random(1, 3)
\set way random(1, 8)
BEGIN;
SELECT v FROM owners WHERE id = :a FOR KEY SHARE;
\if :way <= 3
UPDATE owners SET v = 0 WHERE id = :b;
\elif :way <= 5
SELECT v FROM owners WHERE id = :b FOR SHARE;
\elif :way = 6
SELECT v FROM owners WHERE id = :b FOR UPDATE SKIP LOCKED;
SELECT pg_try_advisory_xact_lock(:b);
\elif :way = 7
LOCK TABLE notes IN SHARE MODE;
\endif
INSERT INTO notes (id, v) VALUES (:b, 0) ON CONFLICT (id) DO UPDATE SET v = 0;
COMMIT;
