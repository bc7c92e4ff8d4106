kind: base
title: PostgreSQL 15, taken to be as 14
fate: an alias
source: nothing that is modelled changed
stack: [pg14]
