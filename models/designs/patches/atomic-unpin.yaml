title: Unpinning is one subtraction, even while the header is locked
fate: shipped in 19
source: commit 5310fac6e0f; UnpinBufferNoOwner and UnlockBufHdr were read in copies of 19's bufmgr.c and buf_internals.h
requires: [atomic-pins]

constants:
  LOCKED_HEADER_MAY_CHANGE: true

wrap:
  PinBuffer(header, change): |
    if change < 0:
      fetch_add header, change
    else:
      inner
