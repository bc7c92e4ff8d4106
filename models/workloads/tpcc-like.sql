-- TPC-C's five transactions in its mix, with no think times. `scale` is the number of warehouses, and each client has a home among them.
-- This is no audited TPC-C: keys are single numbers, and there are no foreign keys. `pgcontend show tpcc-like-tables.sql` makes the tables.
-- Where \aset stores a result, the \set before it gives a likely value for the simulator, whose queries return nothing.
-- The cpu notes are the least times in pg_stat_statements on 18.6, on the machine of `pgcontend show costs`.
\set w :client_id % :scale + 1
\set remote (:w + random(0, greatest(:scale - 2, 0))) % :scale + 1
\set d (:w - 1) * 10 + random(1, 10)
\set kind random(1, 100)
\set cd CASE WHEN :kind > 45 AND :kind <= 88 AND random(1, 100) <= 15 THEN (:remote - 1) * 10 + random(1, 10) ELSE :d END
\set c (:cd - 1) * 3000 + (random(0, 1023) | random(1, 3000)) % 3000 + 1
\set o :d * 100000000 + random(3001, 99999999)
BEGIN;

\if :kind <= 45
-- New-Order. It holds its district's row from here to its end.
\set lines random(5, 15)
\set first random(0, 14)
SELECT w_tax FROM tpcc_warehouse WHERE w_id = :w;
SELECT c_balance FROM tpcc_customer WHERE c_id = :c;
UPDATE tpcc_district SET d_next_order = d_next_order + 1 WHERE d_id = :d RETURNING d_id * 100000000::bigint + d_next_order - 1 AS o \aset
INSERT INTO tpcc_order (o_id, o_date, o_customer, o_lines, o_carrier) VALUES (:o, now(), :c, :lines, 0);
INSERT INTO tpcc_new_order (no_order) VALUES (:o);

-- pgbench has no loops. Each line takes its item from another fifteenth of the catalog, so all orders lock their stock
-- in ascending order and cannot deadlock, as with drivers that sort the items.
\if (:first + 0) % 15 < :lines
\set item 1 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 1, :stock, 500, repeat('l', 27));
\endif
\if (:first + 1) % 15 < :lines
\set item 6667 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 2, :stock, 500, repeat('l', 27));
\endif
\if (:first + 2) % 15 < :lines
\set item 13333 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 3, :stock, 500, repeat('l', 27));
\endif
\if (:first + 3) % 15 < :lines
\set item 19999 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 4, :stock, 500, repeat('l', 27));
\endif
\if (:first + 4) % 15 < :lines
\set item 26665 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 5, :stock, 500, repeat('l', 27));
\endif
\if (:first + 5) % 15 < :lines
\set item 33331 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 6, :stock, 500, repeat('l', 27));
\endif
\if (:first + 6) % 15 < :lines
\set item 39997 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 7, :stock, 500, repeat('l', 27));
\endif
\if (:first + 7) % 15 < :lines
\set item 46663 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 8, :stock, 500, repeat('l', 27));
\endif
\if (:first + 8) % 15 < :lines
\set item 53329 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 9, :stock, 500, repeat('l', 27));
\endif
\if (:first + 9) % 15 < :lines
\set item 59995 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 10, :stock, 500, repeat('l', 27));
\endif
\if (:first + 10) % 15 < :lines
\set item 66661 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 11, :stock, 500, repeat('l', 27));
\endif
\if (:first + 11) % 15 < :lines
\set item 73327 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 12, :stock, 500, repeat('l', 27));
\endif
\if (:first + 12) % 15 < :lines
\set item 79993 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 13, :stock, 500, repeat('l', 27));
\endif
\if (:first + 13) % 15 < :lines
\set item 86659 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 14, :stock, 500, repeat('l', 27));
\endif
\if (:first + 14) % 15 < :lines
\set item 93325 + ((random(0, 8191) | random(1, 100000)) % 6666)
\set stock :item + 100000 * CASE WHEN random(1, 100) = 1 THEN :remote - 1 ELSE :w - 1 END
SELECT i_price FROM tpcc_item WHERE i_id = :item;
UPDATE tpcc_stock SET s_quantity = 10 + (s_quantity + 76) % 91, s_ytd = s_ytd + 5 WHERE s_id = :stock RETURNING s_quantity;
INSERT INTO tpcc_order_line (ol_order, ol_delivered, ol_number, ol_stock, ol_amount, ol_filler) VALUES (:o, 'infinity', 15, :stock, 500, repeat('l', 27));
\endif

\elif :kind <= 88
-- Payment. It holds its warehouse's row and its district's.
UPDATE tpcc_warehouse SET w_ytd = w_ytd + 2500 WHERE w_id = :w RETURNING w_filler;
UPDATE tpcc_district SET d_ytd = d_ytd + 2500 WHERE d_id = :d RETURNING d_filler;
\if random(1, 100) <= 60
\set name (:cd - 1) * 1000 + (random(0, 255) | random(0, 999)) % 1000 + 1
SELECT c_id AS c FROM tpcc_customer WHERE c_name = :name LIMIT 2 \aset
\endif
UPDATE tpcc_customer SET c_balance = c_balance - 2500 WHERE c_id = :c RETURNING c_filler;
INSERT INTO tpcc_history (h_customer, h_district, h_amount, h_date, h_filler) VALUES (:c, :d, 2500, now(), repeat('h', 23));

