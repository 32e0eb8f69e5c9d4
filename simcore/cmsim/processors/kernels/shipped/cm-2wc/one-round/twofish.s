; twofish on cm-2wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -120                | ld r2, iv
    ld r3, iv+4                | ld r4, iv+8
    ld r5, iv+12               | xor r6, 0, 0
loop_3:
    ld r7, message(r6)         | ld r8, message+4(r6)
    ld r9, message+8(r6)       | ld r10, message+12(r6)
    ld r11, round_keys         | ld r12, round_keys+4
    ld r13, round_keys+8       | ld r14, round_keys+12
    xor-xor r3, r7, r2, r11    | xor-xor r7, r8, r3, r12
    xor-xor r2, r9, r4, r13    | xor-xor r4, r10, r5, r14
    xor r5, r1, 0              | nop
rounds_10:
    .rounds 1 bound 8
    sbox r8, r3, t0.0          | sbox r9, r7, t1.0
    sbox-xor r8, r3, r8, t2.2  | sbox-xor r9, r7, r9, t0.3
    ld r8, round_keys+156(r5)  | sbox-xor r10, r3, r8, t1.1
    sbox-xor r9, r3, r10, t3.3 | sbox-xor r10, r7, r9, t2.1
    ld r11, round_keys+152(r5) | sbox r12, r7, t3.2
    xor-add r8, r12, r10, r9   | xor-add r9, r12, r10, r8
    add r8, r8, r11            | add r9, r8, r9
    rol-xor r7, r4, 1, r9      | xor r4, r7, 0
    xor-ror r3, r2, r8, 1      | xor r2, r3, 0
    add r5, r5, 8              | bne r5, 0, rounds_10
    add r6, r6, 16             | ld r5, round_keys+16
    ld r8, round_keys+20       | ld r9, round_keys+24
    ld r5, round_keys+28       | xor r2, r2, r5
    xor r3, r4, r8             | xor r4, r3, r9
    xor r5, r7, r5             | st r2, message-16(r6)
    st r3, message-12(r6)      | st r4, message-8(r6)
    st r5, message-4(r6)       | bne r6, r0, loop_3
    st r2, iv                  | st r3, iv+4
    st r4, iv+8                | st r5, iv+12
