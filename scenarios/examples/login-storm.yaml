title: Does jitter or a warm pool absorb a login storm?
machine: {extends: generic, cores_per_socket: 4}
designs: pg17
client_location: remote
duration: 8s
window: 250ms
jitter: [0, 5s]
pool_size: [0, 20]
groups:
  - {name: app, workload: select-only, clients: 20, rate: 2000}
  - {name: cron, workload: select-only, clients: 2000, think_time: 1h, from: 2s}
