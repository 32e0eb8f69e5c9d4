trace: disk-array
ciphers: aes-128-gcm
elements: [../elements/cpu.yaml]
processors: 1
arrivals: {duration: 200ms}
