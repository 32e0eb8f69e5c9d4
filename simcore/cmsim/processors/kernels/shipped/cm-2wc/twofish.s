; twofish on cm-2wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -112                | ld r2, iv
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
    .rounds 2 bound 16
    ld r8, round_keys+144(r5)  | sbox r9, r3, t0.0
    sbox-xor r9, r3, r9, t1.1  | ld r10, round_keys+156(r5)
    sbox-xor r9, r3, r9, t2.2  | sbox r11, r7, t0.3
    ld r11, round_keys+148(r5) | sbox-xor r12, r7, r11, t3.2
    sbox-xor r4, r7, r12, t2.1 | rol r12, r4, 1
    sbox-xor r4, r3, r9, t3.3  | sbox-xor r9, r7, r4, t1.0
    add r4, r4, r9             | add r9, r9, r11
    add-xor r2, r4, r8, r2     | add-xor r4, r4, r9, r12
    ror r2, r2, 1              | ld r8, round_keys+152(r5)
    sbox r9, r2, t1.1          | sbox r11, r4, t0.3
    sbox-xor r9, r2, r9, t2.2  | sbox r12, r4, t3.2
    sbox-xor r9, r2, r9, t0.0  | sbox-xor r12, r4, r12, t1.0
    sbox-xor r9, r2, r9, t3.3  | sbox-xor r11, r4, r11, t2.1
    xor-add r9, r12, r11, r9   | xor-add r10, r12, r11, r10
    add r8, r9, r8             | add r9, r9, r10
    xor-ror r3, r3, r8, 1      | rol-xor r7, r7, 1, r9
    add r5, r5, 16             | bne r5, 0, rounds_10
    add r6, r6, 16             | ld r5, round_keys+16
    ld r8, round_keys+20       | ld r9, round_keys+24
    ld r5, round_keys+28       | xor r2, r2, r5
    xor r3, r4, r8             | xor r4, r3, r9
    xor r5, r7, r5             | st r2, message-16(r6)
    st r3, message-12(r6)      | st r4, message-8(r6)
    st r5, message-4(r6)       | bne r6, r0, loop_3
    st r2, iv                  | st r3, iv+4
    st r4, iv+8                | st r5, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    ld r1, iv                 | ld r2, iv+4
    ld r3, iv+8               | ld r4, iv+12
    xor r5, 0, 0              | nop
