#include "cli/common.h"

static bool run(const Options *options, Error *error) {
    return answer(options, QUESTION_TPS, error);
}

const Subcommand RUN_COMMAND = {
    "run",
    "SCENARIO",
    1,
    1,
    COMMON_FLAGS "fresh shard by ",
    "TPS and latency at each point of a scenario\n"
    "SCENARIO is a file, or a built-in's name. The results are stored, and their curves drawn.",
    "  pgcontend run 2020-rowley\n"
    "  pgcontend run my.yaml --set clients=1,0.5x,4x --set protocol=prepared --format csv\n"
    "  pgcontend run readers-and-writers --by group\n"
    "  pgcontend run big.yaml --shard 3/16 --db shard-3.db\n",
    run};
