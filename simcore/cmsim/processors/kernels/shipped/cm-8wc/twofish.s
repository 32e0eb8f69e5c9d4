; twofish on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -112                | ld r2, iv                 | ld r3, iv+4                | ld r4, iv+8                 | ld r5, iv+12               | xor r6, 0, 0                | nop                        | nop
loop_1:
    ld r7, message(r6)         | ld r8, message+4(r6)      | ld r9, message+8(r6)       | ld r10, message+12(r6)      | ld r11, round_keys         | ld r12, round_keys+4        | ld r13, round_keys+8       | ld r14, round_keys+12
    xor-xor r2, r7, r2, r11    | xor-xor r3, r8, r3, r12   | xor-xor r4, r9, r4, r13    | xor-xor r5, r10, r5, r14    | ld r7, round_keys+36       | ld r8, round_keys+32        | ld r9, round_keys+44       | ld r10, round_keys+40
    sbox r5, r2, t0.0          | sbox r11, r2, t1.1        | sbox r12, r3, t2.1         | xor-rol r13, r3, 0, 1       | sbox r14, r3, t0.3         | sbox r15, r3, t1.0          | rol r16, r5, 1             | xor r17, r1, 0
    xor r3, r14, r15           | nop                       | sbox-xor r5, r2, r5, t2.2  | sbox-xor r11, r3, r12, t3.2 | nop                        | nop                         | nop                        | sbox-xor r12, r2, r11, t3.3
    xor-xor r3, r14, r15, r11  | xor-add r7, r11, r3, r7   | nop                        | nop                         | nop                        | nop                         | nop                        | nop
    xor-add r3, r12, r5, r3    | nop                       | nop                        | nop                         | nop                        | nop                         | nop                        | nop
    add r3, r3, r7             | add-xor r4, r3, r8, r4    | nop                        | nop                         | nop                        | nop                         | nop                        | nop
    ror r3, r4, 1              | xor r4, r16, r3           | xor-sbox r5, r16, r3, t2.1 | xor-sbox r7, r16, r3, t3.2  | xor-sbox r8, r16, r3, t0.3 | xor-sbox r11, r16, r3, t1.0 | nop                        | nop
    sbox r8, r3, t0.0          | xor r11, r8, r11          | nop                        | nop                         | nop                        | sbox r12, r3, t1.1          | nop                        | nop
    xor r5, r5, r11            | xor-xor r8, r5, r11, r7   | sbox-xor r11, r3, r8, t2.2 | sbox-xor r12, r3, r12, t3.3 | nop                        | nop                         | nop                        | nop
    xor-add r5, r11, r12, r8   | xor-add r7, r7, r5, r9    | nop                        | nop                         | nop                        | nop                         | nop                        | nop
    add-xor r2, r5, r10, r2    | add-xor r5, r5, r7, r13   | nop                        | nop                         | nop                        | nop                         | nop                        | nop
