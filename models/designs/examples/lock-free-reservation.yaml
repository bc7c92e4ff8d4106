title: WAL space is reserved by one fetch-and-add, with no spinlock
source: proposed on pgsql-hackers in January 2025 by Zhiguo Zhou, and in this form by Yura Sokolov
requires: [wal-insert-locks]

# A record names the start of the one before it, which the spinlock used to hand over. Now each
# inserter leaves its start in a small table, under its end, and takes its predecessor's from there.
parameters:
  links: 16
structs:
  PrevLinks: {size: 16, count: links}
fields:
  linkEnd: {in: PrevLinks, offset: 0, size: 8}
  linkStart: {in: PrevLinks, offset: 8, size: 8}

routines:
  # The real table probes further after a collision. That is rare, and is left out.
  ExchangePrevLink(start): |
    own = hash my_lsn
    exchange linkEnd[own], my_lsn
    exchange linkStart[own], start
    previous = hash start
    read linkEnd[previous]
    exchange linkStart[previous], 0

replace:
  ReserveWal: |
    bytes = max(wal.size, 32)
    start = fetch_add insertPosition, bytes
    my_lsn = start + bytes
    ExchangePrevLink(start)

  ReserveXLogInsertLocation: |
    ReserveWal

  GetXLogInsertRecPtr: |
    fetch_add insertPosition, 0
