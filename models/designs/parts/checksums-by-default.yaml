kind: part
title: initdb turns data checksums on (18)
source: initdb.c, 18

constants:
  CHECKSUMS_BY_DEFAULT: true
