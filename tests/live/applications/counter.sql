-- Each invoice takes its number from one counter, and is then printed.
\set counter random(1, :rows)
\set customer random(1, 100000)
BEGIN;
UPDATE counters SET next = next + 1 WHERE id = :counter;
\sleep :pause us
INSERT INTO invoices (customer, note) VALUES (:customer, 'a private note');
COMMIT;
