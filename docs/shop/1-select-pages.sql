-- 80.4% of the transactions; 7140 were logged. Keys are ranks, not values.
\set key1 random(1, 5302)
-- pgcontend: cpu 222us
SELECT body FROM pages WHERE id = :key1;
