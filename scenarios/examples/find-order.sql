\set id random(1, 10000000)
SELECT * FROM orders WHERE id = :id;
