"""Instructions that an element declares as data.

- `steps` has the form in which a meaning is kept and computed, and `parsing` makes that form from text.
- `declaration` has an instruction's whole description, and `zkn` RISC-V's scalar cryptography in those terms.
- `recognition` tells which instructions compute a given meaning.
"""
