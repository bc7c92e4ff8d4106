\set item random(1, 199950)
-- pgcontend: rows 50
-- pgcontend: cpu 60us
SELECT sum(n) FROM stock WHERE item BETWEEN :item AND :item + 49;
