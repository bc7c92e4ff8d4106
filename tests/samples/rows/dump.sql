--
-- PostgreSQL database dump
--

\restrict igWhE17wcznMkUqADNYfO9me2gtkVseE6pTwCvybIA8nKIr7hVf36bmOzr9UY31

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: count_post(); Type: FUNCTION; Schema: public; Owner: postgres
--

CREATE FUNCTION public.count_post() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        UPDATE counter SET n = n + 1 WHERE id = NEW.counter_id;
    ELSE
        UPDATE counter SET n = n - 1 WHERE id = OLD.counter_id;
    END IF;
    RETURN NULL;
END $$;


ALTER FUNCTION public.count_post() OWNER TO postgres;

--
-- Name: counting_timeouts(text); Type: FUNCTION; Schema: public; Owner: postgres
--

CREATE FUNCTION public.counting_timeouts(statement text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    EXECUTE statement;
EXCEPTION WHEN lock_not_available OR query_canceled THEN
    RAISE serialization_failure;
END $$;


ALTER FUNCTION public.counting_timeouts(statement text) OWNER TO postgres;

--
-- Name: transfer(integer, integer); Type: FUNCTION; Schema: public; Owner: postgres
--

CREATE FUNCTION public.transfer(payer integer, payee integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF payer = payee THEN
        RETURN;
    END IF;
    PERFORM 1 FROM account WHERE id = least(payer, payee) FOR NO KEY UPDATE;
    PERFORM pg_sleep(0.02);
    UPDATE account SET balance = balance + 1 WHERE id = greatest(payer, payee);
END $$;


ALTER FUNCTION public.transfer(payer integer, payee integer) OWNER TO postgres;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: account; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.account (
    id integer NOT NULL,
    code integer,
    balance bigint DEFAULT 0 NOT NULL
);


ALTER TABLE public.account OWNER TO postgres;

--
-- Name: claim; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.claim (
    id integer NOT NULL
);


ALTER TABLE public.claim OWNER TO postgres;

--
-- Name: counter; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.counter (
    id integer NOT NULL,
    n bigint NOT NULL
);


ALTER TABLE public.counter OWNER TO postgres;

--
-- Name: entry; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.entry (
    id bigint NOT NULL,
    account_id integer
);


ALTER TABLE public.entry OWNER TO postgres;

--
-- Name: entry_id_seq; Type: SEQUENCE; Schema: public; Owner: postgres
--

CREATE SEQUENCE public.entry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE public.entry_id_seq OWNER TO postgres;

--
-- Name: entry_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: postgres
--

ALTER SEQUENCE public.entry_id_seq OWNED BY public.entry.id;


--
-- Name: late_entry; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.late_entry (
    id bigint NOT NULL,
    account_id integer
);


ALTER TABLE public.late_entry OWNER TO postgres;

--
-- Name: late_entry_id_seq; Type: SEQUENCE; Schema: public; Owner: postgres
--

CREATE SEQUENCE public.late_entry_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE public.late_entry_id_seq OWNER TO postgres;

--
-- Name: late_entry_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: postgres
--

ALTER SEQUENCE public.late_entry_id_seq OWNED BY public.late_entry.id;


--
-- Name: post; Type: TABLE; Schema: public; Owner: postgres
--

CREATE TABLE public.post (
    id bigint NOT NULL,
    counter_id integer
);


ALTER TABLE public.post OWNER TO postgres;

--
-- Name: post_id_seq; Type: SEQUENCE; Schema: public; Owner: postgres
--

ALTER TABLE public.post ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.post_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: wallet; Type: VIEW; Schema: public; Owner: postgres
--

CREATE VIEW public.wallet AS
 SELECT account.id AS number,
    account.balance AS cents
   FROM public.account;


ALTER TABLE public.wallet OWNER TO postgres;

--
-- Name: entry id; Type: DEFAULT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.entry ALTER COLUMN id SET DEFAULT nextval('public.entry_id_seq'::regclass);


--
-- Name: late_entry id; Type: DEFAULT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.late_entry ALTER COLUMN id SET DEFAULT nextval('public.late_entry_id_seq'::regclass);


--
-- Name: account account_code_key; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_code_key UNIQUE (code);


--
-- Name: account account_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (id);


--
-- Name: claim claim_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.claim
    ADD CONSTRAINT claim_pkey PRIMARY KEY (id);


--
-- Name: counter counter_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.counter
    ADD CONSTRAINT counter_pkey PRIMARY KEY (id);


--
-- Name: entry entry_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.entry
    ADD CONSTRAINT entry_pkey PRIMARY KEY (id);


--
-- Name: late_entry late_entry_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.late_entry
    ADD CONSTRAINT late_entry_pkey PRIMARY KEY (id);


--
-- Name: post post_pkey; Type: CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.post
    ADD CONSTRAINT post_pkey PRIMARY KEY (id);


--
-- Name: post count_post; Type: TRIGGER; Schema: public; Owner: postgres
--

CREATE TRIGGER count_post AFTER INSERT OR DELETE ON public.post FOR EACH ROW EXECUTE FUNCTION public.count_post();


--
-- Name: entry entry_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.entry
    ADD CONSTRAINT entry_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id);


--
-- Name: late_entry late_entry_account_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: postgres
--

ALTER TABLE ONLY public.late_entry
    ADD CONSTRAINT late_entry_account_id_fkey FOREIGN KEY (account_id) REFERENCES public.account(id) DEFERRABLE INITIALLY DEFERRED;


--
-- PostgreSQL database dump complete
--

\unrestrict igWhE17wcznMkUqADNYfO9me2gtkVseE6pTwCvybIA8nKIr7hVf36bmOzr9UY31

