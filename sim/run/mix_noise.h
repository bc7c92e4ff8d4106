/*
 * The noise that comes from drawing scripts at random. A script that is rare and yet takes much of
 * the clients' time makes TPS depend on how often it happened to be drawn, and a short sample that
 * never drew it looks perfectly steady. Only the weights can tell of that.
 */
#pragma once

#include "clients/session.h"

/* What one group has been seen to do since the run began. */
typedef struct MixNoise {
    const ClientGroup *group;
    double *time; /* of its clients, in each script of the mix */
    uint64_t finished;
} MixNoise;

MixNoise mix_noise_new(Arena *arena, const ClientGroup *group);

/* What the client is running now stands for that much time. */
void mix_noise_look(MixNoise *noise, const Session *session, Time elapsed);

/*
 * Half the 95% interval of a TPS from that many transactions, as a fraction of it. It is 1 at most,
 * and until the rarest script must have been met.
 */
double mix_noise_spread(const MixNoise *noise, uint64_t transactions);
