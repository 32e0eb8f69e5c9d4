# cmsim study examples/icbc.yaml --out results
# In CBC a response's packets wait for one another, however many processors are idle.
# With K chains, K of them are encrypted at once, which shortens the large responses that make the tail.
name: Interleaved CBC
trace: wc98-peak            # synthetic
ciphers: [3des]
elements: [risc-32]
processors: [16]
arrivals: {duration: 2min}
system:
  public_key: {handshake: 0}    # so that the delay is the encryption's alone
sweep:
  system.interleave: [1, 2, 4, 8]
goal: request_delay.p99 <= 10ms
