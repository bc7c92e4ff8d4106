#include "run/stream.h"

#include "base/text.h"

Stream stream_of_point(const char *workload, const Config *config) {
    Digest digest = digest_text(DIGEST_START, workload);
    digest = digest_number(digest_number(digest, config_clients(config)), config->load.idle);
    return digest_number(digest, config->load.protocol);
}

Stream stream_of_member(Stream point, uint32_t member) {
    return point + member;
}

Stream stream_of_start(Stream run, uint32_t start) {
    return digest_number(digest_text(run, "start"), start);
}

Stream stream_of_fit(Stream point, uint64_t evaluation) {
    return ~point + evaluation;
}

Stream stream_of_clients(Stream run) {
    return ~run;
}

Stream stream_of_looks(Stream run) {
    return digest_text(run, "looks");
}

Stream stream_of_standby(Stream run) {
    return digest_text(run, "standby");
}
