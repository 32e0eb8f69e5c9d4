trace: ../traces/access.log
ciphers: 3des+sha1
processors: 1,3
arrivals: {start: 1s, duration: 2s, spread: even, speedup: 2.5, tick: 45ms, copies: 3}
warmup: 100ms
seed: 7
