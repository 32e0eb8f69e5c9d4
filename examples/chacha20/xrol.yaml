# A single-issue RISC core with one more instruction: the xor and the rotation of ChaCha20's quarter round.
name: risc-32-xrol
base: risc-32
instructions:
  xrol:
    operands: [a, b]
    immediates: {n: [7, 8, 12, 16]}
    meaning: rol(a ^ b, n)
    latency: 1
    unit: rotator
