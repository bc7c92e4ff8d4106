/* A statement without its constants, and what the server's views have shown of it. */
#pragma once

#include "capture/digest_map.h"
#include "capture/literal.h"

enum { MAX_SHAPE_KEYS = 64 };

typedef enum ShapeRole {
    SHAPE_QUERY,
    SHAPE_BEGIN,
    SHAPE_COMMIT, /* also a ROLLBACK of the whole transaction */
    SHAPE_ROLLBACK_TO,
    SHAPE_UTILITY
} ShapeRole;

/* What a backend was doing at a look at pg_stat_activity. */
typedef enum Doing {
    DOING_WORK,      /* or waiting for a CPU, or for an LWLock, which the model adds by itself */
    DOING_LOCK_WAIT, /* or a sleep in a function, which the schema shows */
    DOING_COMMIT_WAIT,
    DOING_OTHER_WAIT, /* a read, mostly */
    DOING_PAUSE,      /* idle in a transaction, after this statement */
    DOING_COUNT
} Doing;

/* The change in pg_stat_statements. The times are in seconds. */
typedef struct ViewTotals {
    double calls;
    double rows;
    double time;
    double io_time;
    double least; /* of one call, since the view was reset */
} ViewTotals;

typedef struct Shape {
    const char *text; /* with a control character for each constant; see shape_sql */
    Digest digest;    /* the same in a log, pg_stat_activity and pg_stat_statements */
    ShapeRole role;
    uint32_t keys;     /* constants that may choose a row or a lock */
    uint32_t strings;  /* constants that are known to be strings */
    int session_locks; /* 1 if it takes an advisory lock of a session, -1 if it releases one */
    bool writes;
    bool may_wait;    /* for a lock */
    bool locks_table; /* so that even a read may wait */
    bool sleeps;
    bool sleeps_inside; /* in a function or trigger, as the samples showed */
    bool in_block;      /* a log showed it between BEGIN and COMMIT */

    double seen[DOING_COUNT];
    double starts_seen;
    ViewTotals view;
} Shape;

/* Zero-initialise it, but for the arena. */
typedef struct Shapes {
    Arena *arena;
    DigestMap by_digest;
    VEC(Shape *) all;
    size_t bytes;
} Shapes;

typedef struct ShapedStatement {
    Shape *shape;
    KeyValues keys;
} ShapedStatement;

typedef VEC(ShapedStatement) ShapedStatements;

/*
 * The statements of one message, in `scratch`. `detail` is the log's, with the parameters or the
 * text of a PREPARE, or else empty. False if it cannot be read, or there are too many shapes.
 */
bool shapes_read(Shapes *shapes, Arena *scratch, const char *sql, const char *detail,
                 ShapedStatements *statements);

/* With `keys` for its keys, and 1 for any other constant. If `keys` is NULL, $1 stands for all. */
const char *shape_sql(Arena *arena, const Shape *shape, const char *const *keys);

/* The samples in which it was running or waiting. */
double shape_active_samples(const Shape *shape);
