"""Instruction sets, programs, and the instruction-set simulator (ISS).

- `operations` has a row for each operation, and `arithmetic`, `extensions` and `desrnd` their semantics.
- `machines` and `risc` describe the machines, and `rules` says which programs they can run.
- `listing`, `assembler`, `syntax`, `disassembler` and `encoding` turn a `program` to and from text and bits.
- `simulator` is the ISS. It is built from `decoding`, `execution`, `datapath` and `interpreter`.
"""
