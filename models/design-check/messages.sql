-- Enough WAL to fill its buffers and wake the WAL writer, and listeners for NOTIFY to signal.
\set bytes random(1, 250000)
\if :client_id % 8 = 0
LISTEN changed;
\endif
SELECT pg_logical_emit_message(true, 'check', repeat('x', :bytes));
INSERT INTO log VALUES (nextval('log_id'));
INSERT INTO log VALUES (nextval('log_id'));
