title: A quarter of a million locks, on eight Xeon 8176
credit: Paul E. McKenney, "Is Parallel Programming Hard", github.com/paulmckrcu/perfbook
note: Each look-up in a hash table takes and releases its bucket's mutex. The time that it holds it is that of a look-up without one.
machine: {name: xeon-8176-8s, extends: xeon-8168-2s, sockets: 8, cores_per_socket: 28, two_hop_transfer: 200ns}
designs: [pg18]
observed: hardware-xeon-many-lines.csv
calibration: calibrations/hardware-xeon-many-lines-fitted.yaml
