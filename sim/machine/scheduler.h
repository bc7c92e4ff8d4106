/* The event loop, with run queues, time slices, sleeping and waking: a simplified Linux. */
#pragma once

#include "machine/machine.h"

/* The process begins blocked, with its caches warm on that CPU. */
void process_init(Machine *machine, Process *process, ProcessBody *resume, Cpu *cpu,
                  uint64_t working_set);

/* The running process, which has the turn, gives up its CPU. It must then return. */
void process_block(Process *process);

typedef enum WakeKind {
    WAKE_PLAIN,
    WAKE_SYNC /* the waker is about to sleep, as after a write to a socket */
} WakeKind;

/*
 * Makes a blocked process runnable. The waker has the turn, and pays for the wake-up; it is NULL
 * for a timer or an interrupt.
 */
void process_wake(Machine *machine, Process *process, Cpu *waker, WakeKind kind);
void process_wake_at(Machine *machine, Process *process, Time time);

/* Handles the next event, of a CPU or of a timer. False if there is none. */
bool machine_step(Machine *machine);