rounds_13:
    .rounds 2 bound 10
    add r17, r17, 16           | ror r2, r2, 1             | sbox r7, r5, t2.1          | nop                         | nop                        | nop                         | nop                        | nop
    sbox r7, r2, t0.0          | sbox r8, r2, t1.1         | nop                        | sbox-xor r9, r5, r7, t3.2   | sbox r10, r5, t0.3         | sbox r11, r5, t1.0          | nop                        | nop
    ld r7, round_keys+148(r17) | xor r8, r10, r11          | xor-xor r10, r10, r11, r9  | sbox-xor r11, r2, r8, t3.3  | nop                        | nop                         | sbox-xor r12, r2, r7, t2.2 | nop
    ld r5, round_keys+144(r17) | xor-add r7, r11, r12, r10 | xor-add r8, r9, r8, r7     | xor r9, r5, 0               | nop                        | nop                         | nop                        | nop
    add r5, r7, r8             | add-xor r3, r7, r5, r3    | rol r7, r4, 1              | nop                         | nop                        | nop                         | nop                        | nop
    ror r3, r3, 1              | xor r4, r7, r5            | nop                        | nop                         | xor-sbox r8, r7, r5, t0.3  | xor-sbox r10, r7, r5, t1.0  | nop                        | nop
    sbox r5, r3, t0.0          | rol r7, r9, 1             | xor r8, r8, r10            | xor-sbox r9, r7, r5, t3.2   | nop                        | sbox r10, r3, t1.1          | xor-sbox r11, r7, r5, t2.1 | nop
    ld r5, round_keys+156(r17) | xor r8, r11, r8           | xor-xor r10, r11, r8, r9   | sbox-xor r11, r3, r10, t3.3 | nop                        | nop                         | sbox-xor r12, r3, r5, t2.2 | nop
    ld r5, round_keys+152(r17) | xor-add r8, r12, r11, r10 | xor-add r9, r9, r8, r5     | nop                         | nop                        | nop                         | nop                        | nop
    add-xor r2, r8, r5, r2     | add-xor r5, r8, r9, r7    | bne r17, 0, rounds_13      | nop                         | nop                        | nop                         | nop                        | nop
    add r6, r6, 16             | ld r7, round_keys+16      | ld r8, round_keys+20       | ld r9, round_keys+24        | ld r10, round_keys+28      | nop                         | nop                        | nop
    xor r2, r3, r7             | xor r3, r4, r8            | ror-xor r4, r2, 1, r9      | xor r5, r5, r10             | nop                        | nop                         | nop                        | nop
    st r2, message-16(r6)      | st r3, message-12(r6)     | st r4, message-8(r6)       | st r5, message-4(r6)        | bne r6, r0, loop_1         | nop                         | nop                        | nop
    st r2, iv                  | st r3, iv+4               | st r4, iv+8                | st r5, iv+12                | nop                        | nop                         | nop                        | nop

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    ld r1, iv                  | ld r2, iv+4                | ld r3, iv+8                 | ld r4, iv+12                | xor r5, 0, 0               | nop                        | nop                        | nop
loop_1:
    ld r6, message(r5)         | ld r7, message+4(r5)       | ld r8, message+8(r5)        | ld r9, message+12(r5)       | add r5, r5, 16             | ld r10, round_keys         | ld r11, round_keys+4       | ld r12, round_keys+8
    ld r1, round_keys+12       | xor-xor r2, r6, r1, r10    | xor-xor r3, r7, r2, r11     | xor-xor r6, r8, r3, r12     | ld r7, round_keys+36       | ld r8, round_keys+32       | ld r10, round_keys+44      | ld r11, round_keys+40
    sbox r1, r2, t0.0          | sbox r4, r2, t1.1          | xor-xor r9, r9, r4, r1      | xor-rol r12, r3, 0, 1       | sbox r13, r3, t0.3         | sbox r14, r3, t1.0         | sbox r15, r3, t2.1         | ld r16, round_keys+52
    rol r1, r9, 1              | ld r3, round_keys+48       | xor r4, r13, r14            | sbox-xor r9, r3, r15, t3.2  | ld r15, round_keys+60      | ld r17, round_keys+56      | sbox-xor r18, r2, r1, t2.2 | sbox-xor r19, r2, r4, t3.3
    xor-xor r4, r13, r14, r9   | xor-add r7, r9, r4, r7     | ld r9, round_keys+68        | ld r13, round_keys+64       | nop                        | nop                        | nop                        | nop
    xor-add r4, r19, r18, r4   | nop                        | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    add r4, r4, r7             | add-xor r6, r4, r8, r6     | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r1, r6, 1              | xor-rol r4, r1, r4, 1      | xor-sbox r6, r1, r4, t2.1   | xor-sbox r7, r1, r4, t3.2   | xor-sbox r8, r1, r4, t0.3  | xor-sbox r14, r1, r4, t1.0 | nop                        | nop
    sbox r8, r1, t0.0          | xor r14, r8, r14           | nop                         | nop                         | nop                        | sbox r18, r1, t1.1         | nop                        | nop
    ld r6, round_keys+76       | xor r8, r6, r14            | sbox-xor r14, r1, r8, t2.2  | xor-xor r18, r6, r14, r7    | nop                        | nop                        | nop                        | sbox-xor r19, r1, r18, t3.3
    xor-add r7, r14, r19, r18  | xor-add r8, r7, r8, r10    | ld r10, round_keys+72       | nop                         | nop                        | nop                        | nop                        | nop
    add-xor r2, r7, r11, r2    | add-xor r7, r7, r8, r12    | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r2, r2, 1              | xor-rol r8, r7, 0, 1       | sbox r11, r7, t2.1          | nop                         | sbox r12, r7, t0.3         | sbox r14, r7, t1.0         | nop                        | nop
    sbox r7, r2, t0.0          | ld r11, round_keys+84      | xor r18, r12, r14           | sbox-xor r19, r7, r11, t3.2 | nop                        | sbox r20, r2, t1.1         | nop                        | nop
    xor-add r7, r19, r18, r16  | ld r12, round_keys+80      | xor-xor r14, r12, r14, r19  | sbox-xor r16, r2, r20, t3.3 | nop                        | nop                        | sbox-xor r18, r2, r7, t2.2 | nop
    xor-add r14, r16, r18, r14 | nop                        | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    add r1, r14, r7            | add-xor r3, r14, r3, r1    | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r1, r3, 1              | xor-rol r3, r4, r1, 1      | xor-sbox r4, r4, r1, t2.1   | xor-sbox r7, r4, r1, t3.2   | xor-sbox r14, r4, r1, t0.3 | xor-sbox r16, r4, r1, t1.0 | nop                        | nop
    sbox r14, r1, t0.0         | xor r16, r14, r16          | nop                         | nop                         | nop                        | sbox r18, r1, t1.1         | nop                        | nop
    ld r4, round_keys+92       | xor r14, r4, r16           | sbox-xor r16, r1, r14, t2.2 | xor-xor r18, r4, r16, r7    | nop                        | nop                        | nop                        | sbox-xor r19, r1, r18, t3.3
    xor-add r7, r16, r19, r18  | xor-add r14, r7, r14, r15  | ld r15, round_keys+88       | nop                         | nop                        | nop                        | nop                        | nop
    add-xor r2, r7, r17, r2    | add-xor r7, r7, r14, r8    | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r2, r2, 1              | xor-rol r8, r7, 0, 1       | sbox r14, r7, t2.1          | nop                         | sbox r16, r7, t0.3         | sbox r17, r7, t1.0         | nop                        | nop
    sbox r7, r2, t0.0          | ld r14, round_keys+100     | xor r18, r16, r17           | sbox-xor r19, r7, r14, t3.2 | nop                        | sbox r20, r2, t1.1         | nop                        | nop
    xor-add r7, r19, r18, r9   | ld r9, round_keys+96       | xor-xor r16, r16, r17, r19  | sbox-xor r17, r2, r20, t3.3 | nop                        | nop                        | sbox-xor r18, r2, r7, t2.2 | nop
    xor-add r16, r17, r18, r16 | nop                        | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    add r1, r16, r7            | add-xor r7, r16, r13, r1   | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r1, r7, 1              | xor-rol r3, r3, r1, 1      | xor-sbox r7, r3, r1, t2.1   | xor-sbox r13, r3, r1, t3.2  | xor-sbox r16, r3, r1, t0.3 | xor-sbox r17, r3, r1, t1.0 | nop                        | nop
    sbox r16, r1, t0.0         | xor r17, r16, r17          | nop                         | nop                         | nop                        | sbox r18, r1, t1.1         | nop                        | nop
    ld r7, round_keys+108      | xor r16, r7, r17           | sbox-xor r17, r1, r16, t2.2 | xor-xor r18, r7, r17, r13   | nop                        | nop                        | nop                        | sbox-xor r19, r1, r18, t3.3
    xor-add r6, r17, r19, r18  | xor-add r13, r13, r16, r6  | ld r16, round_keys+104      | nop                         | nop                        | nop                        | nop                        | nop
    add-xor r2, r6, r10, r2    | add-xor r6, r6, r13, r8    | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r2, r2, 1              | xor-rol r8, r6, 0, 1       | sbox r10, r6, t2.1          | nop                         | sbox r13, r6, t0.3         | sbox r17, r6, t1.0         | nop                        | nop
    sbox r6, r2, t0.0          | ld r10, round_keys+116     | xor r18, r13, r17           | sbox-xor r19, r6, r10, t3.2 | nop                        | sbox r20, r2, t1.1         | nop                        | nop
    xor-add r6, r19, r18, r11  | ld r11, round_keys+112     | xor-xor r13, r13, r17, r19  | sbox-xor r17, r2, r20, t3.3 | nop                        | nop                        | sbox-xor r18, r2, r6, t2.2 | nop
    xor-add r13, r17, r18, r13 | nop                        | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    add r1, r13, r6            | add-xor r6, r13, r12, r1   | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r1, r6, 1              | xor-rol r3, r3, r1, 1      | xor-sbox r6, r3, r1, t2.1   | xor-sbox r12, r3, r1, t3.2  | xor-sbox r13, r3, r1, t0.3 | xor-sbox r17, r3, r1, t1.0 | nop                        | nop
    sbox r13, r1, t0.0         | xor r17, r13, r17          | nop                         | nop                         | nop                        | sbox r18, r1, t1.1         | nop                        | nop
    ld r6, round_keys+124      | xor r13, r6, r17           | sbox-xor r17, r1, r13, t2.2 | xor-xor r18, r6, r17, r12   | nop                        | nop                        | nop                        | sbox-xor r19, r1, r18, t3.3
    xor-add r4, r17, r19, r18  | xor-add r12, r12, r13, r4  | ld r13, round_keys+120      | nop                         | nop                        | nop                        | nop                        | nop
    add-xor r2, r4, r15, r2    | add-xor r4, r4, r12, r8    | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r2, r2, 1              | xor-rol r8, r4, 0, 1       | sbox r12, r4, t2.1          | nop                         | sbox r15, r4, t0.3         | sbox r17, r4, t1.0         | nop                        | nop
    sbox r4, r2, t0.0          | ld r12, round_keys+132     | xor r18, r15, r17           | sbox-xor r19, r4, r12, t3.2 | nop                        | sbox r20, r2, t1.1         | nop                        | nop
    xor-add r4, r19, r18, r14  | ld r14, round_keys+128     | xor-xor r15, r15, r17, r19  | sbox-xor r17, r2, r20, t3.3 | nop                        | nop                        | sbox-xor r18, r2, r4, t2.2 | nop
    xor-add r15, r17, r18, r15 | nop                        | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    add r1, r15, r4            | add-xor r4, r15, r9, r1    | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r1, r4, 1              | xor-rol r3, r3, r1, 1      | xor-sbox r4, r3, r1, t2.1   | xor-sbox r9, r3, r1, t3.2   | xor-sbox r15, r3, r1, t0.3 | xor-sbox r17, r3, r1, t1.0 | nop                        | nop
    sbox r15, r1, t0.0         | xor r17, r15, r17          | nop                         | nop                         | nop                        | sbox r18, r1, t1.1         | nop                        | nop
    ld r4, round_keys+140      | xor r15, r4, r17           | sbox-xor r17, r1, r15, t2.2 | xor-xor r18, r4, r17, r9    | nop                        | nop                        | nop                        | sbox-xor r19, r1, r18, t3.3
    xor-add r7, r17, r19, r18  | xor-add r9, r9, r15, r7    | ld r15, round_keys+136      | nop                         | nop                        | nop                        | nop                        | nop
    add-xor r2, r7, r16, r2    | add-xor r7, r7, r9, r8     | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r2, r2, 1              | xor-rol r8, r7, 0, 1       | sbox r9, r7, t2.1           | nop                         | sbox r16, r7, t0.3         | sbox r17, r7, t1.0         | nop                        | nop
    sbox r7, r2, t0.0          | ld r9, round_keys+148      | xor r18, r16, r17           | sbox-xor r19, r7, r9, t3.2  | nop                        | sbox r20, r2, t1.1         | nop                        | nop
    xor-add r7, r19, r18, r10  | ld r10, round_keys+144     | xor-xor r16, r16, r17, r19  | sbox-xor r17, r2, r20, t3.3 | nop                        | nop                        | sbox-xor r18, r2, r7, t2.2 | nop
    xor-add r16, r17, r18, r16 | nop                        | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    add r1, r16, r7            | add-xor r7, r16, r11, r1   | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r1, r7, 1              | xor-rol r3, r3, r1, 1      | xor-sbox r7, r3, r1, t2.1   | xor-sbox r11, r3, r1, t3.2  | xor-sbox r16, r3, r1, t0.3 | xor-sbox r17, r3, r1, t1.0 | nop                        | nop
    sbox r16, r1, t0.0         | xor r17, r16, r17          | nop                         | nop                         | nop                        | sbox r18, r1, t1.1         | nop                        | nop
    ld r7, round_keys+156      | xor r16, r7, r17           | sbox-xor r17, r1, r16, t2.2 | xor-xor r18, r7, r17, r11   | nop                        | nop                        | nop                        | sbox-xor r19, r1, r18, t3.3
    xor-add r6, r17, r19, r18  | xor-add r11, r11, r16, r6  | ld r16, round_keys+152      | nop                         | nop                        | nop                        | nop                        | nop
    add-xor r2, r6, r13, r2    | add-xor r6, r6, r11, r8    | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r2, r2, 1              | xor-rol r8, r6, 0, 1       | ld r11, round_keys+24       | ld r13, round_keys+20       | sbox r17, r6, t0.3         | sbox r18, r6, t1.0         | sbox r19, r6, t2.1         | ld r20, round_keys+16
    sbox r6, r2, t0.0          | ld r19, round_keys+28      | xor r21, r17, r18           | sbox-xor r22, r6, r19, t3.2 | nop                        | sbox r23, r2, t1.1         | nop                        | nop
    xor-xor r6, r17, r18, r22  | xor-add r12, r22, r21, r12 | sbox-xor r17, r2, r6, t2.2  | sbox-xor r18, r2, r23, t3.3 | nop                        | nop                        | nop                        | nop
    xor-add r6, r18, r17, r6   | nop                        | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    add r1, r6, r12            | add-xor r6, r6, r14, r1    | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r1, r6, 1              | xor-rol r3, r3, r1, 1      | xor-sbox r6, r3, r1, t2.1   | xor-sbox r12, r3, r1, t3.2  | xor-sbox r14, r3, r1, t0.3 | xor-sbox r17, r3, r1, t1.0 | nop                        | nop
    sbox r14, r1, t0.0         | xor r17, r14, r17          | nop                         | nop                         | nop                        | sbox r18, r1, t1.1         | nop                        | nop
    xor r6, r6, r17            | xor-xor r14, r6, r17, r12  | sbox-xor r17, r1, r14, t2.2 | sbox-xor r18, r1, r18, t3.3 | nop                        | nop                        | nop                        | nop
    xor-add r4, r17, r18, r14  | xor-add r6, r12, r6, r4    | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    add-xor r2, r4, r15, r2    | add-xor r4, r4, r6, r8     | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r6, r2, 1              | xor-rol r8, r4, 0, 1       | sbox r2, r4, t2.1           | nop                         | sbox r12, r4, t0.3         | sbox r14, r4, t1.0         | nop                        | nop
    sbox r2, r6, t0.0          | xor r4, r12, r14           | nop                         | sbox-xor r15, r4, r2, t3.2  | nop                        | sbox r17, r6, t1.1         | nop                        | nop
    xor-xor r2, r12, r14, r15  | xor-add r4, r15, r4, r9    | sbox-xor r9, r6, r2, t2.2   | sbox-xor r12, r6, r17, t3.3 | nop                        | nop                        | nop                        | nop
    xor-add r2, r12, r9, r2    | nop                        | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    add r1, r2, r4             | add-xor r2, r2, r10, r1    | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror r3, r2, 1              | xor-xor r2, r3, r1, r13    | xor-sbox r4, r3, r1, t2.1   | xor-sbox r9, r3, r1, t3.2   | xor-sbox r1, r3, r1, t0.3  | xor-sbox r10, r3, r1, t1.0 | nop                        | nop
    sbox r10, r3, t0.0         | xor r1, r3, r20            | xor r12, r1, r10            | st r2, message-12(r5)       | nop                        | sbox r13, r3, t1.1         | nop                        | nop
    st r1, message-16(r5)      | xor r3, r4, r12            | sbox-xor r4, r3, r10, t2.2  | xor-xor r10, r4, r12, r9    | nop                        | nop                        | nop                        | sbox-xor r12, r3, r13, t3.3
    xor-add r3, r4, r12, r10   | xor-add r4, r9, r3, r7     | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    add-xor r3, r3, r16, r6    | add-xor r4, r3, r4, r8     | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    ror-xor r3, r3, 1, r11     | xor r4, r4, r19            | nop                         | nop                         | nop                        | nop                        | nop                        | nop
    st r3, message-8(r5)       | st r4, message-4(r5)       | bne r5, r0, loop_1          | nop                         | nop                        | nop                        | nop                        | nop
    st r1, iv                  | st r2, iv+4                | st r3, iv+8                 | st r4, iv+12                | nop                        | nop                        | nop                        | nop

