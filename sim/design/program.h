/* A design, compiled: a layout of shared memory and one flat list of steps. It never changes. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "base/units.h"
#include "design/facts.h"
#include "design/interface.h"
#include "design/operator.h"

typedef uint16_t StructId;
typedef uint16_t FieldId;
typedef uint16_t SymbolId;
typedef uint16_t Register;
typedef uint32_t StepId;

#define NO_ENTRY UINT32_MAX

enum { MAX_STEPS = 200000, MAX_REGISTERS = 500, PER_BACKEND = 0 };

/* A process can be in one queue of each kind: the fields' own, and those of each side field. */
enum { OWN_QUEUE = 0, MAX_QUEUE_KINDS = 4 };

/* After the inputs come a register for results that nobody reads, and the private variables. */
enum { DISCARD = INPUT_COUNT, FIRST_PRIVATE };

/* A `write` that stores what it read at most so many steps before has that distance as its `b`. */
enum { MAX_UPDATE_STEPS = 24 };

typedef struct Struct {
    const char *name;
    uint32_t size;
    uint32_t count; /* or PER_BACKEND */
    bool line_aligned;
    int32_t home; /* a socket, or one of the two below */
} Struct;

/* Its pages are dealt to the sockets in turn; or element i lies on socket i. */
enum { HOME_INTERLEAVED = -1, HOME_BY_INDEX = -2 };

typedef struct Field {
    const char *name;
    const char *wait_event;
    const char *shared_wait_event; /* of `sleep FIELD, SHARED` */
    Origin origin;
    StructId parent;
    FieldId host; /* whose word it shares, or whose side field it is; else itself */
    uint8_t queue_kind;
    uint32_t offset;
    uint32_t size;
    int64_t initial;
    bool constant;       /* meant never to be written */
    bool orders_commits; /* changing it makes a commit visible, and reading it takes a snapshot */
    bool is_racy;        /* an update may be lost without harm */
    bool is_minimized;   /* some step asks for its lowest value */
    bool is_lock;        /* some step queues on it, or says who holds it */
    bool is_beside;      /* it lies wherever another field does */
    bool is_upper_half;  /* of its host's word */
    bool is_side;        /* a routine made it, by writing HOST.NAME */
    bool marks_running;  /* some scan's `running` */
} Field;

typedef struct Scan {
    const char *name;
    VEC(FieldId) reads;
    bool builds_snapshot;
    FieldId running; /* then the field that is not zero while a backend has an XID */
    uint32_t entry_cost;
    uint32_t running_cost;
} Scan;

/* What a profiler would charge a step to. */
typedef struct Symbol {
    const char *routine;
    const char *label; /* with the field that the routine was given, if any */
} Symbol;

/* The interpreter relies on the order, up to OP_EXCHANGE. */
typedef enum Op {
    OP_COMPUTE,
    OP_JUMP_UNLESS,
    OP_JUMP,
    OP_CALL, /* of steps that several callers share; `result` keeps the way back */
    OP_RETURN,
    OP_ERROR, /* ends the routine and all its callers */
    OP_END,
    OP_FACT,

    /* These take no time, and nobody else sees them. */
    OP_INQUIRE,
    OP_COUNT,
    OP_ASSERT,
    OP_UNIQUE,
    OP_RANDOM,
    OP_TALLY,
    OP_TAKE,
    OP_LENGTH,
    OP_LOWEST,
    OP_USE_RELATION,
    OP_USE_ROW,
    OP_CLAIM_ROW,
    OP_USE_XID,
    OP_SHIP,
    OP_SHIP_RUNNING,
    OP_SEND_WAL,
    OP_NEXT_PICKED,

    OP_READ,
    OP_WRITE,
    OP_CAS,
    OP_FETCH, /* and apply `operation` */
    OP_EXCHANGE,
    OP_FENCE,
    OP_SCAN,
    OP_COPY_FROM,
    OP_COPY_TO,
    OP_WORK,
    OP_WORK_LITERAL,
    OP_WORK_STATED,
    OP_SPIN,
    OP_SPIN_ON,
    OP_NAP,
    OP_ENQUEUE,
    OP_ENQUEUE_FIRST,
    OP_DEQUEUE,
    OP_FIRST_WAITER,
    OP_NEXT_WAITER,
    OP_LAST_WAITER,
    OP_PICK,
    OP_PICK_ALL,
    OP_SLEEP,
    OP_WAKE,
    OP_ACQUIRED,
    OP_RELEASED,
    OP_SNAPSHOT,
    OP_FLUSH,
    OP_DISK_WRITE,
    OP_UNLOCK_ROWS,
    OP_WALK,
    OP_SEARCH,
    OP_SEARCH_LOWEST,
    OP_REQUEST_LOCK,
    OP_TRY_LOCK,
    OP_AWAIT_LOCK,
    OP_RELEASE_LOCK,
    OP_LOCK_WAITERS,
    OP_RECEIVE_WAL,
} Op;

