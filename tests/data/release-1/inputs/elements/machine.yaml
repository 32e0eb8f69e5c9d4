name: narrow
machine:
  width: 3
  pairs: [short-tiny, tiny-short, tiny-tiny, short-short]
  multipliers: 1
  multiply_latency: 4
  load_latency: 1
  bypass: full
  registers: 32
  btb_entries: 8
  instruction_memory: 8KiB
  data_memory: 8KiB
clock: 400MHz
kernels: [rc4.s]
price: 12.5
area_mm2: 1.5
power_w: 0.4
