-- The database of the generated loads. The model reads pg_dump's copy of this.
CREATE TABLE account (id int PRIMARY KEY, code int UNIQUE, balance bigint NOT NULL DEFAULT 0);
CREATE TABLE counter (id int PRIMARY KEY, n bigint NOT NULL);
CREATE TABLE claim (id int PRIMARY KEY);
CREATE TABLE entry (id bigserial PRIMARY KEY, account_id int REFERENCES account);
CREATE TABLE late_entry (id bigserial PRIMARY KEY, account_id int REFERENCES account DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE post (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, counter_id int);
CREATE VIEW wallet AS SELECT id AS number, balance AS cents FROM account;
INSERT INTO account (id, code) SELECT i, i FROM generate_series(1, 1000) i;
INSERT INTO counter SELECT i, 0 FROM generate_series(1, 1000) i;

CREATE FUNCTION count_post() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        UPDATE counter SET n = n + 1 WHERE id = NEW.counter_id;
    ELSE
        UPDATE counter SET n = n - 1 WHERE id = OLD.counter_id;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER count_post AFTER INSERT OR DELETE ON post FOR EACH ROW EXECUTE FUNCTION count_post();

CREATE FUNCTION transfer(payer int, payee int) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF payer = payee THEN
        RETURN;
    END IF;
    PERFORM 1 FROM account WHERE id = least(payer, payee) FOR NO KEY UPDATE;
    PERFORM pg_sleep(0.02);
    UPDATE account SET balance = balance + 1 WHERE id = greatest(payer, payee);
END $$;

-- pgbench ends a client that meets a timeout, so the real run turns one into a failure that it counts.
CREATE FUNCTION counting_timeouts(statement text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE statement;
EXCEPTION WHEN lock_not_available OR query_canceled THEN
    RAISE serialization_failure;
END $$;

ANALYZE;
