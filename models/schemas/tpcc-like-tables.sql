-- The tables of tpcc-like on a real server: psql -v scale=WAREHOUSES -f tpcc-like-tables.sql
-- Their sizes are TPC-C's. Each key is one number, and a filler stands for the columns that no transaction changes.
DROP TABLE IF EXISTS tpcc_warehouse, tpcc_district, tpcc_customer, tpcc_history, tpcc_order,
  tpcc_new_order, tpcc_order_line, tpcc_item, tpcc_stock;

CREATE TABLE tpcc_warehouse AS SELECT w AS w_id, 0::bigint AS w_ytd, 10 AS w_tax, repeat('w', 75) AS w_filler
  FROM generate_series(1, :scale) w;
CREATE TABLE tpcc_district AS SELECT d AS d_id, 3001 AS d_next_order, 0::bigint AS d_ytd, 10 AS d_tax, repeat('d', 75) AS d_filler
  FROM generate_series(1, 10 * :scale) d;
CREATE TABLE tpcc_customer AS SELECT c + 1 AS c_id, c / 3000 * 1000 + c % 1000 + 1 AS c_name, 0::bigint AS c_balance, repeat('c', 540) AS c_filler
  FROM generate_series(0, 30000 * :scale - 1) c;
CREATE TABLE tpcc_history AS SELECT c_id AS h_customer, (c_id - 1) / 3000 + 1 AS h_district, 1000 AS h_amount, now() AS h_date, repeat('h', 23) AS h_filler
  FROM tpcc_customer;
CREATE TABLE tpcc_item AS SELECT i AS i_id, 100 + i % 9900 AS i_price, repeat('i', 63) AS i_filler
  FROM generate_series(1, 100000) i;
CREATE TABLE tpcc_stock AS SELECT s AS s_id, 10 + s % 91 AS s_quantity, 0 AS s_ytd, repeat('s', 288) AS s_filler
  FROM generate_series(1, 100000 * :scale) s;

-- An order's key is its district * 100,000,000 + its number there. The last 900 of each district are not delivered yet.
CREATE TABLE tpcc_order AS
  SELECT d * 100000000::bigint + n AS o_id, now() AS o_date, (d - 1) * 3000 + n * 1013 % 3000 + 1 AS o_customer,
    5 + n % 11 AS o_lines, (n <= 2100)::int AS o_carrier
  FROM generate_series(1, 10 * :scale) d, generate_series(1, 3000) n ORDER BY 1;
CREATE TABLE tpcc_new_order AS SELECT o_id AS no_order FROM tpcc_order WHERE o_carrier = 0;
CREATE TABLE tpcc_order_line AS
  SELECT o_id AS ol_order, o_date AS ol_delivered, n AS ol_number,
    ((o_id / 100000000 - 1) / 10 * 100000 + 1 + floor(random() * 100000))::int AS ol_stock, 500 AS ol_amount, repeat('l', 27) AS ol_filler
  FROM tpcc_order, generate_series(1, o_lines) n;

ALTER TABLE tpcc_warehouse ADD PRIMARY KEY (w_id);
ALTER TABLE tpcc_district ADD PRIMARY KEY (d_id);
ALTER TABLE tpcc_customer ADD PRIMARY KEY (c_id);
ALTER TABLE tpcc_item ADD PRIMARY KEY (i_id);
ALTER TABLE tpcc_stock ADD PRIMARY KEY (s_id);
ALTER TABLE tpcc_order ADD PRIMARY KEY (o_id);
ALTER TABLE tpcc_new_order ADD PRIMARY KEY (no_order);
ALTER TABLE tpcc_order_line ADD PRIMARY KEY (ol_order, ol_number);
CREATE INDEX ON tpcc_customer (c_name, c_id);
CREATE INDEX ON tpcc_order (o_customer, o_id);
VACUUM ANALYZE;
