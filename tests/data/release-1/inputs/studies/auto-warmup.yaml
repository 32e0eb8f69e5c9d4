trace: wc98-peak
ciphers: aes-128
processors: [2, 4]
arrivals: {duration: 20s}
system: {public_key: {processors: 8}}
goal: request_delay.p99 <= 50ms
warmup: auto
