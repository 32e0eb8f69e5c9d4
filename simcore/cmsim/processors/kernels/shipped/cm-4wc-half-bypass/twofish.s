; twofish on cm-4wc-half-bypass, scheduled by the super optimizer; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -112                | ld r2, iv                  | ld r3, iv+4                 | ld r4, iv+8
    ld r5, iv+12               | xor r6, 0, 0               | nop                         | nop
    nop                        | nop                        | nop                         | nop
loop_3:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, message+8(r6)        | ld r10, message+12(r6)
    ld r11, round_keys         | ld r12, round_keys+4       | ld r13, round_keys+8        | ld r14, round_keys+12
    xor-xor r4, r7, r2, r11    | xor-xor r2, r8, r3, r12    | xor-xor r3, r9, r4, r13     | xor-xor r5, r10, r5, r14
    ld r7, round_keys+32       | xor r8, r1, 0              | nop                         | nop
    nop                        | nop                        | nop                         | sbox r9, r2, t3.2
    nop                        | nop                        | nop                         | nop
rounds_9:
    .rounds 2 bound 12
    sbox r10, r2, t0.3         | sbox r11, r2, t1.0         | sbox r12, r2, t2.1          | sbox r13, r4, t3.3
    xor-xor r9, r11, r9, r10   | sbox r10, r4, t1.1         | sbox-xor r11, r4, r13, t2.2 | ld r13, round_keys+148(r8)
    sbox-xor r2, r4, r10, t0.0 | xor r10, r12, r9           | rol r14, r2, 1              | nop
    xor-add r2, r11, r2, r10   | xor-add r5, r12, r9, r13   | add r8, r8, 16              | rol r9, r5, 1
    add r2, r2, r7             | add r5, r2, r5             | ld r7, round_keys+140(r8)   | nop
    xor-sbox r2, r9, r5, t0.3  | xor-ror r3, r3, r2, 1      | nop                         | nop
    sbox r9, r3, t0.0          | xor-sbox r10, r9, r5, t1.0 | xor-sbox r11, r9, r5, t2.1  | xor r5, r9, r5
    xor r9, r2, r10            | sbox-xor r11, r3, r9, t1.1 | sbox r12, r3, t2.2          | sbox-xor r13, r5, r11, t3.2
    ld r2, round_keys+136(r8)  | nop                        | xor-xor r10, r2, r10, r13   | sbox-xor r12, r3, r12, t3.3
    nop                        | nop                        | xor-add r7, r11, r12, r10   | xor-add r9, r9, r13, r7
    nop                        | nop                        | add r7, r7, r2              | add-xor r2, r7, r9, r14
    ld r7, round_keys+144(r8)  | bne r8, 0, rounds_9        | xor-ror r4, r4, r7, 1       | sbox r9, r2, t3.2
    sbox r8, r2, t0.3          | sbox r10, r2, t1.0         | sbox r11, r2, t2.1          | add r6, r6, 16
    xor-xor r8, r10, r9, r8    | sbox r9, r4, t1.1          | ld r10, round_keys+148      | sbox r12, r4, t3.3
    sbox-xor r2, r4, r9, t0.0  | xor r9, r11, r8            | sbox-xor r12, r4, r12, t2.2 | rol r13, r2, 1
    xor-add r5, r11, r8, r10   | rol r8, r5, 1              | ld r10, round_keys+156      | ld r11, round_keys+152
    xor-add r2, r12, r2, r9    | ld r9, round_keys+16       | ld r12, round_keys+20       | ld r14, round_keys+24
    add r2, r2, r7             | add r5, r2, r5             | ld r7, round_keys+28        | nop
    xor-sbox r2, r8, r5, t0.3  | xor-ror r3, r3, r2, 1      | nop                         | nop
    sbox r5, r3, t0.0          | xor-sbox r8, r8, r5, t1.0  | xor-sbox r15, r8, r5, t2.1  | xor r16, r8, r5
    xor r5, r2, r8             | sbox-xor r15, r3, r5, t1.1 | sbox r17, r3, t2.2          | sbox-xor r18, r16, r15, t3.2
    xor r2, r3, r9             | xor r3, r16, r12           | xor-xor r8, r2, r8, r18     | sbox-xor r9, r3, r17, t3.3
    st r2, message-16(r6)      | st r3, message-12(r6)      | xor-add r5, r15, r9, r8     | xor-add r8, r5, r18, r10
    nop                        | nop                        | add r5, r5, r11             | add-xor r8, r5, r8, r13
    nop                        | nop                        | xor-ror r4, r4, r5, 1       | xor r5, r8, r7
    nop                        | nop                        | xor r4, r4, r14             | st r5, message-4(r6)
    bne r6, r0, loop_3         | nop                        | st r4, message-8(r6)        | nop
    st r2, iv                  | st r3, iv+4                | st r4, iv+8                 | st r5, iv+12
