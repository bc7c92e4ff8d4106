kind: base
title: PostgreSQL 12, taken to be as 13
fate: an alias
source: nothing that is modelled changed
stack: [pg13]
