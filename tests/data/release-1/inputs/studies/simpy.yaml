trace: ../traces/web.csv
engine: simpy
ciphers: 3des
processors: 2
system:
  hosts: {submit: 3us}
  bus: {bandwidth: 400MB/s}
  outq: {capacity: 2}
