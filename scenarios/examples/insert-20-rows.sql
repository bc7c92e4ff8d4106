-- Each client inserts into a table of its own, so that they meet only in the WAL.
INSERT INTO log_:client_id SELECT * FROM generate_series(1, 20);
