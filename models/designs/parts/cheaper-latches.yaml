kind: part
title: Setting a latch signals only a sleeper (14)
source: latch.c, 13 and 15; 14's headers

constants:
  LATCH_ALWAYS_SIGNALS: false