loop_3:
    ld r6, message(r5)        | ld r7, message+4(r5)
    ld r8, message+8(r5)      | ld r9, message+12(r5)
    add r5, r5, 16            | ld r10, round_keys
    ld r11, round_keys+4      | ld r12, round_keys+8
    ld r1, round_keys+12      | xor-xor r6, r6, r1, r10
    xor-xor r2, r7, r2, r11   | xor-xor r3, r8, r3, r12
    xor-xor r1, r9, r4, r1    | ld r4, round_keys+32
    sbox r7, r6, t0.0         | ld r8, round_keys+44
    sbox-xor r7, r6, r7, t1.1 | sbox r9, r2, t0.3
    sbox-xor r7, r6, r7, t2.2 | ld r10, round_keys+36
    sbox-xor r1, r2, r9, t3.2 | rol r9, r1, 1
    sbox-xor r1, r2, r1, t2.1 | sbox-xor r7, r6, r7, t3.3
    sbox-xor r1, r2, r1, t1.0 | ld r11, round_keys+40
    add r1, r7, r1            | add r7, r1, r10
    add-xor r1, r1, r4, r3    | add-xor r3, r1, r7, r9
    ror r1, r1, 1             | sbox r4, r3, t0.3
    sbox r7, r1, t1.1         | sbox r9, r3, t3.2
    sbox-xor r7, r1, r7, t2.2 | sbox-xor r9, r3, r9, t1.0
    sbox-xor r4, r1, r7, t0.0 | sbox-xor r7, r3, r4, t2.1
    sbox-xor r4, r1, r4, t3.3 | xor-add r8, r9, r7, r8
    xor-add r4, r9, r7, r4    | ld r7, round_keys+48
    add r4, r4, r11           | add r8, r4, r8
    xor-ror r2, r6, r4, 1     | rol-xor r4, r2, 1, r8
    sbox r6, r2, t0.0         | ld r8, round_keys+60
    sbox-xor r6, r2, r6, t1.1 | sbox r9, r4, t0.3
    sbox-xor r6, r2, r6, t2.2 | ld r10, round_keys+52
    sbox-xor r3, r4, r9, t3.2 | rol r9, r3, 1
    sbox-xor r3, r4, r3, t2.1 | sbox-xor r6, r2, r6, t3.3
    sbox-xor r3, r4, r3, t1.0 | ld r11, round_keys+56
    add r3, r6, r3            | add r6, r3, r10
    add-xor r1, r3, r7, r1    | add-xor r3, r3, r6, r9
    ror r1, r1, 1             | sbox r6, r3, t0.3
    sbox r7, r1, t1.1         | sbox r9, r3, t3.2
    sbox-xor r7, r1, r7, t2.2 | sbox-xor r9, r3, r9, t1.0
    sbox-xor r6, r1, r7, t0.0 | sbox-xor r7, r3, r6, t2.1
    sbox-xor r6, r1, r6, t3.3 | xor-add r8, r9, r7, r8
    xor-add r6, r9, r7, r6    | ld r7, round_keys+64
    add r6, r6, r11           | add r8, r6, r8
    xor-ror r2, r2, r6, 1     | rol-xor r4, r4, 1, r8
    sbox r6, r2, t0.0         | ld r8, round_keys+76
    sbox-xor r6, r2, r6, t1.1 | sbox r9, r4, t0.3
    sbox-xor r6, r2, r6, t2.2 | ld r10, round_keys+68
    sbox-xor r3, r4, r9, t3.2 | rol r9, r3, 1
    sbox-xor r3, r4, r3, t2.1 | sbox-xor r6, r2, r6, t3.3
    sbox-xor r3, r4, r3, t1.0 | ld r11, round_keys+72
    add r3, r6, r3            | add r6, r3, r10
    add-xor r1, r3, r7, r1    | add-xor r3, r3, r6, r9
    ror r1, r1, 1             | sbox r6, r3, t0.3
    sbox r7, r1, t1.1         | sbox r9, r3, t3.2
    sbox-xor r7, r1, r7, t2.2 | sbox-xor r9, r3, r9, t1.0
    sbox-xor r6, r1, r7, t0.0 | sbox-xor r7, r3, r6, t2.1
    sbox-xor r6, r1, r6, t3.3 | xor-add r8, r9, r7, r8
    xor-add r6, r9, r7, r6    | ld r7, round_keys+80
    add r6, r6, r11           | add r8, r6, r8
    xor-ror r2, r2, r6, 1     | rol-xor r4, r4, 1, r8
    sbox r6, r2, t0.0         | ld r8, round_keys+92
    sbox-xor r6, r2, r6, t1.1 | sbox r9, r4, t0.3
    sbox-xor r6, r2, r6, t2.2 | ld r10, round_keys+84
    sbox-xor r3, r4, r9, t3.2 | rol r9, r3, 1
    sbox-xor r3, r4, r3, t2.1 | sbox-xor r6, r2, r6, t3.3
    sbox-xor r3, r4, r3, t1.0 | ld r11, round_keys+88
    add r3, r6, r3            | add r6, r3, r10
    add-xor r1, r3, r7, r1    | add-xor r3, r3, r6, r9
    ror r1, r1, 1             | sbox r6, r3, t0.3
    sbox r7, r1, t1.1         | sbox r9, r3, t3.2
    sbox-xor r7, r1, r7, t2.2 | sbox-xor r9, r3, r9, t1.0
    sbox-xor r6, r1, r7, t0.0 | sbox-xor r7, r3, r6, t2.1
    sbox-xor r6, r1, r6, t3.3 | xor-add r8, r9, r7, r8
    xor-add r6, r9, r7, r6    | ld r7, round_keys+96
    add r6, r6, r11           | add r8, r6, r8
    xor-ror r2, r2, r6, 1     | rol-xor r4, r4, 1, r8
    sbox r6, r2, t0.0         | ld r8, round_keys+108
    sbox-xor r6, r2, r6, t1.1 | sbox r9, r4, t0.3
    sbox-xor r6, r2, r6, t2.2 | ld r10, round_keys+100
    sbox-xor r3, r4, r9, t3.2 | rol r9, r3, 1
    sbox-xor r3, r4, r3, t2.1 | sbox-xor r6, r2, r6, t3.3
    sbox-xor r3, r4, r3, t1.0 | ld r11, round_keys+104
    add r3, r6, r3            | add r6, r3, r10
    add-xor r1, r3, r7, r1    | add-xor r3, r3, r6, r9
    ror r1, r1, 1             | sbox r6, r3, t0.3
    sbox r7, r1, t1.1         | sbox r9, r3, t3.2
    sbox-xor r7, r1, r7, t2.2 | sbox-xor r9, r3, r9, t1.0
    sbox-xor r6, r1, r7, t0.0 | sbox-xor r7, r3, r6, t2.1
    sbox-xor r6, r1, r6, t3.3 | xor-add r8, r9, r7, r8
    xor-add r6, r9, r7, r6    | ld r7, round_keys+112
    add r6, r6, r11           | add r8, r6, r8
    xor-ror r2, r2, r6, 1     | rol-xor r4, r4, 1, r8
    sbox r6, r2, t0.0         | ld r8, round_keys+124
    sbox-xor r6, r2, r6, t1.1 | sbox r9, r4, t0.3
    sbox-xor r6, r2, r6, t2.2 | ld r10, round_keys+116
    sbox-xor r3, r4, r9, t3.2 | rol r9, r3, 1
    sbox-xor r3, r4, r3, t2.1 | sbox-xor r6, r2, r6, t3.3
    sbox-xor r3, r4, r3, t1.0 | ld r11, round_keys+120
    add r3, r6, r3            | add r6, r3, r10
    add-xor r1, r3, r7, r1    | add-xor r3, r3, r6, r9
    ror r1, r1, 1             | sbox r6, r3, t0.3
    sbox r7, r1, t1.1         | sbox r9, r3, t3.2
    sbox-xor r7, r1, r7, t2.2 | sbox-xor r9, r3, r9, t1.0
    sbox-xor r6, r1, r7, t0.0 | sbox-xor r7, r3, r6, t2.1
    sbox-xor r6, r1, r6, t3.3 | xor-add r8, r9, r7, r8
    xor-add r6, r9, r7, r6    | ld r7, round_keys+128
    add r6, r6, r11           | add r8, r6, r8
    xor-ror r2, r2, r6, 1     | rol-xor r4, r4, 1, r8
    sbox r6, r2, t0.0         | ld r8, round_keys+140
    sbox-xor r6, r2, r6, t1.1 | sbox r9, r4, t0.3
    sbox-xor r6, r2, r6, t2.2 | ld r10, round_keys+132
    sbox-xor r3, r4, r9, t3.2 | rol r9, r3, 1
    sbox-xor r3, r4, r3, t2.1 | sbox-xor r6, r2, r6, t3.3
    sbox-xor r3, r4, r3, t1.0 | ld r11, round_keys+136
    add r3, r6, r3            | add r6, r3, r10
    add-xor r1, r3, r7, r1    | add-xor r3, r3, r6, r9
    ror r1, r1, 1             | sbox r6, r3, t0.3
    sbox r7, r1, t1.1         | sbox r9, r3, t3.2
    sbox-xor r7, r1, r7, t2.2 | sbox-xor r9, r3, r9, t1.0
    sbox-xor r6, r1, r7, t0.0 | sbox-xor r7, r3, r6, t2.1
    sbox-xor r6, r1, r6, t3.3 | xor-add r8, r9, r7, r8
    xor-add r6, r9, r7, r6    | ld r7, round_keys+144
    add r6, r6, r11           | add r8, r6, r8
    xor-ror r2, r2, r6, 1     | rol-xor r4, r4, 1, r8
    sbox r6, r2, t0.0         | ld r8, round_keys+156
    sbox-xor r6, r2, r6, t1.1 | sbox r9, r4, t0.3
    sbox-xor r6, r2, r6, t2.2 | ld r10, round_keys+148
    sbox-xor r3, r4, r9, t3.2 | rol r9, r3, 1
    sbox-xor r3, r4, r3, t2.1 | sbox-xor r6, r2, r6, t3.3
    sbox-xor r3, r4, r3, t1.0 | ld r11, round_keys+152
    add r3, r6, r3            | add r6, r3, r10
    add-xor r1, r3, r7, r1    | add-xor r3, r3, r6, r9
    ror r1, r1, 1             | sbox r6, r3, t0.3
    sbox r7, r1, t1.1         | sbox r9, r3, t3.2
    sbox-xor r7, r1, r7, t2.2 | sbox-xor r9, r3, r9, t1.0
    sbox-xor r6, r1, r7, t0.0 | sbox-xor r7, r3, r6, t2.1
    sbox-xor r6, r1, r6, t3.3 | xor-add r8, r9, r7, r8
    xor-add r6, r9, r7, r6    | ld r7, round_keys+16
    add r6, r6, r11           | add r8, r6, r8
    xor-ror r2, r2, r6, 1     | rol-xor r4, r4, 1, r8
    ld r6, round_keys+20      | ld r8, round_keys+24
    ld r7, round_keys+28      | xor r1, r1, r7
    xor r2, r3, r6            | xor r3, r2, r8
    xor r4, r4, r7            | st r1, message-16(r5)
    st r2, message-12(r5)     | st r3, message-8(r5)
    st r4, message-4(r5)      | bne r5, r0, loop_3
    st r1, iv                 | st r2, iv+4
    st r3, iv+8               | st r4, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 112                   | ld r2, iv
    ld r3, iv+4                  | ld r4, iv+8
    ld r5, iv+12                 | xor r6, 0, 0
