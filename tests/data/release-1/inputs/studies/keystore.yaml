trace: ../traces/web.csv
ciphers: [blowfish, aes-128]
processors: 2
system:
  keystore: {latency: 60ns, bandwidth: 800MB/s, shared_channel: true, capacity: 4, key_setup: 30us}
