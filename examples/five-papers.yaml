# cmsim study examples/five-papers.yaml --out results
# Add --clock 1GHz to compare the designs at one clock, or --duration 5min for a quick look that may miss the peak.
name: Five papers
trace: wc98-peak            # synthetic
ciphers: [3des, aes-128]    # the ARC runs only DES and 3DES
elements:
  - cm-4wc                  # the CryptoManiac thesis: 360 MHz
  - alpha-21264             # 600 MHz
  - alpha-21264-ext
  - mips-4w                 # the network-processor paper: 1 GHz assumed
  - risc-64                 # the PTLU paper: 1 GHz assumed
  - ptlu-64
  - ptlu-128
  - arc-desrnd              # the ARC article: 200 MHz
  - arc-desrnd2
  - smp-4                   # the ICBC paper: four processors at 1 GHz count as one element
processors: 1-8