\elif :kind <= 92
-- Order-Status
\if random(1, 100) <= 60
\set name (:cd - 1) * 1000 + (random(0, 255) | random(0, 999)) % 1000 + 1
SELECT c_id AS c FROM tpcc_customer WHERE c_name = :name LIMIT 2 \aset
\endif
SELECT c_balance FROM tpcc_customer WHERE c_id = :c;
-- pgcontend: cpu 8us
SELECT o_id AS o FROM tpcc_order WHERE o_customer = :c ORDER BY 1 DESC LIMIT 1 \aset
SELECT ol_stock, ol_amount, ol_delivered FROM tpcc_order_line WHERE ol_order = :o; -- pgcontend: rows 10

\elif :kind <= 96
-- Stock-Level, over the district's last 20 orders
SELECT d_id * 100000000::bigint + d_next_order AS o FROM tpcc_district WHERE d_id = :d \aset
-- pgcontend: rows 200
-- pgcontend: cpu 950us
SELECT count(DISTINCT s.s_id) FROM tpcc_order_line l JOIN tpcc_stock s ON s.s_id = l.ol_stock
  WHERE l.ol_order BETWEEN :o::bigint - 20 AND :o::bigint - 1 AND s.s_quantity < 15;

\else
-- Delivery of the oldest new order of each of the ten districts
\set base (:w * 10 - 9) * 100000000
\set o :base + random(2101, 3000)
\set c (:w * 10 - 10) * 3000 + random(1, 3000)
-- pgcontend: cpu 10us
DELETE FROM tpcc_new_order WHERE no_order = (SELECT no_order FROM tpcc_new_order
  WHERE no_order BETWEEN :base AND :base::bigint + 99999999 ORDER BY 1 LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING no_order AS o \aset
UPDATE tpcc_order SET o_carrier = 1 WHERE o_id = :o RETURNING o_customer AS c \aset
UPDATE tpcc_order_line SET ol_delivered = now() WHERE ol_order = :o RETURNING ol_amount; -- pgcontend: rows 10
UPDATE tpcc_customer SET c_balance = c_balance + 5000 WHERE c_id = :c;

\set base (:w * 10 - 8) * 100000000
\set o :base + random(2101, 3000)
\set c (:w * 10 - 9) * 3000 + random(1, 3000)
-- pgcontend: cpu 10us
DELETE FROM tpcc_new_order WHERE no_order = (SELECT no_order FROM tpcc_new_order
  WHERE no_order BETWEEN :base AND :base::bigint + 99999999 ORDER BY 1 LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING no_order AS o \aset
UPDATE tpcc_order SET o_carrier = 1 WHERE o_id = :o RETURNING o_customer AS c \aset
UPDATE tpcc_order_line SET ol_delivered = now() WHERE ol_order = :o RETURNING ol_amount; -- pgcontend: rows 10
UPDATE tpcc_customer SET c_balance = c_balance + 5000 WHERE c_id = :c;

\set base (:w * 10 - 7) * 100000000
\set o :base + random(2101, 3000)
\set c (:w * 10 - 8) * 3000 + random(1, 3000)
-- pgcontend: cpu 10us
DELETE FROM tpcc_new_order WHERE no_order = (SELECT no_order FROM tpcc_new_order
  WHERE no_order BETWEEN :base AND :base::bigint + 99999999 ORDER BY 1 LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING no_order AS o \aset
UPDATE tpcc_order SET o_carrier = 1 WHERE o_id = :o RETURNING o_customer AS c \aset
UPDATE tpcc_order_line SET ol_delivered = now() WHERE ol_order = :o RETURNING ol_amount; -- pgcontend: rows 10
UPDATE tpcc_customer SET c_balance = c_balance + 5000 WHERE c_id = :c;

\set base (:w * 10 - 6) * 100000000
\set o :base + random(2101, 3000)
\set c (:w * 10 - 7) * 3000 + random(1, 3000)
-- pgcontend: cpu 10us
DELETE FROM tpcc_new_order WHERE no_order = (SELECT no_order FROM tpcc_new_order
  WHERE no_order BETWEEN :base AND :base::bigint + 99999999 ORDER BY 1 LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING no_order AS o \aset
UPDATE tpcc_order SET o_carrier = 1 WHERE o_id = :o RETURNING o_customer AS c \aset
UPDATE tpcc_order_line SET ol_delivered = now() WHERE ol_order = :o RETURNING ol_amount; -- pgcontend: rows 10
UPDATE tpcc_customer SET c_balance = c_balance + 5000 WHERE c_id = :c;

\set base (:w * 10 - 5) * 100000000
\set o :base + random(2101, 3000)
\set c (:w * 10 - 6) * 3000 + random(1, 3000)
-- pgcontend: cpu 10us
DELETE FROM tpcc_new_order WHERE no_order = (SELECT no_order FROM tpcc_new_order
  WHERE no_order BETWEEN :base AND :base::bigint + 99999999 ORDER BY 1 LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING no_order AS o \aset
UPDATE tpcc_order SET o_carrier = 1 WHERE o_id = :o RETURNING o_customer AS c \aset
UPDATE tpcc_order_line SET ol_delivered = now() WHERE ol_order = :o RETURNING ol_amount; -- pgcontend: rows 10
UPDATE tpcc_customer SET c_balance = c_balance + 5000 WHERE c_id = :c;

\set base (:w * 10 - 4) * 100000000
\set o :base + random(2101, 3000)
\set c (:w * 10 - 5) * 3000 + random(1, 3000)
-- pgcontend: cpu 10us
DELETE FROM tpcc_new_order WHERE no_order = (SELECT no_order FROM tpcc_new_order
  WHERE no_order BETWEEN :base AND :base::bigint + 99999999 ORDER BY 1 LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING no_order AS o \aset
UPDATE tpcc_order SET o_carrier = 1 WHERE o_id = :o RETURNING o_customer AS c \aset
UPDATE tpcc_order_line SET ol_delivered = now() WHERE ol_order = :o RETURNING ol_amount; -- pgcontend: rows 10
UPDATE tpcc_customer SET c_balance = c_balance + 5000 WHERE c_id = :c;

\set base (:w * 10 - 3) * 100000000
\set o :base + random(2101, 3000)
\set c (:w * 10 - 4) * 3000 + random(1, 3000)
-- pgcontend: cpu 10us
DELETE FROM tpcc_new_order WHERE no_order = (SELECT no_order FROM tpcc_new_order
  WHERE no_order BETWEEN :base AND :base::bigint + 99999999 ORDER BY 1 LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING no_order AS o \aset
UPDATE tpcc_order SET o_carrier = 1 WHERE o_id = :o RETURNING o_customer AS c \aset
UPDATE tpcc_order_line SET ol_delivered = now() WHERE ol_order = :o RETURNING ol_amount; -- pgcontend: rows 10
UPDATE tpcc_customer SET c_balance = c_balance + 5000 WHERE c_id = :c;

\set base (:w * 10 - 2) * 100000000
\set o :base + random(2101, 3000)
\set c (:w * 10 - 3) * 3000 + random(1, 3000)
-- pgcontend: cpu 10us
DELETE FROM tpcc_new_order WHERE no_order = (SELECT no_order FROM tpcc_new_order
  WHERE no_order BETWEEN :base AND :base::bigint + 99999999 ORDER BY 1 LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING no_order AS o \aset
UPDATE tpcc_order SET o_carrier = 1 WHERE o_id = :o RETURNING o_customer AS c \aset
UPDATE tpcc_order_line SET ol_delivered = now() WHERE ol_order = :o RETURNING ol_amount; -- pgcontend: rows 10
UPDATE tpcc_customer SET c_balance = c_balance + 5000 WHERE c_id = :c;

\set base (:w * 10 - 1) * 100000000
\set o :base + random(2101, 3000)
\set c (:w * 10 - 2) * 3000 + random(1, 3000)
-- pgcontend: cpu 10us
DELETE FROM tpcc_new_order WHERE no_order = (SELECT no_order FROM tpcc_new_order
  WHERE no_order BETWEEN :base AND :base::bigint + 99999999 ORDER BY 1 LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING no_order AS o \aset
UPDATE tpcc_order SET o_carrier = 1 WHERE o_id = :o RETURNING o_customer AS c \aset
UPDATE tpcc_order_line SET ol_delivered = now() WHERE ol_order = :o RETURNING ol_amount; -- pgcontend: rows 10
UPDATE tpcc_customer SET c_balance = c_balance + 5000 WHERE c_id = :c;

\set base (:w * 10 - 0) * 100000000
\set o :base + random(2101, 3000)
\set c (:w * 10 - 1) * 3000 + random(1, 3000)
-- pgcontend: cpu 10us
DELETE FROM tpcc_new_order WHERE no_order = (SELECT no_order FROM tpcc_new_order
  WHERE no_order BETWEEN :base AND :base::bigint + 99999999 ORDER BY 1 LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING no_order AS o \aset
UPDATE tpcc_order SET o_carrier = 1 WHERE o_id = :o RETURNING o_customer AS c \aset
UPDATE tpcc_order_line SET ol_delivered = now() WHERE ol_order = :o RETURNING ol_amount; -- pgcontend: rows 10
UPDATE tpcc_customer SET c_balance = c_balance + 5000 WHERE c_id = :c;
\endif

-- One New-Order in a hundred names an item that does not exist.
\if :kind <= 45 AND random(1, 100) = 1
ROLLBACK;
\else
COMMIT;
\endif
