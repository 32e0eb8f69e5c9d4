trace: ../traces/web.csv
ciphers: 3des
elements: [ptlu-64, risc-32, arc-desrnd, smp-2, mips-4w]
processors: 2
