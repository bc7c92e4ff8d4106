title: How large should the pool be for 1,000 busy clients?
machine: {extends: generic, cores_per_socket: 8}
designs: pg17
workload: tpcb-like
scale: 100
clients: 1000
client_location: remote
pooler_location: remote
poolers: 4
pool_size: [0, 8, 32, 64, 128]   # of each of the four
