"""From `openssl speed` output to an element."""
