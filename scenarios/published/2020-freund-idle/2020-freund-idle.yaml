title: What idle connections cost on 12
credit: Andres Freund, "Analyzing the Limits of Connection Scalability in Postgres", 2020-10-08 (read second-hand)
note: The machine is assumed from its 20 cores and 40 threads. 13 stands for 12, whose snapshots are the same.
machine: xeon-5215-2s
designs: [pg13]
observed: [2020-freund-idle.csv, 2020-freund-idle-profile.csv]
calibration: calibrations/2020-freund-idle-fitted.yaml
