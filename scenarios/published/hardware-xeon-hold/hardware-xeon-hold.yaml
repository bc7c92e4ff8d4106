title: A count that is raised, held and lowered, on eight Xeon 8176
credit: Paul E. McKenney, "Is Parallel Programming Hard", github.com/paulmckrcu/perfbook
note: His reference count and his shared lock are both two atomics on one line, so they count as repeats.
machine: {name: xeon-8176-8s, extends: xeon-8168-2s, sockets: 8, cores_per_socket: 28, two_hop_transfer: 200ns}
designs: [pg18]
observed: hardware-xeon-hold.csv
calibration: calibrations/hardware-xeon-hold-fitted.yaml
