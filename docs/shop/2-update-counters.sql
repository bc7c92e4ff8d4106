-- 19.6% of the transactions; 1737 were logged. Keys are ranks, not values.
\set key1 random(1, 71796)
BEGIN;
\sleep 371 us
-- It took 7981 us, with the waits that the model adds.
-- pgcontend: cpu 242us
UPDATE counters SET next = next + 1 WHERE id = 1;
\sleep 5310 us
-- pgcontend: cpu 202us
INSERT INTO invoices (customer, note) VALUES (:key1, '2');
\sleep 655 us
COMMIT;
