/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for the CPU sets */
#define _GNU_SOURCE

#include "base/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 30 };

typedef struct Crew {
    const Tasks *tasks;
    pthread_mutex_t mutex;
    size_t next;
    size_t done;
    size_t first_failed;
    Error *error;
    bool shows_bar;
    double drawn_at;
} Crew;

double wall_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint32_t available_threads(void) {
    /* The mask must be as long as the kernel's, which has at most 8,192 CPUs. */
    cpu_set_t mask[8192 / CPU_SETSIZE];
    const int count =
        sched_getaffinity(0, sizeof mask, mask) == 0 ? CPU_COUNT_S(sizeof mask, mask) : 1;
    return count < 1 ? 1 : count > MAX_THREADS ? MAX_THREADS : (uint32_t)count;
}

static void draw_bar(Crew *crew) {
    static const char FULL[] = "##############################";
    if (!crew->shows_bar || wall_seconds() - crew->drawn_at < 0.1)
        return;
    crew->drawn_at = wall_seconds();
    fprintf(stderr, "\r%s [%-*.*s] %zu/%zu", crew->tasks->label, BAR_WIDTH,
            (int)(crew->done * BAR_WIDTH / crew->tasks->count), FULL, crew->done,
            crew->tasks->count);
}

static void *work(void *argument) {
    Crew *crew = argument;
    const Tasks *tasks = crew->tasks;
    pthread_mutex_lock(&crew->mutex);
    while (crew->next < tasks->count && crew->first_failed == SIZE_MAX) {
        const size_t index = crew->next++;
        Error error;
        draw_bar(crew);
        pthread_mutex_unlock(&crew->mutex);
        bool ok = tasks->run(tasks->context, index, &error);
        pthread_mutex_lock(&crew->mutex);
        ok = ok && (tasks->collect == NULL || tasks->collect(tasks->context, index, &error));
        crew->done++;
        if (!ok && index < crew->first_failed) {
            crew->first_failed = index;
            *crew->error = error;
        }
    }
    pthread_mutex_unlock(&crew->mutex);
    return NULL;
}

bool tasks_run(const Tasks *tasks, uint32_t threads, Error *error) {
    Crew crew = {.tasks = tasks,
                 .mutex = PTHREAD_MUTEX_INITIALIZER,
                 .first_failed = SIZE_MAX,
                 .error = error,
                 .shows_bar = tasks->label != NULL && isatty(STDERR_FILENO)};
    pthread_t helpers[MAX_THREADS];
    uint32_t started = 0;
    while (started + 1 < threads && started + 1 < tasks->count &&
           pthread_create(&helpers[started], NULL, work, &crew) == 0)
        started++;
    work(&crew);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    if (crew.drawn_at > 0)
        fputs("\r\033[K", stderr);
    return crew.first_failed == SIZE_MAX;
}
