title: At how many tuples for each snapshot does CSN begin to lose?
machine: xeon-8375c-2s
# A patch that does not lie beside this file is taken from models/designs/examples.
designs: {master: pg18+recent-tuples, csn: pg18+csn+recent-tuples}
mix: {select-only: 9, simple-update: 1}
protocol: prepared
scale: 1000
synchronous_commit: off
clients: 1x
precision: 2%
max_events: 20000000
