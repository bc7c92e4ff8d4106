#include "cli/import_server.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "capture/folder.h"
#include "cli/common.h"
#include "cli/outputs.h"

static const char USAGE[] = "write: pgcontend import server 'dbname=shop' -o shop --log FILE";

static volatile sig_atomic_t interrupted;

static void note_interruption(int number) {
    (void)number;
    interrupted = 1;
}

static bool read_request(const Options *options, CaptureRequest *request, Error *error) {
    static const Param DURATION = {
        .name = "duration", .type = PARAM_TIME, .max = (double)DAY, .unit = (double)SECOND};
    double duration = 0;
    if (options->arguments.count != 2)
        return BAD_INPUT(error, NOWHERE, USAGE,
                         "import server takes one connection string, in quotes if it has spaces");
    if (options->output == NULL)
        return BAD_INPUT(error, NOWHERE, USAGE, "no folder is named with -o");
    if (!param_parse(&DURATION, options->duration != NULL ? options->duration : "30s",
                     (Origin){"--duration", 0}, &duration, error))
        return false;
    *request = (CaptureRequest){options->arguments.items[1],
                                options->logs,
                                duration / (double)SECOND,
                                options->machine,
                                {stderr, &interrupted}};
    return folder_check_writable(options->output, error);
}

/* Somebody may have edited the file of an earlier capture. */
static bool keep_earlier(Arena *arena, const char *path, Error *error) {
    if (access(path, F_OK) != 0)
        return true;
    const char *kept = NULL;
    for (int number = 1; kept == NULL || access(kept, F_OK) == 0; number++)
        kept = arena_printf(arena, "%s.~%d~", path, number);
    fprintf(stderr, "note: the earlier %s is now %s\n", path, kept);
    return rename(path, kept) == 0 ||
           FAILED(error, ((Origin){path, 0}), NULL, "cannot rename it: %s", strerror(errno));
}

static bool write_files(const Options *options, const Sources *files, Error *error) {
    Arena *arena = options->arena;
    if (!folder_make(options->output, error))
        return false;
    /* server.yaml comes last, so it never names a file that is not there. */
    for (size_t i = files->count; i-- > 0;) {
        const Source *file = files->items[i];
        const char *path = arena_printf(arena, "%s/%s", options->output, file->path);
        const Source *earlier = source_read(arena, path, NOWHERE, &(Error){0});
        if (earlier != NULL && text_equal(earlier->text, file->text))
            continue;
        if (!output_spares_inputs(path, &options->logs, error) ||
            !keep_earlier(arena, path, error) || !file_write(path, file->text, error))
            return false;
    }
    return true;
}

bool import_server(const Options *options, Error *error) {
    CaptureRequest request;
    if (!read_request(options, &request, error))
        return false;
    const struct sigaction action = {.sa_handler = note_interruption};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    ServerCapture capture = {.arena = options->arena};
    const bool ok = capture_take(&request, &capture, error);
    print_warnings(&capture.warnings);
    if (!ok)
        return false;
    const Sources files = capture_files(&capture);
    if (!write_files(options, &files, error))
        return false;
    fputs(capture_summary(&capture, arena_printf(options->arena, "%s/%s", options->output,
                                                 files.items[0]->path)),
          stdout);
    return true;
}
