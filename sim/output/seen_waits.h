/* The waits that were seen on a server, beside the model's. */
#pragma once

#include "output/gnuplot.h"
#include "output/output_table.h"
#include "predict/footing.h"

/* For people, it leaves out those in which hardly a backend waits. */
OutputTable seen_waits_table(Arena *arena, const Footing *footing, Format format);

/* The footing must have some waits. */
Figure seen_waits_figure(const Scenario *scenario, const Footing *footing);
