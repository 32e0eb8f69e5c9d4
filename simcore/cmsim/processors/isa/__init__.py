"""Operations and machines as tables, programs, and the instruction-set simulator (ISS)."""
