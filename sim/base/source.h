/* Input files, from the disk or compiled into the program. */
#pragma once

#include "base/error.h"

enum { MAX_FILE_BYTES = 4 << 20, MAX_IMPORT_BYTES = 256 << 20 };

typedef struct Source {
    const char *path; /* of a built-in, its path in the source tree */
    const char *text; /* with LF line ends and no byte-order mark */
    bool built_in;
} Source;

typedef VEC(const Source *) Sources;

/* Written by tools/embed.sh, in order of path. */
extern const Source BUILT_INS[];
extern const size_t BUILT_IN_COUNT;

/* A kind of file that users name, and where its built-ins lie. */
typedef struct SourceKind {
    const char *what;
    const char *folder;
    const char *extension;
} SourceKind;

extern const SourceKind DESIGN_FILES, MACHINE_FILES, WORKLOAD_FILES, SCENARIO_FILES, TABLE_FILES;

bool source_is_of_kind(const SourceKind *kind, const Source *source);

/* The built-in of that name or path, or NULL. */
const Source *source_find_built_in(const SourceKind *kind, const char *name);
const Source *source_built_in(const char *path);

/*
 * Opens a built-in by its name, or else a file by its path. The path is relative to `named_in`,
 * or to the working directory if that is NULL.
 */
const Source *source_open(Arena *arena, const SourceKind *kind, const char *name,
                          const Source *named_in, Origin origin, Error *error);
const Source *source_read(Arena *arena, const char *path, Origin origin, Error *error);

/* For what other tools print, which may be far longer than any file of the project's own. */
const Source *source_read_up_to(Arena *arena, const char *path, size_t most_bytes, Origin origin,
                                Error *error);

/* The path of `name`, as seen from the folder of `neighbour` (NULL for the working directory). */
const char *path_beside(Arena *arena, const Source *neighbour, const char *name);

/* The file's name without folder and extension. */
const char *source_name(Arena *arena, const Source *source);

/* Adds a source to the list, unless one of the same path is there. */
void sources_add(Arena *arena, Sources *sources, const Source *source);
