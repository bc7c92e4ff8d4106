title: Each PGXACT gets a cache line of its own (2016)
fate: never merged
source: Alexander Korotkov's proposal on pgsql-hackers, 2016 to 2017
requires: [add-pgxact]

resize:
  PGXACT: {size: 128, align: line}    # PG_CACHE_LINE_SIZE; that the patch used it is recalled
