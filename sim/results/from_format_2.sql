-- From format 2, which release 2787c2a wrote, to format 3. What that release did not work out stays NULL.
ALTER TABLE results ADD latency_spread REAL;
ALTER TABLE results ADD paused REAL;
ALTER TABLE points ADD mean_tps REAL;
ALTER TABLE points ADD mean_latency_ms REAL;
ALTER TABLE points ADD doubt_noise_pct REAL;
ALTER TABLE points ADD doubt_constants_pct REAL;
ALTER TABLE points ADD doubt_model_pct REAL;
ALTER TABLE points ADD benchmark_runs REAL;
ALTER TABLE points ADD modelled_pct REAL;
ALTER TABLE points ADD modelled_low REAL;
ALTER TABLE points ADD modelled_high REAL;
ALTER TABLE points ADD private_pct REAL;

CREATE TABLE places (
    result TEXT NOT NULL REFERENCES results,
    place TEXT NOT NULL,
    seconds REAL NOT NULL,
    PRIMARY KEY (result, place)
);

CREATE TABLE slice_intervals (
    study TEXT NOT NULL,
    point INTEGER NOT NULL,
    slice INTEGER NOT NULL,
    low REAL,
    high REAL,
    PRIMARY KEY (study, point, slice),
    FOREIGN KEY (study, point) REFERENCES points
);
