/* `import profile`: from perf and pg_stat_activity to observed columns. */
#include "../support/support.h"
#include "run/profile.h"

#define SAMPLES "$PGCONTEND_SOURCE/tests/samples/server/"
#define IMPORT "pgcontend import profile "

static Shell imported(const char *text, const char *flags) {
    return shell(formatted(IMPORT "%s %s", write_file("p.txt", text), flags));
}

Test(importing_profiles, perf_gives_own_shares_of_the_busy_time) {
    const Shell import = shell(IMPORT SAMPLES "perf.txt");
    cr_expect_str_eq(import.out, "cpu_pct.GetSnapshotData,cpu_pct.LWLockAcquire,idle_cpu_pct\n"
                                 "30.0,10.0,20.0\n");
    cr_expect(!contains(import.err, "warning"), "%s", import.err);
    cr_expect_str_eq(output_of("grep -v '^#' " SAMPLES "perf.txt | sed -E 's/([0-9])\\.([0-9]+%)/"
                               "\\1,\\2/g; s/^/> + /; s/$/\\r/' | " IMPORT "-"),
                     "cpu_pct.GetSnapshotData,cpu_pct.LWLockAcquire\n30.0,10.0\n");
}

Test(importing_profiles, a_report_that_misleads_is_warned_of) {
    const Shell import = imported("# Overhead  Command  Shared Object  Symbol\n"
                                  " 40.00%  postgres  postgres  [.] 0x00000000002f7bb9\n"
                                  " 25.00%  postgres  postgres  [.] s_lock\n"
                                  "  5.00%  postgres  postgres  [.] perform_spin_delay\n"
                                  "# Samples: 9K of event 'cache-misses'\n"
                                  " 90.00%  postgres  postgres  [.] s_lock\n",
                                  "");
    cr_expect_str_eq(import.out, "cpu_pct.s_lock\n30.0\n");
    expect_text(import.err, "40% of the busy time is in functions without a name");
    expect_text(import.err, "record with -a");
    expect_text(import.err, "p.txt:5: a second report begins here");
}

Test(importing_profiles, waits_are_shares_of_the_clients_backends) {
    cr_expect_str_eq(
        output_of(IMPORT SAMPLES "activity.csv"),
        "wait_pct.LWLock/WALWrite,wait_pct.Lock/transactionid,wait_pct.SpinDelay,note\n"
        "30.0,10.0,10.0,waits that are not modelled: IO/WALWrite 10.0%\n");
    cr_expect_str_eq(output_of(IMPORT SAMPLES "activity-watch.txt"),
                     "wait_pct.LWLock/LockManager,wait_pct.LWLock/XactSLRU\n50.0,25.0\n");
    cr_expect_str_eq(imported("Event;Samples\nLWLock:ProcArray;1.500\nCPU;500\n", "").out,
                     "wait_pct.LWLock/ProcArray\n75.0\n");
    cr_expect_str_eq(imported("wait_event_type,wait_event\nLWLockNamed,ProcArrayLock\n,\n", "").out,
                     "wait_pct.LWLock/ProcArray\n50.0\n");
}

Test(importing_profiles, waits_for_a_page_are_read_under_the_names_of_18_and_19) {
    cr_expect_str_eq(imported("event,count\nLWLock:BufferContent,30\nCPU,70\n", "").out,
                     "wait_pct.LWLock/BufferContent\n30.0\n");
    cr_expect_str_eq(
        imported("event,count\nBuffer:BufferExclusive,30\nBuffer:BufferShared,10\nCPU,60\n", "")
            .out,
        "wait_pct.Buffer/BufferExclusive,wait_pct.Buffer/BufferShared\n30.0,10.0\n");
}

