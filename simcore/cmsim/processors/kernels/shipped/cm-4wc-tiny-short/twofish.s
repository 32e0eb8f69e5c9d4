; twofish on cm-4wc-tiny-short, scheduled by the super optimizer; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 160                | li r2, 32                  | ld r3, iv                  | ld r4, iv+4
    ld r5, iv+8               | ld r6, iv+12               | xor r7, 0, 0               | nop
loop_2:
    ld r8, message(r7)        | ld r9, message+4(r7)       | ld r10, message+8(r7)      | ld r11, message+12(r7)
    xor r3, r8, r3            | xor r4, r9, r4             | xor r5, r10, r5            | xor r6, r11, r6
    ld r8, round_keys         | ld r9, round_keys+4        | ld r10, round_keys+8       | ld r11, round_keys+12
    xor r3, r3, r8            | xor r6, r4, r9             | xor r4, r5, r10            | xor r5, r6, r11
    xor r8, r2, 0             | nop                        | nop                        | nop
rounds_7:
    .rounds 2 bound 13
    sbox r9, r6, t0.3         | sbox r10, r6, t1.0         | sbox r11, r6, t2.1         | sbox r12, r6, t3.2
    sbox r13, r3, t0.0        | sbox r14, r3, t1.1         | sbox r15, r3, t2.2         | sbox r16, r3, t3.3
    xor r9, r9, r10           | xor r10, r11, r12          | ld r11, round_keys+4(r8)   | xor r12, r13, r14
    xor r9, r15, r16          | xor r10, r9, r10           | ld r11, round_keys(r8)     | xor-add r13, r9, r10, r11
    xor-add r5, r12, r9, r10  | rol r9, r5, 1              | ld r10, round_keys+12(r8)  | ld r12, round_keys+8(r8)
    add r5, r5, r11           | add r6, r5, r13            | add r8, r8, 16             | rol r11, r6, 1
    xor-sbox r5, r9, r6, t0.3 | xor-sbox r13, r9, r6, t1.0 | xor-sbox r14, r9, r6, t2.1 | xor-ror r4, r4, r5, 1
    sbox r15, r4, t0.0        | sbox r16, r4, t1.1         | sbox r17, r4, t2.2         | xor-sbox r18, r9, r6, t3.2
    xor r5, r5, r13           | xor r13, r14, r18          | xor r14, r15, r16          | sbox r15, r4, t3.3
    xor r6, r17, r15          | xor r9, r5, r13            | xor-add r10, r5, r13, r10  | xor r5, r9, r6
    xor-add r6, r14, r6, r9   | nop                        | nop                        | nop
    add r6, r6, r12           | add r9, r6, r10            | nop                        | nop
    xor-ror r3, r3, r6, 1     | xor r6, r11, r9            | bne r8, r1, rounds_7       | nop
    add r7, r7, 16            | ld r8, round_keys+16       | ld r9, round_keys+20       | ld r10, round_keys+24
    ld r8, round_keys+28      | xor r3, r4, r8             | xor r4, r5, r9             | xor r5, r3, r10
    xor r6, r6, r8            | st r3, message-16(r7)      | st r4, message-12(r7)      | st r5, message-8(r7)
    st r6, message-4(r7)      | bne r7, r0, loop_2         | nop                        | nop
    st r3, iv                 | st r4, iv+4                | st r5, iv+8                | st r6, iv+12
