title: Reading and writing on 64 cores of Graviton2
credit: Alexander Korotkov, 2021-04-30, github.com/akorotkov/akorotkov.github.io (read from his figures)
note: synchronous_commit is not given, and is assumed to be off. At that time 14 still walked its wait queues.
machine: graviton2-guest
designs: [pg14+queue-walk]
scale: 1000
synchronous_commit: off
observed: 2021-korotkov-graviton2.csv
calibration: calibrations/2021-korotkov-graviton2-fitted.yaml
