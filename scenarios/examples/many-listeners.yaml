title: What do 100 listeners, each on its own channel, cost those who notify?
machine: xeon-8375c-2s
designs: [pg18, pg18+notify-channels]
groups:
  - {name: notifiers, workload: notify-one-room.sql}
  - {name: listeners, workload: listen-to-own-channel.sql, clients: 100}
clients: [1, 8]
