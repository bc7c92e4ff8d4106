-- Each reading is committed by itself.
\set device random(1, 100000)
INSERT INTO events (device, reading) VALUES (:device, 17);
