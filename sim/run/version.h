/* The model's versions. */
#pragma once

/*
 * A checksum, written by the Makefile, of this folder and of all that it depends on. A stored
 * result is reused only if it has the same.
 */
extern const char MODEL_VERSION[];

/*
 * What a calibration records. Raise it with any change that moves the TPS of a published table, and
 * then fit the tables again. A change that only moves the luck of a run leaves it alone.
 */
#define MODEL_REVISION "4"
