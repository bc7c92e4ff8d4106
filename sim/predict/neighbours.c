#include "predict/neighbours.h"

#include <gsl/gsl_linalg.h>
#include <math.h>

/* For ranking and weighing rows: a difference is about as far as so much in log clients. */
static const double LENGTH_OF_A_DIFFERENCE = 1.5;

/* A row that misses by more than so many standard deviations of its noise shows a real error. */
static const double SURE_MISS = 2;

/* A cliff that the model puts in the wrong place spoils only the rows about this near to it. */
static const double MISFIT_LENGTH = 0.25;

static uint32_t settings_differing(const Settings *a, const Settings *b) {
    uint32_t count = 0;
    VEC_EACH (const Setting, setting, *a)
        if (!text_equal(setting->text, settings_text(b, setting->key)))
            count += text_equal(setting->key, "workload") ? 2 : 1;
    VEC_EACH (const Setting, setting, *b)
        count += settings_find(a, setting->key) == NULL;
    return count;
}

static Apart apart(const Site *a, const Site *b) {
    const double clients = fabs(log((double)a->clients / b->clients));
    const double connections = fabs(log((double)(a->clients + a->idle) / (b->clients + b->idle)));
    return (Apart){
        (clients + connections) / 2,
        settings_differing(&a->load, &b->load) + !text_equal(a->design, b->design),
        text_equal(settings_text(&a->load, "workload"), settings_text(&b->load, "workload"))};
}

static double length_of(Apart distance) {
    return distance.clients + LENGTH_OF_A_DIFFERENCE * distance.differences;
}

static bool tells_of(const Site *row, const Site *site) {
    if (row->baseline == NULL || site->baseline == NULL)
        return row->baseline == site->baseline;
    return text_equal(row->baseline, site->baseline) && text_equal(row->design, site->design);
}

static void keep_if_near(Neighbours *near, const Miss *row, Apart distance) {
    size_t place = near->count;
    for (; place > 0 && length_of(distance) < length_of(near->from_point[place - 1]); place--) {
        if (place < MAX_NEIGHBOURS) {
            near->rows[place] = near->rows[place - 1];
            near->from_point[place] = near->from_point[place - 1];
        }
    }
    if (place == MAX_NEIGHBOURS)
        return;
    near->rows[place] = row;
    near->from_point[place] = distance;
    near->count += near->count < MAX_NEIGHBOURS;
}

Neighbours neighbours_of(const Misses *misses, const Site *site, double simulated, Skip skip) {
    Neighbours near = {0};
    VEC_EACH (const Miss, row, *misses) {
        const Apart distance = apart(&row->site, site);
        const bool is_own_case =
            distance.clients == 0 && settings_differing(&row->site.load, &site->load) == 0;
        if (tells_of(&row->site, site) && !(skip == SKIP_OWN_CASE && is_own_case))
            keep_if_near(&near, row, distance);
    }
    for (size_t a = 0; a < near.count; a++) {
        near.simulated[a] =
            length_of(near.from_point[a]) == 0 ? simulated : log(near.rows[a]->simulated);
        for (size_t b = 0; b < a; b++)
            near.between[a][b] = apart(&near.rows[a]->site, &near.rows[b]->site);
    }
    return near;
}

bool neighbours_include_site(const Neighbours *neighbours) {
    return neighbours->count > 0 && length_of(neighbours->from_point[0]) == 0;
}

bool neighbours_are_near(const Neighbours *neighbours) {
    return neighbours->count > 0 && length_of(neighbours->from_point[0]) < M_LN2;
}

static double miss_of(const Neighbours *neighbours, size_t row) {
    return log(neighbours->rows[row]->observed) - neighbours->simulated[row];
}

double neighbours_misfit(const Neighbours *neighbours) {
    if (neighbours->count == 0)
        return 0;
    const double nearest = length_of(neighbours->from_point[0]);
    double squares = 0;
    double weights = 0;
    for (size_t i = 0; i < neighbours->count; i++) {
        const double weight = exp((nearest - length_of(neighbours->from_point[i])) / MISFIT_LENGTH);
        squares += weight * pow(miss_of(neighbours, i), 2);
        weights += weight;
    }
    return sqrt(exp(-nearest) * squares / weights);
}

static double correlation(Kinship kinship, Apart distance) {
    return exp(-distance.clients / kinship.reach) * pow(kinship.difference, distance.differences);
}

LocalError error_near(const Neighbours *neighbours, Kinship kinship, double prior,
                      const double *priors) {
    const size_t count = neighbours->count;
    if (count == 0)
        return (LocalError){0, prior};
    double sizes[MAX_NEIGHBOURS];
    double misses[MAX_NEIGHBOURS];
    double covariance[MAX_NEIGHBOURS * MAX_NEIGHBOURS];
    double surprise = 0;
    for (size_t a = 0; a < count; a++) {
        const double noise = hypot(kinship.noise, neighbours->rows[a]->spread);
        misses[a] = miss_of(neighbours, a);
        /* A bad row shows that the error is larger than was thought, but only close to itself,
         * under its own workload, and in proportion where there is less to be wrong about. */
        const double excess =
            fmax(pow(misses[a], 2) - pow(SURE_MISS * noise, 2) - pow(priors[a], 2), 0);
        sizes[a] = sqrt(pow(priors[a], 2) + excess);
        if (neighbours->from_point[a].shares_workload)
            surprise = fmax(surprise, excess * pow(fmin(prior / priors[a], 1), 2) *
                                          pow(correlation(kinship, neighbours->from_point[a]), 4));
        covariance[a * count + a] = pow(sizes[a], 2) + pow(noise, 2);
        for (size_t b = 0; b < a; b++)
            covariance[a * count + b] =
                sizes[a] * sizes[b] * correlation(kinship, neighbours->between[a][b]);
    }
    const double size = sqrt(prior * prior + surprise);
    double links[MAX_NEIGHBOURS];
    double weights[MAX_NEIGHBOURS];
    for (size_t a = 0; a < count; a++)
        links[a] = weights[a] = size * sizes[a] * correlation(kinship, neighbours->from_point[a]);
    gsl_matrix_view matrix = gsl_matrix_view_array(covariance, count, count);
    gsl_vector_view solution = gsl_vector_view_array(weights, count);
    gsl_linalg_cholesky_decomp1(&matrix.matrix);
    gsl_linalg_cholesky_svx(&matrix.matrix, &solution.vector);
    double mean = 0;
    double variance = size * size;
    for (size_t a = 0; a < count; a++) {
        mean += weights[a] * misses[a];
        variance -= weights[a] * links[a];
    }
    return (LocalError){mean, sqrt(fmax(variance, 0))};
}
