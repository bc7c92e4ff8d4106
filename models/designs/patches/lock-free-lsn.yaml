title: A page's LSN is read without the header's lock, even with checksums
fate: shipped in 19
source: BufferGetLSNAtomic was read in a copy of 19's bufmgr.c; it holds where 8 bytes are read at once, as on x86-64 and arm64

replace:
  BufferGetLSNAtomic(page): ""
