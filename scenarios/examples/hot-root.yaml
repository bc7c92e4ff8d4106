title: What do 19's changes to buffers gain when every client meets on one index root?
machine: xeon-8480-2s
designs:
  pg18: pg18
  unpin: pg18+atomic-unpin
  one-word: pg18+lock-in-state
  all-three: pg18+atomic-unpin+lock-in-state+unlock-and-unpin
  pg19: pg19
workload: look-up-20-rows.sql
protocol: prepared
scale: 1
clients: 224
