title: 9.5's spinlocks collapse on four sockets, and 9.6's pins do not
credit: Alexander Korotkov, 2016-05-09, github.com/akorotkov/akorotkov.github.io (read from his figure)
note: The processors' generation and their 144 threads are recalled. 9.6 was a development version.
machine: {name: xeon-e7-8890-4s, extends: xeon-e5v3-2s, sockets: 4, cores_per_socket: 18, l3_size: 45MB}
designs: [pg95, pg96]
scale: 1000
observed: 2016-korotkov.csv
calibration: calibrations/2016-korotkov-fitted.yaml
