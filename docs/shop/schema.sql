-- What the load touches, from the server's catalog. Each constant is replaced by a rank, and
-- defaults, checks and comments are left out.

CREATE TABLE public.counters (
    id integer NOT NULL,
    next bigint NOT NULL);

CREATE TABLE public.invoices (
    id bigint DEFAULT nextval('public.invoices_id_seq') NOT NULL,
    customer integer NOT NULL,
    note text);

CREATE TABLE public.pages (
    id integer NOT NULL,
    body text NOT NULL);

ALTER TABLE public.counters ADD CONSTRAINT counters_pkey PRIMARY KEY (id);

ALTER TABLE public.invoices ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);

ALTER TABLE public.pages ADD CONSTRAINT pages_pkey PRIMARY KEY (id);
