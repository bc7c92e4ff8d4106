#include "base/source.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

const SourceKind DESIGN_FILES = {"design", "models/designs/", ".yaml"};
const SourceKind MACHINE_FILES = {"machine", "models/machines/", ".yaml"};
const SourceKind WORKLOAD_FILES = {"workload", "models/workloads/", ".sql"};
const SourceKind SCENARIO_FILES = {"scenario", "scenarios/", ".yaml"};
const SourceKind TABLE_FILES = {"table", "scenarios/", ".csv"};

static const char *last_component(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *source_name(Arena *arena, const Source *source) {
    const char *name = last_component(source->path);
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot > name ? arena_copy(arena, name, (size_t)(dot - name)) : name;
}

bool source_is_of_kind(const SourceKind *kind, const Source *source) {
    return text_starts(source->path, kind->folder) && text_ends(source->path, kind->extension);
}

const Source *source_find_built_in(const SourceKind *kind, const char *name) {
    const Source *found = NULL;
    Arena arena = {0};
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++)
        if (source_is_of_kind(kind, source) && same_word(source_name(&arena, source), name))
            found = source;
    arena_free(&arena);
    return found;
}

const Source *source_built_in(const char *path) {
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++)
        if (text_equal(source->path, path))
            return source;
    return NULL;
}

static const char *with_plain_line_ends(char *text) {
    if (text_starts(text, "\xef\xbb\xbf"))
        text += 3;
    char *out = text;
    for (const char *in = text; *in != '\0'; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
    return text;
}

const Source *source_read_up_to(Arena *arena, const char *path, size_t most_bytes, Origin origin,
                                Error *error) {
    Text text = text_new(arena);
    FILE *file = fopen(path, "rb");
    int problem = file == NULL ? errno : 0;
    if (file != NULL) {
        char chunk[BUFSIZ];
        size_t length = 0;
        while (text.length <= most_bytes && (length = fread(chunk, 1, sizeof chunk, file)) > 0)
            text_add_bytes(&text, chunk, length);
        problem = ferror(file) ? errno : 0;
        fclose(file);
    }
    const Origin whole = {path, 0};
    if (problem != 0) {
        error_set(error, ERROR_BAD_INPUT, origin, "a path is relative to the file that names it",
                  "cannot read '%.300s': %s", path, strerror(problem));
    } else if (text.length > most_bytes) {
        error_set(error, ERROR_BAD_INPUT, whole, "is this the file you meant?",
                  "the file is larger than the limit of %zu MB", most_bytes >> 20);
    } else if (strlen(text.bytes) != text.length) {
        error_set(error, ERROR_BAD_INPUT, whole, "save it as plain text in UTF-8",
                  "the file holds zero bytes, as UTF-16 and binary files do");
    } else {
        Source *source = NEW(arena, Source);
        *source = (Source){path, with_plain_line_ends(text.bytes), false};
        return source;
    }
    return NULL;
}

const Source *source_read(Arena *arena, const char *path, Origin origin, Error *error) {
    return source_read_up_to(arena, path, MAX_FILE_BYTES, origin, error);
}

const char *path_beside(Arena *arena, const Source *neighbour, const char *name) {
    if (neighbour == NULL || name[0] == '/')
        return name;
    const int folder_length = (int)(last_component(neighbour->path) - neighbour->path);
    return arena_printf(arena, "%.*s%s", folder_length, neighbour->path,
                        text_starts(name, "./") ? name + 2 : name);
}

/*
 * A file that belongs to a built-in scenario: its table, script or calibration. So a
 * copy of the scenario runs from anywhere, whichever folder the built-in lies in.
 */
static const Source *built_in_companion(Arena *arena, const char *name) {
    const char *ending = arena_printf(arena, "/%s", name);
    for (const Source *source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++)
        if (text_starts(source->path, SCENARIO_FILES.folder) && text_ends(source->path, ending))
            return source;
    return NULL;
}

const Source *source_open(Arena *arena, const SourceKind *kind, const char *name,
                          const Source *named_in, Origin origin, Error *error) {
    const Source *source = source_find_built_in(kind, name);
    if (source != NULL)
        return source;
    const char *path = path_beside(arena, named_in, name);
    if (named_in != NULL && named_in->built_in && (source = source_built_in(path)) != NULL)
        return source;
    if (access(path, F_OK) != 0) {
        if (named_in != NULL && (source = built_in_companion(arena, name)) != NULL)
            return source;
        source = source_find_built_in(kind, source_name(arena, &(Source){.path = name}));
        if (source != NULL) {
            error_set(error, ERROR_BAD_INPUT, origin, NULL, "cannot read '%.300s': %s", path,
                      strerror(ENOENT));
            error_hint(
                error,
                "a path is relative to the file that names it; for the built-in %s, write just %s",
                kind->what, source_name(arena, source));
            return NULL;
        }
        if (strchr(name, '/') == NULL && !text_ends(name, kind->extension)) {
            Strings names = {0};
            for (source = BUILT_INS; source < BUILT_INS + BUILT_IN_COUNT; source++)
                if (source_is_of_kind(kind, source))
                    VEC_PUSH(arena, names, source_name(arena, source));
            error_unknown(error, origin, kind->what, name, names.items, names.count);
            error_hint(error, "it is neither a file nor a built-in; `pgcontend list` names those");
            return NULL;
        }
    }
    return source_read(arena, path, origin, error);
}

void sources_add(Arena *arena, Sources *sources, const Source *source) {
    VEC_EACH (const Source *, known, *sources)
        if (text_equal((*known)->path, source->path))
            return;
    VEC_PUSH(arena, *sources, source);
}
