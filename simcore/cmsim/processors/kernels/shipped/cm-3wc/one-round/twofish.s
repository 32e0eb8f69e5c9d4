; twofish on cm-3wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -128                | ld r2, iv                  | ld r3, iv+4
    ld r4, iv+8                | ld r5, iv+12               | xor r6, 0, 0
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, message+8(r6)
    ld r10, message+12(r6)     | ld r11, round_keys         | ld r12, round_keys+4
    ld r2, round_keys+8        | ld r7, round_keys+12       | xor-xor r11, r7, r2, r11
    xor-xor r3, r8, r3, r12    | xor-xor r2, r9, r4, r2     | xor-xor r4, r10, r5, r7
    xor r5, r1, 0              | nop                        | nop
rounds_7:
    .rounds 1 bound 6
    sbox r7, r11, t1.1         | sbox r8, r3, t0.3          | sbox r9, r3, t3.2
    sbox-xor r7, r11, r7, t0.0 | sbox r8, r3, t1.0          | sbox-xor r10, r3, r8, t2.1
    add r5, r5, 8              | sbox-xor r7, r11, r7, t3.3 | xor r8, r8, r10
    ld r7, round_keys+156(r5)  | sbox-xor r4, r11, r7, t2.2 | rol r10, r4, 1
    ld r3, round_keys+152(r5)  | xor-add r12, r9, r8, r4    | xor r4, r3, 0
    xor-add r3, r9, r8, r7     | add-xor r7, r12, r3, r2    | xor r2, r11, 0
    ror r11, r7, 1             | add-xor r3, r12, r3, r10   | bne r5, 0, rounds_7
    add r6, r6, 16             | ld r5, round_keys+16       | ld r7, round_keys+20
    ld r5, round_keys+24       | ld r8, round_keys+28       | xor r2, r2, r5
    xor r3, r4, r7             | xor r4, r11, r5            | xor r5, r3, r8
    st r2, message-16(r6)      | st r3, message-12(r6)      | st r4, message-8(r6)
    st r5, message-4(r6)       | bne r6, r0, loop_2         | nop
    st r2, iv                  | st r3, iv+4                | st r4, iv+8
    st r5, iv+12               | nop                        | nop
