"""Traces, their readers and arrival shaping. Internal: the public names are those of `cmsim`."""
