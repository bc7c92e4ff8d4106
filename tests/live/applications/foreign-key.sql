-- Most tickets are for one show, whose row is locked whenever its price is worked out again.
-- Nothing here names a lock on that row for a ticket: its foreign key takes one.
\set show random(1, :rows)
\set buyer random(1, 100000)
\set task random(1, 4)
BEGIN;
\if :task = 1
SELECT price FROM shows WHERE id = :show FOR UPDATE;
\sleep :pause us
UPDATE shows SET price = 21 WHERE id = :show;
\else
INSERT INTO tickets (show, buyer) VALUES (:show, :buyer);
\sleep :pause us
\endif
COMMIT;
