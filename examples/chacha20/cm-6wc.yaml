# A 6-wide CryptoManiac. Its clock, area and power are estimates, on the line through the thesis's Table 3.
name: cm-6wc
machine:
  width: 6
  pairs: [short-tiny, tiny-short, tiny-tiny]
  multipliers: 2
  multiply_latency: 3
  load_latency: 1
  bypass: full
clock: 331MHz
area_mm2: 2.28
power_w: 0.646
