trace: ../traces/web.csv
processors: 2
system:
  public_key: {shared: true, resumed_handshake: 200us}
  sessions: {idle_timeout: 20ms, resumed: 0.5, overhead_bytes: 100B, mix: {3des: 1, aes: 3}}
