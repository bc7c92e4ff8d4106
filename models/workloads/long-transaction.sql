-- Takes an XID and stays open, from its group's `from` to its `until`.
BEGIN;
SELECT txid_current();
\sleep 86400 s
COMMIT;
