/* What -o and its like may replace. */
#include "../support/support.h"

Test(slow_outputs, none_replaces_a_database_whatever_its_name) {
    write_file("t.csv", "clients,tps\n1,5000\n");
    write_file("s.yaml",
               SMALL_MACHINE "designs: pg18\nobserved: t.csv\nensemble: 0\nprecision: 20%\n");
    output_of("pgcontend run s.yaml --no-plot && cp pgcontend.db kept && ln -s kept link");
    const char *const commands[] = {"measure --quick -o pgcontend.db", "measure --quick -o link",
                                    "calibrate s.yaml --quick -o kept", "report --no-plot -o kept",
                                    "explain s.yaml --trace kept"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        expect_text(shell(formatted("pgcontend %s", commands[i])).err,
                    "would overwrite a database");
    output_of("cmp kept pgcontend.db && pgcontend report --no-plot --db kept");
}
