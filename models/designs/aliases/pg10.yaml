kind: base
title: PostgreSQL 10, taken to be as 13
fate: an alias
source: 10 lacks only the group update of CLOG
stack: [pg13]
