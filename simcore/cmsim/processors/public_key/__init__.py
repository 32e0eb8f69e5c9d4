"""The public-key kernels, RSA-2048 and X25519, and the handshake that they add up to.

A cipher's graph has no subroutines and no numbers wider than a word, so these kernels are written directly.

- `writer` collects instructions, loops and subroutines, and `scheduling` makes a program of them.
- `numbers` is arithmetic on numbers of many words, on which `rsa` and `x25519` are built.
- `running` executes a kernel, and `handshake` measures and remembers what a handshake costs.
"""
