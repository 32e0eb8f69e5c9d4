# cmsim study examples/secure-web-server.yaml --out results
name: secure web server
trace: wc98-peak            # synthetic
ciphers: [3des, aes-128]
elements:
  - cm-4wc
  - hifn-7751
  - alpha-21264
  - {name: cm-4wc-500, base: cm-4wc, clock: 500MHz}
processors: 1-8
costs: iss
arrivals: {duration: 5min, tick: 45ms}
warmup: 60s                 # every client starts unauthenticated
system:
  public_key: {processors: 2, handshake: 3.2ms}
  keystore: {context_load: 720ns}
goal: unit_delay.mean <= 1ms
seed: 0
