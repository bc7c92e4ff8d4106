/* The results database. Every change is one SQLite transaction, so a crash leaves it whole. */
#pragma once

#include "results/study.h"
#include "run/version.h"

typedef struct Database Database;

typedef enum DatabaseMode { DATABASE_CREATE, DATABASE_EXISTING } DatabaseMode;

/* One of an older format is migrated; with DATABASE_EXISTING only in a copy, which is for reading.
 */
Database *database_open(Arena *arena, const char *path, DatabaseMode mode, Error *error);
void database_close(Database *database);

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

bool database_find_result(Database *database, const char *key, bool *found, Result *result,
                          Error *error);

/* Adds its slices and places to a result that was found. */
bool database_find_parts(Database *database, Arena *arena, const char *key, Result *result,
                         Error *error);

bool database_add_results(Database *database, const Record *records, size_t count, Error *error);
bool database_add_files(Database *database, Arena *arena, const Sources *files, Error *error);

/* The name under which a file's text is stored. */
const char *file_digest(Arena *arena, const Source *file);

/* Reads the whole file, and fails if any of it is damaged. */
bool database_verify(const char *path, Error *error);

/* Adds everything in another database, which `database_verify` has passed. */
bool database_merge(Database *database, const char *path, Error *error);

bool database_save_study(Database *database, Arena *arena, const Study *study, Error *error);

/* The latest study of that scenario, or of any if `name` is NULL. */
bool database_load_study(Database *database, Arena *arena, const char *name, Study *study,
                         Error *error);

/* A sentence for each study that lacks some of its points; for that one alone, unless `id` is NULL.
 */
bool database_find_gaps(Database *database, Arena *arena, const char *id, Strings *gaps,
                        Error *error);
