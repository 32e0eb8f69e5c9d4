trace: ../traces/web.csv
ciphers: 3des
processors: 1
costs: published
system:
  hosts: {software: ../elements/card.yaml}
  inq: {capacity: 1}
  collection: {batch: 2, timer: 30us}
sweep:
  system.inq.when_full: [wait, drop, software]
