"""Kernels: choosing the program that a machine runs for a cipher, checking it and measuring it."""
