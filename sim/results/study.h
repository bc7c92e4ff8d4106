/* The answer to one `run` or `compare`: what is printed, stored, plotted and reported. */
#pragma once

#include "base/setting.h"
#include "results/verdict.h"
#include "run/simulate.h"

typedef struct Gain {
    const char *baseline; /* NULL if the row is not compared */
    double baseline_tps;
    double percent;
    double low;
    double high;
    Verdict verdict;
    const char *basis; /* what the interval covers, and why a verdict is withheld */
} Gain;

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

typedef struct Study {
    const char *id;
    const char *command;
    const char *name; /* the scenario's */
    const char *title;
    const char *credit;
    const char *scenario; /* its text */
    Strings notes;
    size_t planned; /* points, in all its shards together */
    VEC(StudyRow) rows;
} Study;

typedef enum KeyChoice { KEYS_ALL, KEYS_VARYING, KEYS_COMMON } KeyChoice;

/* The keys of the rows' settings. */
Strings study_keys(Arena *arena, const Study *study, KeyChoice choice);
bool study_compares(const Study *study);
bool study_has_observations(const Study *study);

/* In percent; NAN unless the row is compared, and both it and its baseline were observed. */
double study_observed_gain(const Study *study, const StudyRow *row);

/* "clients 100, protocol simple" */
const char *row_describe(Arena *arena, const Settings *settings, const Strings *keys);
const char *settings_in_words(Arena *arena, const Settings *settings);