.kernel cbc decrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 112                   | ld r2, iv                    | ld r3, iv+4                  | ld r4, iv+8                  | ld r5, iv+12                 | xor r6, 0, 0                 | nop                          | nop
loop_1:
    ld r7, message(r6)           | ld r8, message+4(r6)         | ld r9, message+8(r6)         | ld r10, message+12(r6)       | ld r11, round_keys+16        | ld r12, round_keys+20        | ld r13, round_keys+24        | ld r14, round_keys+28
    xor-sbox r12, r7, r11, t0.0  | xor r15, r8, r12             | ld r16, round_keys+156       | xor-sbox r17, r7, r11, t3.3  | xor-sbox r18, r8, r12, t0.3  | xor-xor r19, r7, r11, 0      | xor-sbox r20, r7, r11, t2.2  | xor-sbox r21, r8, r12, t3.2
    xor-xor r11, r12, r20, r17   | ld r12, round_keys+152       | xor-rol r13, r7, r11, 1      | xor-rol r14, r9, r13, 1      | xor-xor r17, r10, r14, 0     | sbox-xor r18, r15, r18, t1.0 | sbox-xor r20, r15, r21, t2.1 | ld r21, round_keys+148
    ld r11, round_keys+144       | sbox-xor r16, r19, r11, t1.1 | xor-add r19, r18, r20, r16   | xor r22, r1, 0               | nop                          | nop                          | nop                          | nop
    xor-add r16, r18, r20, r16   | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    add r12, r16, r12            | add-xor r16, r16, r19, r17   | add-xor r17, r16, r12, r14   | nop                          | nop                          | nop                          | nop                          | nop
    ror r12, r16, 1              | xor-sbox r14, r14, r12, t1.1 | xor-sbox r16, r14, r12, t2.2 | nop                          | xor-sbox r18, r14, r12, t0.0 | nop                          | nop                          | nop
    xor-xor r14, r14, r16, r18   | nop                          | sbox r16, r12, t2.1          | sbox r18, r12, t3.2          | nop                          | nop                          | nop                          | nop
    sbox-xor r14, r12, r18, t0.3 | sbox-xor r16, r12, r16, t1.0 | nop                          | sbox-xor r18, r17, r14, t3.3 | nop                          | nop                          | nop                          | nop
    xor-add r14, r14, r16, r18   | xor-add r16, r14, r16, r21   | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    add-xor r11, r14, r11, r13   | add-xor r13, r14, r16, r15   | nop                          | nop                          | nop                          | nop                          | nop                          | nop
