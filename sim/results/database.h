/* The results database. Every change is one SQLite transaction, so a crash leaves it whole. */
#pragma once

#include "results/study.h"

typedef struct Store Store;

/* A checksum of the simulator's sources, written by the Makefile. */
extern const char MODEL_VERSION[];

typedef enum StoreMode { STORE_CREATE, STORE_EXISTING } StoreMode;

Store *store_open(Arena *arena, const char *path, StoreMode mode, Error *error);
void store_close(Store *store);

typedef struct Record {
    const char *key;
    uint64_t seed;
    const char *design;
    const char *machine;
    const char *workload;
    uint32_t clients;
    uint32_t member;
    const char *configuration; /* JSON */
    Result result;
} Record;

bool store_find_result(Store *store, const char *key, bool *found, Result *result, Error *error);
bool store_add_results(Store *store, const Record *records, size_t count, Error *error);
bool store_add_files(Store *store, Arena *arena, const Sources *files, Error *error);

/* The name under which a file's text is stored. */
const char *file_digest(Arena *arena, const Source *file);

/* Adds everything in another database. */
bool store_merge(Store *store, const char *path, Error *error);

bool store_save_sheet(Store *store, Arena *arena, const Sheet *sheet, Error *error);

/* The latest study of that scenario, or of any if `name` is NULL. */
bool store_load_sheet(Store *store, Arena *arena, const char *name, Sheet *sheet, Error *error);
