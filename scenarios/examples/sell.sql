\set item random(1, 200000)
UPDATE stock SET n = n - 1 WHERE item = :item;
