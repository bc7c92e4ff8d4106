kind: base
title: PostgreSQL 9.3, taken to be as 9.2
fate: an alias
source: nothing that is modelled changed; FOR KEY SHARE, which 9.3 brought, is taken as FOR SHARE
stack: [pg92]
