trace: ../traces/web.csv
ciphers: 3des
processors: 3
system: {interleave: 2}
sweep:
  system.scheduler: [thesis, round-robin, hash, shortest-first]
