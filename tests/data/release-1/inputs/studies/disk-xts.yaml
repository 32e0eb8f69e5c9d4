trace: disk-array
profile: disk-xts
ciphers: aes-256
processors: 2
arrivals: {duration: 200ms}
system: {hosts: {count: 2, submit: 1us}}