rounds_12:
    .rounds 2 bound 10
    sub r22, r22, 16             | ror r13, r13, 1              | sbox r14, r11, t2.2          | sbox r15, r11, t3.3          | sbox r16, r11, t0.0          | nop                          | nop                          | nop
    ld r14, round_keys+44(r22)   | xor-xor r15, r16, r14, r15   | xor r16, r11, 0              | sbox r18, r13, t3.2          | sbox r19, r13, t0.3          | nop                          | nop                          | nop
    nop                          | sbox-xor r15, r16, r15, t1.1 | sbox-xor r16, r13, r18, t2.1 | nop                          | nop                          | sbox-xor r18, r13, r19, t1.0 | nop                          | nop
    ld r12, round_keys+40(r22)   | xor-add r14, r18, r16, r15   | xor-add r15, r18, r16, r14   | xor r16, r12, 0              | nop                          | nop                          | nop                          | nop
    add r12, r14, r12            | rol r14, r17, 1              | add-xor r15, r14, r15, r16   | nop                          | nop                          | nop                          | nop                          | nop
    xor r17, r14, r12            | ror r12, r15, 1              | xor-sbox r14, r14, r12, t2.2 | nop                          | xor-sbox r15, r14, r12, t0.0 | xor-sbox r16, r14, r12, t1.1 | nop                          | nop
    ld r11, round_keys+36(r22)   | xor-xor r14, r16, r14, r15   | rol r15, r11, 1              | sbox r16, r12, t3.2          | nop                          | nop                          | sbox r18, r12, t2.1          | nop
    sbox-xor r14, r12, r16, t0.3 | sbox-xor r16, r12, r18, t1.0 | nop                          | sbox-xor r18, r17, r14, t3.3 | nop                          | nop                          | nop                          | nop
    ld r11, round_keys+32(r22)   | xor-add r14, r14, r16, r18   | xor-add r16, r14, r16, r11   | nop                          | nop                          | nop                          | nop                          | nop
    add-xor r11, r14, r11, r15   | add-xor r13, r14, r16, r13   | bne r22, 0, rounds_12        | nop                          | nop                          | nop                          | nop                          | nop
    add r6, r6, 16               | ld r14, round_keys           | ld r15, round_keys+4         | ld r16, round_keys+8         | ld r18, round_keys+12        | nop                          | nop                          | nop
    ror-xor r7, r13, 1, r18      | xor-xor r8, r17, r14, r2     | xor-xor r9, r12, r15, r3     | xor-xor r11, r11, r16, r4    | xor r2, r7, 0                | xor r3, r8, 0                | xor r4, r9, 0                | nop
    xor r7, r7, r5               | st r8, message-16(r6)        | st r9, message-12(r6)        | st r11, message-8(r6)        | xor r5, r10, 0               | nop                          | nop                          | nop
    st r7, message-4(r6)         | bne r6, r0, loop_1           | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    st r2, iv                    | st r3, iv+4                  | st r4, iv+8                  | st r5, iv+12                 | nop                          | nop                          | nop                          | nop

