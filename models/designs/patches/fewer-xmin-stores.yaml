title: The end of a transaction clears xmin once, not twice
fate: shipped in 10
source: commit 6bad580d9e

replace:
  AtEOXact_Snapshot: ""
