kind: part
title: A flush wakes walsenders through two condition variables (16)
source: walsender.c, 17 and 18; 16's binary

resize:
  WalSnds: {size: 12, count: 2}