.kernel ecb encrypt
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -112                | xor r2, 0, 0              | nop                       | nop                         | nop                        | nop                        | nop                        | nop
loop_1:
    ld r3, message(r2)         | ld r4, message+4(r2)      | ld r5, message+8(r2)      | ld r6, message+12(r2)       | ld r7, round_keys          | ld r8, round_keys+4        | ld r9, round_keys+8        | ld r10, round_keys+12
    xor-sbox r3, r3, r7, t0.0  | xor-sbox r5, r3, r7, t1.1 | xor r7, r3, r7            | xor r9, r4, r8              | xor-sbox r11, r4, r8, t0.3 | xor-sbox r12, r4, r8, t1.0 | xor-sbox r13, r4, r8, t2.1 | xor r14, r5, r9
    xor r3, r11, r12           | ld r4, round_keys+36      | ld r5, round_keys+32      | sbox-xor r6, r9, r13, t3.2  | xor-xor r8, r4, r8, 0      | xor-rol r9, r6, r10, 1     | sbox-xor r10, r7, r3, t2.2 | sbox-xor r13, r7, r5, t3.3
    xor-xor r3, r11, r12, r6   | xor-add r4, r6, r3, r4    | rol r6, r8, 1             | ld r8, round_keys+44        | ld r11, round_keys+40      | xor r12, r1, 0             | nop                        | nop
    xor-add r3, r13, r10, r3   | nop                       | nop                       | nop                         | nop                        | nop                        | nop                        | nop
    add r3, r3, r4             | add-xor r4, r3, r5, r14   | add-xor r5, r3, r4, r9    | nop                         | nop                        | nop                        | nop                        | nop
    ror r3, r4, 1              | xor-sbox r4, r9, r3, t1.0 | xor-sbox r9, r9, r3, t2.1 | xor-sbox r10, r9, r3, t3.2  | xor-sbox r13, r9, r3, t0.3 | nop                        | nop                        | nop
    sbox r4, r3, t0.0          | xor-xor r13, r13, r4, r9  | xor r14, r13, r4          | nop                         | nop                        | sbox r15, r3, t1.1         | nop                        | nop
    xor-xor r4, r9, r14, r10   | xor-add r8, r10, r13, r8  | sbox-xor r9, r3, r4, t2.2 | sbox-xor r10, r3, r15, t3.3 | nop                        | nop                        | nop                        | nop
    xor-add r4, r9, r10, r4    | nop                       | nop                       | nop                         | nop                        | nop                        | nop                        | nop
    add-xor r4, r4, r11, r7    | add-xor r6, r4, r8, r6    | nop                       | nop                         | nop                        | nop                        | nop                        | nop
