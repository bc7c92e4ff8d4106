-- It takes an XID, so each commit needs ProcArrayLock exclusively.
SELECT txid_current();
