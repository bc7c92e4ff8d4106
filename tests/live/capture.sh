#!/bin/bash
# From a calm capture of a real server to its ceiling and its limit. A pause inside the transaction
# sets that ceiling, so a busy host moves it little.
set -euo pipefail
. tests/live/servers.sh
. tests/live/applications.sh
trap 'echo "failed at line $LINENO" >&2' ERR

start_shop off
cd "$live"
"$bin/psql" -q -v ON_ERROR_STOP=1 << 'END'
ALTER TABLE invoices ADD code text DEFAULT 'private default' CHECK (code <> 'private check');
CREATE INDEX ON invoices (customer) WHERE note = 'private index';
CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN -- private comment
    IF NEW.customer = 987654321 THEN RAISE 'private message %', NEW.id; END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER audit BEFORE INSERT ON invoices FOR EACH ROW EXECUTE FUNCTION audit('private argument');
END
ceiling=$(tps_of "$applications/counter.sql" 2 -D pause=20000)
capture "$applications/counter.sql" calm 3 -D pause=20000 -R 17 -M prepared > /dev/null
cat calm.txt
predicted=$(ceiling_of calm)
echo "real $ceiling, predicted $predicted"
within "$predicted" "$ceiling" 1.5
grep -q 'CREATE TRIGGER audit' calm/schema.sql
if grep -r -E 'private|987654321' calm calm.txt; then false; fi

pgcontend explain calm/server.yaml --set ensemble=0 --set precision=10% --format csv --no-plot > calm.csv
[ "$(fact_of calm.csv limit id)" = rows:counters ]

# Without a log the transactions are unknown, and an interrupted watch keeps what it saw.
tps_of "$applications/counter.sql" 2 > /dev/null &
timeout --preserve-status -s INT 1.5 pgcontend import server 'user=monitor' -o blind --duration 1h > blind.txt
wait
grep -q 'log_transaction_sample_rate' blind.txt
grep -q 'transactions: unknown' blind/server.yaml
pgcontend check blind/server.yaml
