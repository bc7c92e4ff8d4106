title: Each socket has a clock sweep of its own, over its own share of the buffers
requires: [atomic-clock-sweep]
structs:
  SocketSweeps: {size: 128, count: 64, home: index}
fields:
  socketHand: {in: SocketSweeps, offset: 0}
  socketAllocs: {in: SocketSweeps, offset: 4}

wrap:
  StrategyGetBuffer: |
    if setting.evicts:
      fetch_add socketAllocs[cpu.socket], 1
      SweepForVictim
    else:
      inner

replace:
  ClockSweepTick: |
    socket = cpu.socket
    buffers = length otherPins
    share = buffers / cpu.sockets
    hand = fetch_add socketHand[socket], 1
    return socket * share + hand % share
