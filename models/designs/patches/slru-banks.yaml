title: The SLRUs have a size that can be set, and a lock for each bank of 16 pages
fate: shipped in 17
source: slru.c, clog.c and subtrans.c, 17

structs:
  XactBankLocks: {size: 128, count: MAX_SLRU_PAGES / SLRU_BANK_SIZE}
place:
  CLogControlLock: {in: XactBankLocks, offset: 0}

replace:
  SlruBanks(buffers): |
    if buffers:
      return max(buffers / SLRU_BANK_SIZE, 1)
    return min(max(setting.shared_buffers / 512, 16), 1024) / SLRU_BANK_SIZE

  SlruSlots(old_size): |
    return SLRU_BANK_SIZE