rounds_12:
    .rounds 2 bound 10
    add r12, r12, 16           | ror r4, r4, 1             | sbox r7, r6, t2.1         | nop                         | nop                        | nop                        | nop                        | nop
    sbox r7, r4, t0.0          | sbox r8, r4, t1.1         | nop                       | sbox-xor r9, r6, r7, t3.2   | sbox r10, r6, t0.3         | sbox r11, r6, t1.0         | nop                        | nop
    ld r7, round_keys+148(r12) | xor r8, r10, r11          | xor-xor r10, r10, r11, r9 | sbox-xor r11, r4, r8, t3.3  | nop                        | nop                        | sbox-xor r13, r4, r7, t2.2 | nop
    ld r6, round_keys+144(r12) | xor-add r7, r11, r13, r10 | xor-add r8, r9, r8, r7    | xor r9, r6, 0               | nop                        | nop                        | nop                        | nop
    add r6, r7, r8             | add-xor r3, r7, r6, r3    | rol r7, r5, 1             | nop                         | nop                        | nop                        | nop                        | nop
    ror r3, r3, 1              | xor r5, r7, r6            | nop                       | nop                         | xor-sbox r8, r7, r6, t0.3  | xor-sbox r10, r7, r6, t1.0 | nop                        | nop
    sbox r6, r3, t0.0          | rol r7, r9, 1             | xor r8, r8, r10           | xor-sbox r9, r7, r6, t3.2   | nop                        | sbox r10, r3, t1.1         | xor-sbox r11, r7, r6, t2.1 | nop
    ld r6, round_keys+156(r12) | xor r8, r11, r8           | xor-xor r10, r11, r8, r9  | sbox-xor r11, r3, r10, t3.3 | nop                        | nop                        | sbox-xor r13, r3, r6, t2.2 | nop
    ld r6, round_keys+152(r12) | xor-add r8, r13, r11, r10 | xor-add r9, r9, r8, r6    | nop                         | nop                        | nop                        | nop                        | nop
    add-xor r4, r8, r6, r4     | add-xor r6, r8, r9, r7    | bne r12, 0, rounds_12     | nop                         | nop                        | nop                        | nop                        | nop
    add r2, r2, 16             | ld r7, round_keys+16      | ld r8, round_keys+20      | ld r9, round_keys+24        | ld r10, round_keys+28      | nop                        | nop                        | nop
    xor r3, r3, r7             | xor r4, r5, r8            | ror-xor r5, r4, 1, r9     | xor r6, r6, r10             | nop                        | nop                        | nop                        | nop
    st r3, message-16(r2)      | st r4, message-12(r2)     | st r5, message-8(r2)      | st r6, message-4(r2)        | bne r2, r0, loop_1         | nop                        | nop                        | nop