loop_3:
    ld r7, message(r6)           | ld r8, message+4(r6)
    ld r9, message+8(r6)         | ld r10, message+12(r6)
    ld r11, round_keys+16        | ld r12, round_keys+20
    ld r13, round_keys+24        | ld r14, round_keys+28
    xor r11, r7, r11             | xor r12, r8, r12
    xor r13, r9, r13             | xor r14, r10, r14
    xor r15, r1, 0               | nop
rounds_10:
    .rounds 2 bound 16
    sbox r16, r12, t2.1          | ld r17, round_keys+36(r15)
    sbox r16, r11, t3.3          | sbox-xor r18, r12, r16, t0.3
    sbox-xor r16, r11, r16, t1.1 | sbox-xor r18, r12, r18, t3.2
    sbox r16, r11, t0.0          | sbox-xor r19, r11, r16, t2.2
    ld r20, round_keys+40(r15)   | ld r21, round_keys+44(r15)
    sbox-xor r18, r12, r18, t1.0 | ld r22, round_keys+32(r15)
    xor-add r16, r16, r19, r18   | add r18, r18, r21
    add r14, r16, r20            | add-xor r16, r16, r18, r14
    rol-xor r13, r13, 1, r14     | ror r14, r16, 1
    sbox r16, r13, t1.1          | sbox r18, r14, t3.2
    sbox-xor r16, r13, r16, t2.2 | sbox r19, r14, t0.3
    sbox-xor r16, r13, r16, t3.3 | sbox-xor r18, r14, r18, t2.1
    sbox-xor r16, r13, r16, t0.0 | sbox-xor r19, r14, r19, t1.0
    xor-add r16, r18, r19, r16   | xor-add r17, r18, r19, r17
    add r12, r16, r22            | add-xor r16, r16, r17, r12
    rol-xor r11, r11, 1, r12     | ror r12, r16, 1
    sub r15, r15, 16             | bne r15, 0, rounds_10
    add r6, r6, 16               | ld r15, round_keys
    ld r16, round_keys+4         | ld r17, round_keys+8
    ld r2, round_keys+12         | xor-xor r13, r13, r15, r2
    xor-xor r3, r14, r16, r3     | xor-xor r4, r11, r17, r4
    xor-xor r2, r12, r2, r5      | st r13, message-16(r6)
    st r3, message-12(r6)        | st r4, message-8(r6)
    st r2, message-4(r6)         | xor r2, r7, 0
    xor r3, r8, 0                | xor r4, r9, 0
    xor r5, r10, 0               | bne r6, r0, loop_3
    st r2, iv                    | st r3, iv+4
    st r4, iv+8                  | st r5, iv+12

