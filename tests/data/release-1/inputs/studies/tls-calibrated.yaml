trace: ../traces/access.log
ciphers: aes-128-gcm
elements: [../elements/cpu.yaml]
processors: 1-2
warmup: 1s