/* A register plus a constant. Register 0 is always zero. */
typedef struct __attribute__((packed, aligned(2))) Operand {
    int64_t constant;
    Register base;
} Operand;

typedef struct Step {
    Op op : 8;
    Operator operation : 8;
    Register result;
    StepId next;      /* where it goes on, unless it jumps */
    uint32_t subject; /* a field, scan, cost, fact, inquiry, counter or set, or where to jump */
    Operand a;
    Operand b;
    Operand index; /* of the field */
    SymbolId symbol;
    Origin origin;
} Step;

/* A process that serves no client, such as the WAL writer. Each copy has an entry. */
typedef struct BackgroundProcess {
    const char *name;
    StepId entry;
} BackgroundProcess;

typedef struct Program {
    VEC(Struct) structs;
    VEC(Field) fields;
    VEC(Scan) scans;
    VEC(Symbol) symbols;
    VEC(Step) steps;
    StepId entries[ENTRY_COUNT]; /* NO_ENTRY if the design lacks that routine */
    VEC(BackgroundProcess) processes;
    StepId backend_steps; /* the steps from this one on are no part of any transaction */
    Strings counters;
    uint32_t sets;
    uint32_t registers;
    uint32_t first_local; /* the registers before it keep their values between routines */
    uint64_t *live;       /* for each step, a bit for each register; see liveness.h */
    uint32_t live_words;
} Program;

/* It reads or changes a field's wait queue, or its list of holders. */
static inline bool step_uses_lock_state(const Step *step) {
    switch (step->op) {
    case OP_ENQUEUE:
    case OP_ENQUEUE_FIRST:
    case OP_DEQUEUE:
    case OP_FIRST_WAITER:
    case OP_NEXT_WAITER:
    case OP_LAST_WAITER:
    case OP_PICK:
    case OP_PICK_ALL:
    case OP_ACQUIRED:
    case OP_RELEASED:
        return true;
    default:
        return false;
    }
}

/* It works on a heavyweight lock, whose type is the field. */
static inline bool step_uses_heavyweight_lock(const Step *step) {
    return step->op >= OP_REQUEST_LOCK && step->op <= OP_LOCK_WAITERS;
}

/* It reads every connection's entry. */
static inline bool step_scans(const Step *step) {
    return step->op == OP_SCAN || step->op == OP_WALK;
}

bool step_reads(const Step *step);
bool step_names_field(const Step *step);
bool step_writes(const Step *step);

/* The wait event of a step that can block; NULL for any other. */
const char *step_wait_event(const Program *program, const Step *step);

/* The distance between a struct's elements, on a machine with such lines. */
uint64_t struct_stride(const Struct *layout, uint64_t line_size);

/* Adds where the field lies, and in what kind of struct. */
Digest field_digest(Digest digest, const Program *program, uint32_t id);

/* Equal for programs that do the same, whatever their files and names. */
Digest program_digest(const Program *program);
