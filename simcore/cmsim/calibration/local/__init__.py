"""Measures this machine through its own OpenSSL."""
