trace: ../traces/web.csv
ciphers: [rc4, aes-128]
elements: [../elements/machine.yaml, ../elements/card.yaml, ../elements/core.yaml]
processors: 2
