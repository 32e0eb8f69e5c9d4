"""Experiments on the kernels and the timing models. Each gives charts with their data."""
