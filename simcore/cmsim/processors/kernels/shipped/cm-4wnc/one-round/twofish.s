; twofish on cm-4wnc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -128               | ld r2, iv                 | ld r3, iv+4           | ld r4, iv+8
    ld r5, iv+12              | xor r6, 0, 0              | nop                   | nop
loop_2:
    ld r7, message(r6)        | ld r8, message+4(r6)      | ld r9, message+8(r6)  | ld r10, message+12(r6)
    xor r2, r7, r2            | xor r3, r8, r3            | xor r4, r9, r4        | xor r5, r10, r5
    ld r7, round_keys         | ld r8, round_keys+4       | ld r9, round_keys+8   | ld r10, round_keys+12
    xor r2, r2, r7            | xor r5, r3, r8            | xor r3, r4, r9        | xor r4, r5, r10
    xor r7, r1, 0             | nop                       | nop                   | nop
rounds_7:
    .rounds 1 bound 8
    sbox r8, r2, t0.0         | sbox r9, r2, t1.1         | sbox r10, r2, t2.2    | sbox r11, r2, t3.3
    sbox r12, r5, t0.3        | sbox r13, r5, t1.0        | sbox r14, r5, t2.1    | sbox r15, r5, t3.2
    xor r8, r8, r11           | xor r9, r9, r10           | xor r10, r14, r15     | xor r11, r12, r13
    add r7, r7, 8             | ld r8, round_keys+160(r7) | xor r9, r8, r9        | xor r10, r10, r11
    ld r9, round_keys+156(r7) | add r3, r9, r10           | xor r11, r3, 0        | nop
    add r2, r3, r8            | add r4, r3, r10           | rol r8, r4, 1         | xor r3, r2, 0
    add r2, r9, r4            | xor r5, r11, r2           | xor r4, r5, 0         | nop
    ror r2, r5, 1             | xor r5, r8, r2            | bne r7, 0, rounds_7   | nop
    add r6, r6, 16            | ld r7, round_keys+16      | ld r8, round_keys+20  | ld r9, round_keys+24
    ld r7, round_keys+28      | xor r2, r3, r7            | xor r3, r4, r8        | xor r4, r2, r9
    xor r5, r5, r7            | st r2, message-16(r6)     | st r3, message-12(r6) | st r4, message-8(r6)
    st r5, message-4(r6)      | bne r6, r0, loop_2        | nop                   | nop
    st r2, iv                 | st r3, iv+4               | st r4, iv+8           | st r5, iv+12
