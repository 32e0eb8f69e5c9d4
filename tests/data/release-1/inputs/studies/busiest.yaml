trace: ../traces/access.log
read: {busiest: 2s}
arrivals: {spread: none}
ciphers: rc4
processors: 2
