/*
 * What a programmer might change in an application's transactions. Each returns the lines that it
 * has changed, and none if the scripts give it nothing to do.
 */
#pragma once

#include "explain/hold.h"
#include "explain/rewrite.h"

typedef VEC(Origin) Origins;

/* A transaction picks one of the rows that stand for a key, and a reader reads them all. */
Origins edit_split_rows(Rewrite *rewrite, const Hold *hold, uint32_t parts);

/* Moves the statements that take the lock to just before COMMIT. */
Origins edit_lock_last(Rewrite *rewrite, const Hold *hold);

/* These two change the time in which the lock is held or, without one, the whole transaction. */
Origins edit_halve_pauses(Rewrite *rewrite, const Hold *hold);
Origins edit_join_messages(Rewrite *rewrite, const Hold *hold);

/* FOR UPDATE becomes FOR NO KEY UPDATE, and FOR SHARE becomes FOR KEY SHARE. */
Origins edit_weaken_locks(Rewrite *rewrite, const Hold *hold);

/* Every transaction locks its tables in one order, and each table's keys in rising order. */
Origins edit_order_locks(Rewrite *rewrite, const Hold *hold);

/* The scripts that take the lock set lock_timeout first. */
Origins edit_set_lock_timeout(Rewrite *rewrite, const Hold *hold, uint32_t milliseconds);

/* The checks of foreign keys no longer lock their parent. */
Origins edit_drop_foreign_keys(Rewrite *rewrite, const Hold *hold);

/* Of the waits that notes give. It has no use for the hold. */
Origins edit_halve_reads(Rewrite *rewrite, const Hold *hold);
