/*
 * A matrix does not say how its CPUs are numbered. But sort each CPU's latencies, and they rise in
 * steps, at the sizes of a core, an L3 group and a socket.
 */
#include <assert.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <string.h>

#include "base/units.h"
#include "formats/cells.h"
#include "formats/number_style.h"
#include "import/survey.h"
#include "machine/spec.h"

#define MATRIX "the latency matrix"

enum { MAX_MATRIX_CPUS = 1024, MOST_THREADS = 8, SMALL_GROUP = 8 };

static const double STEP = 1.4;
static const double SLOWEST_SIBLING_NS = 15;

/* Neighbours up to `size` - 1 lie at about that latency. */
typedef struct Level {
    size_t size;
    double nanoseconds;
} Level;

typedef VEC(Level) Levels;

static Strings cells_of(Arena *arena, const char *line) {
    const char *mark = strpbrk(line, ";\t") != NULL ? strpbrk(line, ";\t") : strchr(line, ',');
    const Strings cells = cells_split(arena, line, *(mark != NULL ? mark : " "));
    Strings filled = {0};
    VEC_EACH (const char *const, cell, cells)
        if (**cell != '\0')
            VEC_PUSH(arena, filled,
                     number_plain(arena, *cell,
                                  strchr(*cell, ',') != NULL ? MARK_COMMA : MARK_POINT, false,
                                  NOWHERE, NULL));
    return filled;
}

static bool has_number(const char *line) {
    return strpbrk(line, "123456789") != NULL;
}

static bool is_row(const char *line) {
    return has_number(line) && line[strspn(line, "0123456789.,;eE+- \t\"")] == '\0';
}

bool is_latency_matrix(Arena *arena, const Source *source) {
    const Strings lines = text_split(arena, source->text, '\n');
    size_t numbered = 0;
    size_t rows = 0;
    VEC_EACH (const char *const, line, lines) {
        numbered += has_number(*line);
        rows += is_row(*line);
    }
    return 2 * rows > numbered;
}

/* Row by row, each CPU's latencies to all others. Only the part below the diagonal is read. */
static double *read_matrix(Arena *arena, const Source *source, size_t *cpus, Error *error) {
    const Strings lines = text_split(arena, source->text, '\n');
    VEC(size_t) filled = {0};
    /* A title is passed over; but after the first row, a line with other text is a damaged row. */
    for (size_t i = 0; i < lines.count; i++)
        if (filled.count > 0 ? has_number(lines.items[i]) : is_row(lines.items[i]))
            VEC_PUSH(arena, filled, i);
    /* Below the diagonal the first CPU has nothing, so its row is blank unless the matrix is full.
     */
    const size_t first =
        filled.count > 0 && cells_of(arena, lines.items[filled.items[0]]).count > 2 ? 1 : 0;
    const size_t count = *cpus = filled.count + 1 - first;
    if (count < 2 || count > MAX_MATRIX_CPUS) {
        error_set(error, ERROR_BAD_INPUT, (Origin){source->path, 1},
                  "give the CSV that core-to-core-latency writes", "a matrix needs 2 to %d CPUs",
                  MAX_MATRIX_CPUS);
        return NULL;
    }
    double *matrix = NEW_ARRAY(arena, double, count *count);
    for (size_t row = 1; row < count; row++) {
        const size_t line = filled.items[row - 1 + first];
        const Strings cells = cells_of(arena, lines.items[line]);
        for (size_t column = 0; column < row; column++) {
            double value = 0;
            if ((cells.count != row && cells.count + 1 < count) || cells.count > count ||
                !quantity_parse(cells.items[column], DIMENSION_NONE, &value) || value <= 0) {
                error_set(error, ERROR_BAD_INPUT, (Origin){source->path, (uint32_t)line + 1},
                          "the part below the diagonal must be whole, in nanoseconds",
                          "expected %zu latencies in the row of CPU %zu", row, row);
                return NULL;
            }
            matrix[row * count + column] = matrix[column * count + row] = value;
        }
    }
    return matrix;
}

static Levels levels_of(Arena *arena, double *matrix, size_t cpus) {
    for (size_t row = 0; row < cpus; row++)
        gsl_sort(&matrix[row * cpus], 1, cpus);
    double *typical = NEW_ARRAY(arena, double, cpus);
    for (size_t rank = 1; rank < cpus; rank++)
        typical[rank] = gsl_stats_median(&matrix[rank], cpus, cpus);
    Levels levels = {0};
    for (size_t size = 2, below = 1; size <= cpus; size++) {
        if (size == cpus ||
            (cpus % size == 0 && size % below == 0 && typical[size] > STEP * typical[size - 1])) {
            VEC_PUSH(
                arena, levels,
                (Level){size, gsl_stats_median_from_sorted_data(&typical[below], 1, size - below)});
            below = size;
        }
    }
    return levels;
}

/* With one step above the L3, only the sizes can suggest whether it is a socket's edge. */
static bool last_step_is_socket(const Survey *survey, const Level *level, size_t count,
                                size_t threads) {
    if (survey->values[HW_SOCKETS].source != NULL)
        return count > 1 && survey->values[HW_SOCKETS].value > 1;
    return count > 2 || (count == 2 && (level[0].size / threads > SMALL_GROUP ||
                                        level[1].size / level[0].size == 2));
}

bool latency_matrix_read(Survey *survey, const Source *source, Error *error) {
    size_t cpus = 0;
    double *matrix = read_matrix(survey->arena, source, &cpus, error);
    if (matrix == NULL)
        return false;
    const Levels levels = levels_of(survey->arena, matrix, cpus);
    const Level *level = levels.items;
    assert(level != NULL);
    const bool has_siblings =
        levels.count > 1 && level->size <= MOST_THREADS && level->nanoseconds < SLOWEST_SIBLING_NS;
    const size_t threads = has_siblings ? level++->size : 1;
    const size_t count = levels.count - has_siblings;
    if (count > 3)
        return BAD_INPUT(error, ((Origin){source->path, 1}),
                         "the model has L3 groups and sockets; write the machine file by hand",
                         "the latencies rise in %zu steps between cores", count);
    const bool several_sockets = last_step_is_socket(survey, level, count, threads);
    const size_t per_socket = several_sockets ? level[count - 2].size : cpus;
    const char *inferred = "inferred from the steps in " MATRIX;
    survey_assume(survey, HW_THREADS_PER_CORE, (double)threads,
                  has_siblings ? inferred
                               : MATRIX " shows no SMT siblings, but may have left them out");
    survey_assume(survey, HW_SOCKETS, (double)cpus / (double)per_socket, inferred);
    survey_assume(survey, HW_CORES_PER_SOCKET, (double)per_socket / (double)threads, inferred);
    if (survey->values[HW_CORES_PER_L3].assumed)
        survey->values[HW_CORES_PER_L3].source = NULL;
    survey_assume(survey, HW_CORES_PER_L3, (double)level->size / (double)threads, inferred);
    survey_measured(survey, HW_NEAR_TRANSFER, level->nanoseconds * NANOSECOND, MATRIX);
    if (count > 1 + (size_t)several_sockets)
        survey_measured(survey, HW_FAR_TRANSFER, level[1].nanoseconds * NANOSECOND, MATRIX);
    if (several_sockets)
        survey_measured(survey, HW_SOCKET_TRANSFER, level[count - 1].nanoseconds * NANOSECOND,
                        MATRIX);
    return true;
}
