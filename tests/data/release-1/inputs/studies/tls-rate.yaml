trace: wc98-peak
profile: tls
ciphers: aes-128-gcm
elements: [../elements/cpu.yaml]
processors: 2
arrivals: {duration: 5s, rate: 4000/s}
system: {sessions: {resumed: 0.5}}
