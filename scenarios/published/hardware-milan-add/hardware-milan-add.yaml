title: One counter on a Milan guest
credit: Paul E. McKenney, "Is Parallel Programming Hard", github.com/paulmckrcu/perfbook
note: Where its 166 threads ran is not known; here they fill one L3 after another.
machine: {name: milan-guest, extends: epyc-7763-2s-guest, cores_per_socket: 42}
designs: [pg18]
observed: hardware-milan-add.csv
calibration: calibrations/hardware-milan-add-fitted.yaml
