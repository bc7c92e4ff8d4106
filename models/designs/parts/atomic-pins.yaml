kind: part
title: Buffer pins by compare-and-swap, beside the content lock (9.6)
source: bufmgr.c, commits 48354581a4 and 6150a1b08a

place:
  rootPins: {in: RootBufferDesc, offset: 24}
  rootContentLock: {in: RootBufferDesc, offset: 40}

replace:
  PinBuffer(header, change): |
    old = read header
    while true:
      found = cas header, old, old + change
      if found == old:
        break
      old = found
