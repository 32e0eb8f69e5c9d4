trace: disk-array
ciphers: 3des
processors: 3
arrivals: {duration: 1s}
warmup: auto
