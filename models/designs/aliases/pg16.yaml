kind: base
title: PostgreSQL 16, taken to be as 18
fate: an alias
source: only PGPROC's layout differs
stack: [pg18]
