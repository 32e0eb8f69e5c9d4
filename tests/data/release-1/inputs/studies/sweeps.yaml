trace: ../traces/access.log
ciphers: 3des
elements: [{name: fast, base: cm-4wc, clock: 500MHz}]
processors: 2
sweep: elements.fast.clock=400MHz,800MHz; arrivals.speedup=3; seed=1-2; warmup=200ms
