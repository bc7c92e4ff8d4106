#include "base/file.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127 };

static const char *draft_of(Arena *arena, const char *path) {
    return arena_printf(arena, "%s.%ld.tmp", path, (long)getpid());
}

bool file_write(const char *path, const char *text, Error *error) {
    Arena arena = {0};
    struct stat status;
    /* Renaming onto a device, such as /dev/null, would replace it. */
    const bool in_place = lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
    const char *draft = in_place ? path : draft_of(&arena, path);
    FILE *file = fopen(draft, "w");
    bool ok = file != NULL && fputs(text, file) >= 0;
    ok = file != NULL && fclose(file) == 0 && ok && (in_place || rename(draft, path) == 0);
    if (!ok) {
        error_set(error, ERROR_FAILED, NOWHERE,
                  "does the folder exist, may you write to it, and has the disk room?",
                  "cannot write '%.300s': %s", path, strerror(errno));
        if (!in_place)
            remove(draft);
    }
    arena_free(&arena);
    return ok;
}

bool same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    const bool a_exists = stat(a, &first) == 0;
    const bool b_exists = stat(b, &second) == 0;
    if (a_exists || b_exists)
        return a_exists && b_exists && first.st_dev == second.st_dev &&
               first.st_ino == second.st_ino;
    return strcmp(a, b) == 0;
}

bool file_is_database(const char *path) {
    static const char MAGIC[] = "SQLite format 3";
    char head[sizeof MAGIC];
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (file == NULL)
        return false;
    const bool is_whole = fread(head, sizeof head, 1, file) == 1;
    fclose(file);
    return is_whole && memcmp(head, MAGIC, sizeof head) == 0;
}

/* Permission bits do not tell of a read-only or special file system, so a file is really made. */
static bool can_create(const char *path) {
    FILE *file = fopen(path, "wx");
    return file != NULL && fclose(file) == 0 && remove(path) == 0;
}

bool file_check_writable(const char *path, Error *error) {
    Arena arena = {0};
    struct stat status;
    const bool exists = lstat(path, &status) == 0;
    const bool in_place = exists && !S_ISREG(status.st_mode);
    const bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    const bool ok =
        (!is_folder && (!exists || access(path, W_OK) == 0) &&
         (in_place || can_create(draft_of(&arena, path)))) ||
        BAD_INPUT(error, NOWHERE, "does its folder exist, and may you write to it?",
                  "cannot write '%.300s': %s", path, strerror(is_folder ? EISDIR : errno));
    arena_free(&arena);
    return ok;
}

bool folder_check_writable(const char *path, Error *error) {
    Arena arena = {0};
    struct stat status;
    char *nearest = arena_printf(&arena, "%s", path);
    while (lstat(nearest, &status) != 0 && errno == ENOENT && strcmp(nearest, ".") != 0)
        nearest = dirname(nearest);
    const bool ok = can_create(draft_of(&arena, arena_printf(&arena, "%s/pgcontend", nearest))) ||
                    BAD_INPUT(error, NOWHERE, "name another with --out, or pass --no-plot",
                              "cannot write to the folder '%.300s': %s", path, strerror(errno));
    arena_free(&arena);
    return ok;
}

bool folder_make(const char *path, Error *error) {
    Arena arena = {0};
    bool ok = true;
    for (size_t length = 1; ok && length <= strlen(path); length++)
        if (path[length] == '/' || path[length] == '\0')
            ok = mkdir(arena_copy(&arena, path, length), 0777) == 0 || errno == EEXIST ||
                 FAILED(error, NOWHERE, "name another with --out",
                        "cannot make the folder '%.300s': %s", path, strerror(errno));
    arena_free(&arena);
    return ok;
}

bool program_run(const char *const *arguments, const char *folder, Error *error) {
    const pid_t child = fork();
    if (child == 0) {
        if (chdir(folder) == 0)
            execvp(arguments[0], (char *const *)arguments);
        _exit(CANNOT_RUN);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child ||
        (WIFEXITED(status) && WEXITSTATUS(status) == CANNOT_RUN))
        return FAILED(error, NOWHERE, "`make deps` installs it", "cannot run %s; is it installed?",
                      arguments[0]);
    if (status != 0)
        return FAILED(error, NOWHERE, "its own message is above", "%s failed", arguments[0]);
    return true;
}
