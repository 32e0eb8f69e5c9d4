trace: ../traces/web.csv
costs: published
ciphers: [3des, blowfish, rijndael]
elements: [cm-3wc, hifn-7751, alpha-21264-ext]
processors: 2
clock: 1GHz
goal: request_delay.p95 <= 20ms
