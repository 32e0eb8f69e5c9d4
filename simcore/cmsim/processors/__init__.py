"""What does a unit cost on this processor? Ciphers, machines, compilers and timing models."""
