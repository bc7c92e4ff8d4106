title: One subtraction releases a buffer's content lock and its pin
fate: shipped in 19
source: UnlockReleaseBuffer, _bt_relbuf and _bt_relandgetbuf were read in copies of 19's bufmgr.c and nbtpage.c
requires: [lock-in-state]

routines:
  BufferUnlockRelease(lock, header): |
    BufferLockSubtract(lock, header, OTHER_HALF)

replace:
  UnlockAndUnpin(lock, header): |
    BufferUnlockRelease(lock, header)

  UnlockReleaseBuffer(page): |
    UnlockAndUnpin(otherContentLock[page], otherPins[page])