.kernel ecb decrypt
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 112                 | xor r2, 0, 0                | nop                        | nop                        | nop                        | nop                         | nop                         | nop
loop_1:
    ld r3, message(r2)         | ld r4, message+4(r2)        | ld r5, message+8(r2)       | ld r6, message+12(r2)      | ld r7, round_keys+16       | ld r8, round_keys+20        | ld r9, round_keys+24        | ld r10, round_keys+28
    xor-sbox r4, r3, r7, t0.0  | xor r8, r4, r8              | ld r11, round_keys+156     | xor-sbox r12, r3, r7, t3.3 | xor-sbox r13, r4, r8, t0.3 | xor-xor r14, r3, r7, 0      | xor-sbox r15, r3, r7, t2.2  | xor-sbox r16, r4, r8, t3.2
    xor-xor r3, r4, r15, r12   | ld r4, round_keys+152       | xor-rol r5, r3, r7, 1      | xor-rol r6, r5, r9, 1      | xor-xor r7, r6, r10, 0     | sbox-xor r9, r8, r13, t1.0  | sbox-xor r10, r8, r16, t2.1 | ld r12, round_keys+148
    ld r3, round_keys+144      | sbox-xor r11, r14, r3, t1.1 | xor-add r13, r9, r10, r11  | xor r14, r1, 0             | nop                        | nop                         | nop                         | nop
    xor-add r9, r9, r10, r11   | nop                         | nop                        | nop                        | nop                        | nop                         | nop                         | nop
    add r4, r9, r4             | add-xor r7, r9, r13, r7     | add-xor r9, r9, r4, r6     | nop                        | nop                        | nop                         | nop                         | nop
    ror r4, r7, 1              | xor-sbox r6, r6, r4, t1.1   | xor-sbox r7, r6, r4, t2.2  | nop                        | xor-sbox r10, r6, r4, t0.0 | nop                         | nop                         | nop
    xor-xor r6, r6, r7, r10    | nop                         | sbox r7, r4, t2.1          | sbox r10, r4, t3.2         | nop                        | nop                         | nop                         | nop
    sbox-xor r6, r4, r10, t0.3 | sbox-xor r7, r4, r7, t1.0   | nop                        | sbox-xor r10, r9, r6, t3.3 | nop                        | nop                         | nop                         | nop
    xor-add r6, r6, r7, r10    | xor-add r7, r6, r7, r12     | nop                        | nop                        | nop                        | nop                         | nop                         | nop
    add-xor r3, r6, r3, r5     | add-xor r5, r6, r7, r8      | nop                        | nop                        | nop                        | nop                         | nop                         | nop
