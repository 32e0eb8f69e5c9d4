trace: ../traces/web.csv
profile: tls
ciphers: aes-128
processors: 2
arrivals: {copies: 2}
warmup: auto
replications: 2