Test(slow_importing_profiles, counts_under_any_heading_and_beside_their_totals) {
    const char *const forms[] = {
        "n,event_type,event\n42,LWLock,LockManager\n58,,\n100,TOTAL,\n",
        "wait_event_type,wait_event,count\nLWLock,LockManager,4200\nClient,ClientRead,5800\nTotal,,"
        "10000\n",
        "wait_event_type,wait_event,count\nGrand "
        "total:,,10000\nLWLock,LockManager,4200\nLWLock,,4200\n,,5800\n",
        " wait_event_type | wait_event | sum\n---+---+---\n LWLock | LockManager | 4200\n | | "
        "5800\n",
        "wait_event_type;wait_event;seen;pct\nLWLock;LockManager;4.200;42\nCPU;;5,800E+03;58\n",
        "{\"event\":\"LWLock:LockManager\",\"count\":42}\n{\"event\":null,\"count\":58}\n"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        cr_expect_str_eq(imported(forms[i], "").out, "wait_pct.LWLock/LockManager\n42.0\n", "%s",
                         forms[i]);
}

Test(importing_profiles, samples_may_be_larger_than_other_files) {
    cr_expect_str_eq(
        output_of("(echo wait_event_type,wait_event,query; yes \"LWLock,ProcArray,$(printf 'x%.0s' "
                  "{1..500})\" | head -n 10000) | " IMPORT "-"),
        "wait_pct.LWLock/ProcArray\n100.0\n");
}

Test(importing_profiles, the_clients_undo_a_filter_and_idle_connections) {
    const char *filtered = "grep -v ClientRead " SAMPLES "activity.csv | " IMPORT "-";
    expect_text(shell(filtered).err, "if only active ones were sampled");
    const char *column = "wait_pct.LWLock/WALWrite";
    cr_expect_eq(csv_number(output_of(formatted("%s --set clients=5", filtered)), 0, column), 30);
    cr_expect_eq(csv_number(output_of(IMPORT SAMPLES "activity.csv --set clients=4"), 0, column),
                 37.5);
    expect_text(shell(IMPORT SAMPLES "activity.csv --set clients=2").err, "more than 2 clients");
}

Test(importing_profiles, the_row_is_a_table_that_explain_holds_the_model_against) {
    output_of(IMPORT SAMPLES "perf.txt " SAMPLES "activity.csv --design pg13 --set clients=5 "
                             "--set workload=select-only > p.csv");
    write_file("s.yaml", SMALL_MACHINE "observed: p.csv\nprecision: 4%\n");
    const char *csv = output_of("pgcontend explain s.yaml --no-plot --format csv");
    expect_text(csv, "has 30% of the CPU time in GetSnapshotData");
    expect_text(csv, "has 30% of the backends waiting for LWLock/WALWrite");
}

Test(importing_profiles, a_type_stands_for_all_its_events) {
    cr_expect(wait_event_is("SpinDelay/info_lck", "spindelay"));
    cr_expect(wait_event_is("Lock/tuple", "Lock"));
    cr_expect(!wait_event_is("LWLock/LockManager", "Lock"));
    cr_expect(!wait_event_is("LWLock/LockManager", "LW"));
}

Test(long_importing_profiles, bad_input_gets_its_line_and_cause) {
    const char *const cases[][2] = {
        {"tps = 1000\n", "neither a report of perf nor samples"},
        {"# Samples: 1K of event 'cache-misses'\n 9.00% postgres [.] s_lock\n",
         "p.txt:1: these are samples of event 'cache-misses'"},
        {" 90.00% postgres [.] PostgresMain\n 60.00% postgres [.] s_lock\n",
         "p.txt:2: by this line the shares add up to over 100%"},
        {" 3.00% [.] AllocSetAlloc   30.00% [.] s_lock\n", "p.txt:1: this line has two reports"},
        {" 3.00%  +27.00%  postgres  [.] s_lock\n", "p.txt:1: this line has two reports"},
        {"wait_event_type,wait_event,n\nLock,tuple,4\nIO,WALSync,5\n,,9\n",
         "p.txt:4: this row is the sum"},
        {"wait_event_type,wait_event,a,b\nLock,tuple,4,5\n", "what the numbers under 'b' are"},
        {"event_type,event,n\nGesamt,,9\nLock,tuple,4\nIO,WALSync,5\n",
         "p.txt:2: this row is the sum"},
        {" 100.00% swapper [k] intel_idle\n", "idle throughout"},
        {" 50.00% postgres [.] heapgetpage\n", "no routine or wait of the model"},
        {"pid,wait_event\n7,WALWrite\n",
         "p.txt:2: the wait event 'WALWrite' has no wait_event_type"},
        {"wait_event_type,wait_event,pct\nLock,tuple,90\n", "what the numbers under 'pct' are"},
        {"wait_event_type,wait_event,count\nLock,tuple,#REF!\n", "p.txt:2: '#REF!' under 'count'"},
        {"wait_event_type,wait_event\nActivity,WalWriterMain\n", "no sample is of a client's"},
        {"wait_event_type,wait_event,query\n,,<insufficient privilege>\n",
         "p.txt:2: the waits of"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Shell import = imported(cases[i][0], "");
        cr_expect(import.status == 2 && *import.out == '\0', "%s", cases[i][0]);
        expect_text(import.err, cases[i][1]);
        expect_text(import.err, "hint: ");
    }
    expect_text(shell(IMPORT SAMPLES "perf.txt " SAMPLES "perf.txt").err, "a second report");
}