.kernel ecb encrypt
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -112                | xor r2, 0, 0
loop_1:
    ld r3, message(r2)         | ld r4, message+4(r2)
    ld r5, message+8(r2)       | ld r6, message+12(r2)
    ld r7, round_keys          | ld r8, round_keys+4
    ld r9, round_keys+8        | ld r10, round_keys+12
    xor r3, r3, r7             | xor r4, r4, r8
    xor r5, r5, r9             | xor r6, r6, r10
    xor r7, r1, 0              | nop
rounds_8:
    .rounds 2 bound 16
    ld r8, round_keys+144(r7)  | sbox r9, r3, t0.0
    sbox-xor r9, r3, r9, t1.1  | ld r10, round_keys+156(r7)
    sbox-xor r9, r3, r9, t2.2  | sbox r11, r4, t0.3
    ld r11, round_keys+148(r7) | sbox-xor r12, r4, r11, t3.2
    sbox-xor r6, r4, r12, t2.1 | rol r12, r6, 1
    sbox-xor r6, r3, r9, t3.3  | sbox-xor r9, r4, r6, t1.0
    add r6, r6, r9             | add r9, r9, r11
    add-xor r5, r6, r8, r5     | add-xor r6, r6, r9, r12
    ror r5, r5, 1              | ld r8, round_keys+152(r7)
    sbox r9, r5, t1.1          | sbox r11, r6, t0.3
    sbox-xor r9, r5, r9, t2.2  | sbox r12, r6, t3.2
    sbox-xor r9, r5, r9, t0.0  | sbox-xor r12, r6, r12, t1.0
    sbox-xor r9, r5, r9, t3.3  | sbox-xor r11, r6, r11, t2.1
    xor-add r9, r12, r11, r9   | xor-add r10, r12, r11, r10
    add r8, r9, r8             | add r9, r9, r10
    xor-ror r3, r3, r8, 1      | rol-xor r4, r4, 1, r9
    add r7, r7, 16             | bne r7, 0, rounds_8
    add r2, r2, 16             | ld r7, round_keys+16
    ld r8, round_keys+20       | ld r9, round_keys+24
    ld r5, round_keys+28       | xor r7, r5, r7
    xor r3, r6, r8             | xor r6, r3, r9
    xor r4, r4, r5             | st r7, message-16(r2)
    st r3, message-12(r2)      | st r6, message-8(r2)
    st r4, message-4(r2)       | bne r2, r0, loop_1

