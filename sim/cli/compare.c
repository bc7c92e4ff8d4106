#include "cli/common.h"

static bool compare(const Options *options, Error *error) {
    return answer(options, QUESTION_GAIN, error);
}

const Subcommand COMPARE_COMMAND = {
    "compare",
    "SCENARIO",
    1,
    1,
    COMMON_FLAGS "fresh shard ",
    "each design's gain over the baseline, with an interval and a verdict\n"
    "The baseline is the first design; with only one, the first value of a swept parameter. The\n"
    "interval covers the machine's calibration, or else the ranges of its preset. Under a rate, "
    "latency\n"
    "is compared. Each design is also tried under writes, and marked if it is incorrect.",
    "  pgcontend compare 2011-haas\n"
    "  pgcontend compare my.yaml --set designs=pg18,pg18+./pad.yaml --set machine=all\n"
    "  pgcontend compare my.yaml --set ensemble=0     # one set of constants: quick, but too "
    "sure\n",
    compare};
