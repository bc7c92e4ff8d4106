/* The answer to one `run`, `compare` or `search`: what is printed, stored, plotted and reported. */
#pragma once

#include "base/setting.h"
#include "results/verdict.h"
#include "run/simulate.h"

/* In percent, with the ends of its 95% interval. */
typedef struct Change {
    double percent;
    double low;
    double high;
} Change;

/* What makes an interval as wide as it is. Each has another remedy. */
typedef enum Doubt { DOUBT_NOISE, DOUBT_CONSTANTS, DOUBT_MODEL, DOUBT_COUNT } Doubt;

/* What settled a verdict. */
typedef enum Ground {
    GROUND_INTERVAL,
    GROUND_INCORRECT,
    GROUND_NEVER_REACHED, /* the change was simulated, and the two took the very same course */
    GROUND_BOTH_BEHIND,   /* their rates */
    GROUND_ONE_BEHIND,
    /* For these the verdict is withheld. */
    GROUND_BASELINE_INCORRECT,
    GROUND_NOTHING_FINISHED,
    GROUND_NOT_MODELLED,
    GROUND_BARELY_BEHIND,
    GROUND_BASELINE_BARELY_BEHIND,
    GROUND_COUNT
} Ground;

typedef struct Gain {
    const char *baseline; /* NULL if the row is not compared */
    double baseline_tps;
    double percent;
    double low;
    double high;
    Verdict verdict;
    Ground ground;     /* it is stored only as the words of `basis` and `summary` */
    const char *basis; /* what the interval covers, and why a verdict is withheld */
    double p_win;      /* the chances of a gain, and of a loss, beyond the margin; or NAN */
    double p_loss;
    const char *summary; /* NULL in a study of the first release */

    /* Under a rate the verdict is about latency. These are NAN if either side falls behind it. */
    bool paced;
    double baseline_latency_ms;
    Change latency;

    /* All of these are NAN where they do not apply, or in a study of an earlier release. */
    double doubts[DOUBT_COUNT]; /* in percent of the whole */
    double benchmark_runs;      /* of each build, to show that change on a real machine */
    Change modelled;            /* between releases: what the modelled mechanisms alone gain */
    double private_percent;     /* and their private work, if a calibration has measured it */
} Gain;

bool gain_is_of_latency(const Gain *gain);

/* The change that the verdict is about. */
Change gain_judged(const Gain *gain);

/* Its logarithm, turned so that more is better. */
double gain_merit(const Gain *gain);

/* "+12.0% in TPS (+8.1 to +15.9)" */
const char *gain_in_words(Arena *arena, const Gain *gain);

typedef struct StudyRow {
    uint32_t position;
    const char *design;
    Settings settings;
    const char *key; /* of the stored result; NULL for a measurement that was not simulated */
    Result result;   /* with the interval that `basis` describes */
    const char *basis;
    double observed; /* TPS, or NAN */
    Gain gain;
} StudyRow;

/* What the constants were fitted to. The values are stored. */
typedef enum FitKind {
    FIT_NONE = 0,
    FIT_THIS_TABLE = 1, /* or to any, if the study has none */
    FIT_OTHER_TABLE = 2,
    FIT_OTHER_MACHINES = 3,
    FIT_MIXED = 4 /* only some of the study's machines are calibrated */
} FitKind;

typedef struct FittedTo {
    FitKind kind;
    uint32_t rows;
    const char *design; /* whose rows alone the fit saw, or NULL */
} FittedTo;

typedef struct Study {
    const char *id;
    const char *command;
    const char *name; /* the scenario's */
    const char *title;
    const char *credit;
    const char *scenario; /* its text */
    FittedTo fitted;
    Strings caveats; /* the names of those that hold; their words are among the notes */
    Strings notes;
    Strings warnings;   /* about its inputs: what was left out, or had to be assumed */
    const char *answer; /* of a search, in words; otherwise NULL */

    /* What it takes to repeat it. A study of the first release has no command line. */
    const char *version;
    const char *seeds;
    const char *command_line;
    Sources files;

    bool by_group;  /* how it is to be shown; this is not stored */
    size_t planned; /* points, in all its shards together */
    VEC(StudyRow) rows;
} Study;

typedef enum KeyChoice { KEYS_ALL, KEYS_VARYING, KEYS_COMMON } KeyChoice;

/* The keys of the rows' settings. */
Strings study_keys(Arena *arena, const Study *study, KeyChoice choice);
bool study_compares(const Study *study);

/* A comparison shows its baselines only beside the others, and no study a row that was not
 * simulated. */
bool study_shows(const Study *study, const StudyRow *row);

/* The basis of what the row shows: its gain, or else its TPS. */
const char *study_basis(const Study *study, const StudyRow *row);

/* NULL if the rows differ in it. */
const char *study_common_basis(const Study *study);

bool study_crosses_releases(const Study *study);

/* It compares values of one design, and not designs. */
bool study_compares_values(const Study *study);

bool study_has_observations(const Study *study);

/* Some of its points are time series. */
bool study_has_windows(const Study *study);

/* In percent; NAN unless the row is compared, and both it and its baseline were observed. */
double study_observed_gain(const Study *study, const StudyRow *row);

/* "clients 100, protocol simple" */
const char *row_describe(Arena *arena, const Settings *settings, const Strings *keys);
const char *settings_in_words(Arena *arena, const Settings *settings);

/* How many a TPS of that size is printed with. */
int tps_decimals(double tps);

/* As a JSON array. */
const char *strings_json(Arena *arena, const Strings *strings);
