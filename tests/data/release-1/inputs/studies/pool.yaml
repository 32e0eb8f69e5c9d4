trace: ../traces/web.csv
ciphers: 3des
processors: 1-2
system:
  scheduler: shortest-first
  sessions: {resumed: 0.25}
  public_key: shared
  pool:
    - {element: hifn-7751, count: 2}
    - {element: ../elements/card.yaml}
