"""Timing models, which count the cycles of what the ISS executed.

- The CryptoManiac: `vliw`, and `stepping` for a view of each cycle.
- General-purpose cores: `cores` describes one, `superscalar` runs it, and `stages` is the model.
- A multiprocessor: `smp`.
"""
