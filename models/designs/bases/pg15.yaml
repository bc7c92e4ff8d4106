kind: base
title: PostgreSQL 15
fate: released in 2022
source: offsets compiled from 15.18's headers
stack: [pg14]

resize:
  PROC_HDR: {size: 104}
place:
  vacuumFlags: {offset: 148}
constants:
  SEQUENCES_CAN_BE_UNLOGGED: true
