-- From format 2, which release 2787c2a wrote, to format 3. What that release did not work out stays NULL.
ALTER TABLE results ADD latency_spread REAL;
ALTER TABLE results ADD paused REAL;
ALTER TABLE results ADD link_use REAL;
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
ALTER TABLE studies ADD caveats TEXT;
ALTER TABLE slices ADD failed_pct REAL;
ALTER TABLE studies ADD fitted_design TEXT;
ALTER TABLE studies ADD fitted_rows INTEGER;
ALTER TABLE studies ADD fitted_to INTEGER;

-- Formats 1 and 2 say only in words what was fitted: "M: 5 constants fitted to 8 rows of D, with a misfit ...".
UPDATE studies SET (fitted_rows, fitted_design) = (
    SELECT CAST(rest AS INTEGER),
           CASE WHEN instr(rest, ' rows of ') THEN
               substr(substr(rest, 1, instr(rest, ', with a misfit') - 1), instr(rest, ' rows of ') + 9) END
    FROM (SELECT substr(value, instr(value, ' constants fitted to ') + 21) AS rest
          FROM json_each(notes) WHERE instr(value, ' constants fitted to ')));
UPDATE studies SET fitted_to = (
    SELECT CASE WHEN total(instr(basis, 'calibrat')) = 0 THEN 0
                WHEN min(instr(basis, 'calibrat')) = 0 THEN 4
                WHEN instr(notes, 'learned from other machines alone') THEN 3
                WHEN instr(notes, 'the calibration saw other rows') THEN 2
                ELSE 1 END
    FROM points WHERE study = studies.id AND result IS NOT NULL);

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
