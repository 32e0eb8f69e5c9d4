; twofish on cm-4wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -128               | ld r2, iv                 | ld r3, iv+4                | ld r4, iv+8
    ld r5, iv+12              | xor r6, 0, 0              | nop                        | nop
loop_2:
    ld r7, message(r6)        | ld r8, message+4(r6)      | ld r9, message+8(r6)       | ld r10, message+12(r6)
    ld r11, round_keys        | ld r12, round_keys+4      | ld r13, round_keys+8       | ld r14, round_keys+12
    xor-xor r2, r7, r2, r11   | xor-xor r5, r8, r3, r12   | xor-xor r3, r9, r4, r13    | xor-xor r4, r10, r5, r14
    xor r7, r1, 0             | nop                       | nop                        | nop
rounds_6:
    .rounds 1 bound 5
    sbox r4, r2, t0.0         | sbox r8, r5, t1.0         | rol r9, r4, 1              | sbox r10, r5, t3.2
    sbox-xor r4, r5, r8, t0.3 | sbox-xor r8, r2, r4, t1.1 | sbox r11, r2, t2.2         | sbox r12, r2, t3.3
    ld r4, round_keys+164(r7) | xor-xor r8, r12, r8, r11  | sbox-xor r11, r5, r4, t2.1 | nop
    ld r5, round_keys+160(r7) | xor-add r8, r10, r11, r8  | xor-add r10, r10, r11, r4  | xor r4, r5, 0
    add r7, r7, 8             | add r5, r8, r5            | nop                        | nop
    xor-ror r2, r3, r5, 1     | add-xor r5, r8, r10, r9   | xor r3, r2, 0              | bne r7, 0, rounds_6
    add r6, r6, 16            | ld r7, round_keys+16      | ld r8, round_keys+20       | ld r9, round_keys+24
    ld r7, round_keys+28      | xor r2, r3, r7            | xor r3, r4, r8             | xor r4, r2, r9
    xor r5, r5, r7            | st r2, message-16(r6)     | st r3, message-12(r6)      | st r4, message-8(r6)
    st r5, message-4(r6)      | bne r6, r0, loop_2        | nop                        | nop
    st r2, iv                 | st r3, iv+4               | st r4, iv+8                | st r5, iv+12
