/* What the published tables say of each release's private work. */
#include "../support/support.h"
#include "scenario/learned.h"

Test(releases, a_release_lacks_the_steps_of_the_later_ones) {
    Learned written = {0};
    VEC_PUSH(test_arena(), written.releases, (ReleaseStep){"pg11", 0.8});
    VEC_PUSH(test_arena(), written.releases, (ReleaseStep){"pg17", 0.5});
    Text text = text_new(test_arena());
    learned_write(&text, &written);
    Error error;
    const Learned *learned = learned_read(
        test_arena(),
        source_read(test_arena(), write_file("learned.yaml", text.bytes), NOWHERE, &error), &error);
    cr_assert_not_null(learned, "%s", error.message);
    const Plan plan =
        plan_of(SMALL_MACHINE "designs: [pg10, pg11, pg16+csn, pg17, pg19]\nclients: 1\n");
    const double factors[] = {2.5, 2, 2, 1, 1};
    for (size_t i = 0; i < COUNT_OF(factors); i++)
        expect_within(learned_release_factor(learned, plan.points.items[i].design), factors[i],
                      1e-9, plan.points.items[i].design->name);
}
