trace: ../traces/web.csv
ciphers: 3des
processors: 2
system:
  unit_bytes: 1KiB
  public_key: {processors: 3, handshake: 1ms}
  keystore: {context_load: 2us}
  hosts: {count: 2, submit: 3us, in_flight: 3}
  bus: {latency: 2us, bandwidth: 400MB/s}
  inq: {capacity: 2}
  outq: {capacity: 3}
  collection: {poll: 20us}
