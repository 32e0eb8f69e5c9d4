trace: ../traces/web.csv
profile: tls
ciphers: aes-128
processors: 1-2
