"""The super optimizer: modulo schedules of inner loops from CP-SAT, and the best kernel made of them."""
