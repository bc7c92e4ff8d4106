-- An order of ten items, placed by one function that builds each statement as a string.
\set district random(1, 10 * :scale)
\set item random(1, 100000 * :scale)
-- pgcontend: executes 3 times SELECT tax FROM warehouse WHERE id = :district
-- pgcontend: executes UPDATE district SET next_order = next_order + 1 WHERE id = :district
-- pgcontend: executes 20 times SELECT price FROM item WHERE id = :item
-- pgcontend: executes 10 times UPDATE stock SET quantity = quantity - 1 WHERE id = :item
-- pgcontend: executes 12 times INSERT INTO order_line VALUES (:item)
SELECT new_order(:district);
