trace: ../traces/disk.csv
read:
  format: csv
  kind: disk
  time_unit: us
  size_unit: 512B
  columns: {time: at, bytes: blocks, device: lun, direction: op}
  skip_bad_lines: true
  device: [a, b]
  direction: write
  start: 5ms
  duration: 50ms
ciphers: 3des
processors: 2
