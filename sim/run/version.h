/* The model's version, which stored results and calibrations record. */
#pragma once

/* A checksum, written by the Makefile, of this folder and of all that it depends on. */
extern const char MODEL_VERSION[];
