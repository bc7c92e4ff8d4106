/* Writing files and running programs. */
#pragma once

#include "base/error.h"

/* Writes beside the path and then renames, so that a failure leaves the old file whole. */
bool file_write(const char *path, const char *text, Error *error);

/* Whether both paths lead to one file, by whatever links. Of missing files, equal paths do. */
bool same_file(const char *a, const char *b);

/* By its first bytes, whatever its name. */
bool file_is_database(const char *path);

/* Tries what `file_write` would do, and leaves nothing behind. */
bool file_check_writable(const char *path, Error *error);

/* Likewise for `folder_make`, and then a file in that folder. */
bool folder_check_writable(const char *path, Error *error);

/* With its parents, if need be. */
bool folder_make(const char *path, Error *error);

/* Runs a program from PATH in that folder, without a shell. `arguments` ends with NULL. */
bool program_run(const char *const *arguments, const char *folder, Error *error);
