kind: base
title: PostgreSQL 13
fate: released in 2020
source: offsets compiled from 13.23's headers
stack: [pg12, delay-checkpoint-in-pgproc]

resize:
  PGPROC: {size: 856}
place:
  procArrayGroupNext: {offset: 676}
  clogGroupNext: {offset: 692}
