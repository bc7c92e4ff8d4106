/* Looking things up in a time series. `group` is NULL for all groups together. */
#pragma once

#include "support.h"

/* No sample ever has enough transactions, so nothing is skipped. */
#define BRUTE_FORCE "precision: 0.01%\nmax_events: 100000000000\n"

#define LONG_TRANSACTION "BEGIN;\nSELECT txid_current();\n\\sleep 3600 s\nCOMMIT;\n"

/* Of the window that ends at that second. */
const Slice *slice_at(const Result *result, double second, const char *group);
double gauge_at(const Result *result, double second, const char *group, Gauge gauge);

/* On average in that state, or with NULL in any. */
double clients_in(const Slice *slice, const char *state);
