kind: base
title: PostgreSQL 11, taken to be as 13
fate: an alias
source: nothing that is modelled changed
stack: [pg13]