.kernel ecb decrypt
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 112                  | xor r2, 0, 0
loop_1:
    ld r3, message(r2)          | ld r4, message+4(r2)
    ld r5, message+8(r2)        | ld r6, message+12(r2)
    ld r7, round_keys+16        | ld r8, round_keys+20
    ld r9, round_keys+24        | ld r10, round_keys+28
    xor r3, r3, r7              | xor r4, r4, r8
    xor r5, r5, r9              | xor r6, r6, r10
    xor r7, r1, 0               | nop
rounds_8:
    .rounds 2 bound 16
    sbox r8, r4, t2.1           | ld r9, round_keys+36(r7)
    sbox r8, r3, t3.3           | sbox-xor r10, r4, r8, t0.3
    sbox-xor r8, r3, r8, t1.1   | sbox-xor r10, r4, r10, t3.2
    sbox r8, r3, t0.0           | sbox-xor r11, r3, r8, t2.2
    ld r12, round_keys+40(r7)   | ld r13, round_keys+44(r7)
    sbox-xor r10, r4, r10, t1.0 | ld r14, round_keys+32(r7)
    xor-add r8, r8, r11, r10    | add r10, r10, r13
    add r6, r8, r12             | add-xor r8, r8, r10, r6
    rol-xor r5, r5, 1, r6       | ror r6, r8, 1
    sbox r8, r5, t1.1           | sbox r10, r6, t3.2
    sbox-xor r8, r5, r8, t2.2   | sbox r11, r6, t0.3
    sbox-xor r8, r5, r8, t3.3   | sbox-xor r10, r6, r10, t2.1
    sbox-xor r8, r5, r8, t0.0   | sbox-xor r11, r6, r11, t1.0
    xor-add r8, r10, r11, r8    | xor-add r9, r10, r11, r9
    add r4, r8, r14             | add-xor r8, r8, r9, r4
    rol-xor r3, r3, 1, r4       | ror r4, r8, 1
    sub r7, r7, 16              | bne r7, 0, rounds_8
    add r2, r2, 16              | ld r7, round_keys
    ld r8, round_keys+4         | ld r9, round_keys+8
    ld r5, round_keys+12        | xor r7, r5, r7
    xor r3, r6, r8              | xor r6, r3, r9
    xor r4, r4, r5              | st r7, message-16(r2)
    st r3, message-12(r2)       | st r6, message-8(r2)
    st r4, message-4(r2)        | bne r2, r0, loop_1
