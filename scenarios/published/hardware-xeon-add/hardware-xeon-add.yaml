title: One counter on eight Xeon 8176
credit: Paul E. McKenney, "Is Parallel Programming Hard", github.com/paulmckrcu/perfbook
note: The time for two hops is assumed.
machine: {name: xeon-8176-8s, extends: xeon-8168-2s, sockets: 8, cores_per_socket: 28, two_hop_transfer: 200ns}
designs: [pg18]
observed: hardware-xeon-add.csv
calibration: calibrations/hardware-xeon-add-fitted.yaml
