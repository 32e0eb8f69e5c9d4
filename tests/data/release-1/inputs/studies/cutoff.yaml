trace: ../traces/web.csv
ciphers: aes-128
processors: 2
system:
  hosts: {cutoff: 512B}
  inq: {capacity: 1, when_full: software}
