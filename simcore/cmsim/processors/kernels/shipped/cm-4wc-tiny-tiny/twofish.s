; twofish on cm-4wc-tiny-tiny, scheduled by the super optimizer; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -112                | ld r2, iv                  | ld r3, iv+4               | ld r4, iv+8
    ld r5, iv+12               | xor r6, 0, 0               | nop                       | nop
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, message+8(r6)      | ld r10, message+12(r6)
    ld r11, round_keys         | ld r12, round_keys+4       | ld r13, round_keys+8      | ld r14, round_keys+12
    xor-xor r4, r7, r2, r11    | xor-xor r2, r8, r3, r12    | xor-xor r3, r9, r4, r13   | xor-xor r5, r10, r5, r14
    sbox r7, r2, t0.3          | ld r8, round_keys+40       | ld r9, round_keys+44      | sbox r10, r2, t3.2
    xor r11, r1, 0             | nop                        | nop                       | nop
rounds_7:
    .rounds 2 bound 14
    sbox r7, r4, t0.0          | sbox r10, r4, t1.1         | sbox r12, r2, t2.1        | xor r13, r7, r10
    xor r7, r7, r10            | sbox r10, r2, t1.0         | sbox r14, r4, t2.2        | sbox r15, r4, t3.3
    add r11, r11, 16           | ld r7, round_keys+148(r11) | xor-xor r10, r14, r7, r15 | xor-xor r12, r12, r13, r10
    ld r7, round_keys+128(r11) | add r10, r10, r12          | add r12, r12, r7          | nop
    add r5, r10, r7            | add r7, r10, r12           | rol r10, r5, 1            | nop
    xor r3, r3, r5             | xor r5, r10, r7            | nop                       | nop
    sbox r7, r5, t0.3          | ror r3, r3, 1              | sbox r10, r5, t2.1        | sbox r12, r5, t3.2
    nop                        | sbox r13, r5, t1.0         | sbox r14, r3, t2.2        | sbox r15, r3, t3.3
    sbox r10, r3, t0.0         | sbox r12, r3, t1.1         | xor r14, r10, r12         | xor r15, r14, r15
    xor-xor r7, r10, r12, r15  | xor-xor r10, r7, r13, r14  | nop                       | nop
    add r2, r7, r10            | add r7, r10, r9            | rol r9, r2, 1             | nop
    ld r8, round_keys+152(r11) | add r2, r2, r8             | add r7, r2, r7            | nop
    ld r9, round_keys+156(r11) | xor r4, r4, r2             | xor r2, r9, r7            | nop
    sbox r7, r2, t0.3          | ror r4, r4, 1              | bne r11, 0, rounds_7      | sbox r10, r2, t3.2
    sbox r7, r4, t0.0          | sbox r10, r4, t1.1         | sbox r11, r2, t2.1        | xor r12, r7, r10
    xor r7, r7, r10            | sbox r10, r2, t1.0         | sbox r13, r4, t2.2        | sbox r14, r4, t3.3
    xor-xor r7, r13, r7, r14   | xor-xor r10, r11, r12, r10 | ld r11, round_keys+148    | ld r12, round_keys+144
    add r2, r7, r10            | add r5, r10, r11           | rol r7, r5, 1             | rol r10, r2, 1
    add r2, r2, r12            | add r5, r2, r5             | ld r11, round_keys+16     | ld r12, round_keys+20
    xor r2, r3, r2             | xor r3, r7, r5             | ld r7, round_keys+24      | ld r5, round_keys+28
    sbox r2, r3, t0.3          | ror r13, r2, 1             | sbox r14, r3, t2.1        | sbox r15, r3, t3.2
    sbox r16, r13, t0.0        | sbox r17, r3, t1.0         | sbox r18, r13, t2.2       | sbox r19, r13, t3.3
    xor r14, r14, r15          | sbox r15, r13, t1.1        | xor r18, r18, r19         | add r6, r6, 16
    xor-xor r11, r16, r15, r18 | xor-xor r12, r2, r17, r14  | xor r2, r13, r11          | xor r3, r3, r12
    add r9, r11, r12           | add r11, r12, r9           | st r2, message-16(r6)     | st r3, message-12(r6)
    add r8, r9, r8             | add r9, r9, r11            | nop                       | nop
    xor r4, r4, r8             | xor-xor r5, r10, r9, r5    | nop                       | nop
    ror r4, r4, 1              | st r5, message-4(r6)       | nop                       | nop
    xor r4, r4, r7             | nop                        | nop                       | nop
    st r4, message-8(r6)       | bne r6, r0, loop_2         | nop                       | nop
    st r2, iv                  | st r3, iv+4                | st r4, iv+8               | st r5, iv+12