rounds_12:
    .rounds 2 bound 10
    sub r14, r14, 16           | ror r5, r5, 1               | sbox r6, r3, t2.2          | sbox r7, r3, t3.3          | sbox r8, r3, t0.0          | nop                         | nop                         | nop
    ld r6, round_keys+44(r14)  | xor-xor r7, r8, r6, r7      | xor r8, r3, 0              | sbox r10, r5, t3.2         | sbox r11, r5, t0.3         | nop                         | nop                         | nop
    nop                        | sbox-xor r7, r8, r7, t1.1   | sbox-xor r8, r5, r10, t2.1 | nop                        | nop                        | sbox-xor r10, r5, r11, t1.0 | nop                         | nop
    ld r4, round_keys+40(r14)  | xor-add r6, r10, r8, r7     | xor-add r7, r10, r8, r6    | xor r8, r4, 0              | nop                        | nop                         | nop                         | nop
    add r4, r6, r4             | rol r6, r9, 1               | add-xor r7, r6, r7, r8     | nop                        | nop                        | nop                         | nop                         | nop
    xor r9, r6, r4             | ror r4, r7, 1               | xor-sbox r6, r6, r4, t2.2  | nop                        | xor-sbox r7, r6, r4, t0.0  | xor-sbox r8, r6, r4, t1.1   | nop                         | nop
    ld r3, round_keys+36(r14)  | xor-xor r6, r8, r6, r7      | rol r7, r3, 1              | sbox r8, r4, t3.2          | nop                        | nop                         | sbox r10, r4, t2.1          | nop
    sbox-xor r6, r4, r8, t0.3  | sbox-xor r8, r4, r10, t1.0  | nop                        | sbox-xor r10, r9, r6, t3.3 | nop                        | nop                         | nop                         | nop
    ld r3, round_keys+32(r14)  | xor-add r6, r6, r8, r10     | xor-add r8, r6, r8, r3     | nop                        | nop                        | nop                         | nop                         | nop
    add-xor r3, r6, r3, r7     | add-xor r5, r6, r8, r5      | bne r14, 0, rounds_12      | nop                        | nop                        | nop                         | nop                         | nop
    add r2, r2, 16             | ld r6, round_keys           | ld r7, round_keys+4        | ld r8, round_keys+8        | ld r10, round_keys+12      | nop                         | nop                         | nop
    xor r3, r9, r6             | xor r4, r4, r7              | xor r5, r3, r8             | ror-xor r6, r5, 1, r10     | nop                        | nop                         | nop                         | nop
    st r3, message-16(r2)      | st r4, message-12(r2)       | st r5, message-8(r2)       | st r6, message-4(r2)       | bne r2, r0, loop_1         | nop                         | nop                         | nop
