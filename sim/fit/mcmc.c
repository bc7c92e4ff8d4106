#include "fit/mcmc.h"

#include <math.h>

enum { STEPS = 600 };

/* Steps are from the whole distance between two other walkers down to this share of it. */
static const double SHORTEST_STEP = 0.05;

/* Twice the negative logarithm of the posterior. */
static double energy(const Landscape *landscape, const Guess *guess) {
    double sum = 0;
    for (size_t i = 0; i < landscape->priors.count; i++) {
        if (fabs(guess->deviations[i]) > PRIOR_EDGE)
            return INFINITY;
        sum += pow(guess->deviations[i], 2);
    }
    return sum + predicted_cost(landscape, guess);
}

/* Ter Braak's differential evolution: the other walkers' spread gives the steps their shape. */
static Guess step_from(const Landscape *landscape, Random *random, const Guess *guesses,
                       size_t count, size_t walker) {
    const Guess *from = &guesses[(walker + 1 + random_below(random, count - 1)) % count];
    const Guess *to = &guesses[(walker + 1 + random_below(random, count - 1)) % count];
    const double length = pow(SHORTEST_STEP, random_unit(random));
    Guess guess = guesses[walker];
    for (size_t i = 0; i < landscape->priors.count; i++)
        if (landscape->free[i])
            guess.deviations[i] += length * (to->deviations[i] - from->deviations[i]);
    return guess;
}

void walk_together(const Landscape *landscape, Random *random, Guess *guesses, size_t count) {
    Arena arena = {0};
    double *energies = NEW_ARRAY(&arena, double, count);
    for (size_t i = 0; i < count; i++)
        energies[i] = energy(landscape, &guesses[i]);
    for (size_t step = 0; count > 2 && step < STEPS * count; step++) {
        const size_t walker = step % count;
        const Guess next = step_from(landscape, random, guesses, count, walker);
        const double there = energy(landscape, &next);
        if (random_unit(random) < exp((energies[walker] - there) / 2)) {
            guesses[walker] = next;
            energies[walker] = there;
        }
    }
    arena_free(&arena);
}
