/*
 * What each release's private work differs by from that of the one before. Only rows with one
 * client count: with more, a release's factor also makes up for whatever its contention lacks.
 */
#pragma once

#include "fit/posterior.h"

/* Adds the steps that such rows tell from 1, leaving out the parts that the posterior does. */
void learn_release_steps(const Posterior *posterior, Learned *learned);
