/* `calibrate` on hosts that are far from their preset. */
#include <stdlib.h>
#include <string.h>

#include "../support/support.h"

#define HOST                                                                                       \
    "machine: {extends: generic, cores_per_socket: 4, threads_per_core: 2}\ndesigns: pg17\n"       \
    "observed: t.csv\nensemble: 2\n"

#define CALIBRATE "pgcontend calibrate s.yaml --quick -o fit.yaml | tr -s ' \\n' ' '"

static const char *fitted(const char *load, double one, double four, double sixteen) {
    write_file("s.yaml", formatted(HOST "%s", load));
    write_file("t.csv", formatted("clients,tps\n1,%g\n4,%g\n16,%g\n", one, four, sixteen));
    return output_of(CALIBRATE);
}

static double error_pct(const char *output) {
    const char *label = "in a coarse run: ";
    const char *found = strstr(output, label);
    cr_assert_not_null(found, "%s", output);
    return strtod(found + strlen(label), NULL);
}

Test(long_fitting, a_host_near_its_preset_keeps_its_ranges) {
    const char *output = fitted("workload: select-only\n", 15000, 45000, 88000);
    cr_expect_lt(error_pct(output), 3);
    cr_expect(!contains(output, "multiplied"), "%s", output);
}

Test(long_fitting, a_host_that_is_merely_slow_or_fast_is_fitted) {
    static const double SPEEDS[] = {1, 12};
    for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        const double speed = SPEEDS[i];
        const char *output =
            fitted("workload: select-only\n", 5000 * speed, 15000 * speed, 29000 * speed);
        cr_expect_lt(error_pct(output), 5);
        expect_text(output, "multiplied before the fit: user_factor by");
        cr_expect(!contains(output, "not modelled") && !contains(output, "still improving"));
    }
}

/* One client commits once for each flush, and several share the flushes in two groups. */
Test(long_fitting, a_slow_disk_is_not_taken_for_slow_cpus) {
    const char *output = fitted("workload: insert-one\n", 33, 66, 264);
    cr_expect_lt(error_pct(output), 5);
    expect_text(output, "multiplied before the fit: flush_time by");
    cr_expect(!contains(output, "user_factor by"), "%s", output);
}

Test(slow_fitting, a_speed_that_the_user_has_set_stays_and_the_fit_is_poor) {
    write_file("s.yaml", HOST "workload: select-only\nuser_factor: 1\nkernel_factor: 1\n");
    write_file("t.csv", "clients,tps\n1,5000\n");
    const char *output = output_of(CALIBRATE);
    cr_expect(!contains(output, "user_factor by"), "%s", output);
    expect_text(output, "That is a poor fit");
}
