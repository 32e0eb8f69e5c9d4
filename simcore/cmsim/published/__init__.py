"""The papers' figures, as data that imports nothing."""
