; twofish on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -128                 | ld r2, iv                  | ld r3, iv+4
    ld r4, iv+8                 | ld r5, iv+12               | xor r6, 0, 0
loop_2:
    ld r7, message(r6)          | ld r8, message+4(r6)       | ld r9, message+8(r6)
    ld r10, message+12(r6)      | ld r11, round_keys         | ld r12, round_keys+4
    ld r2, round_keys+8         | ld r7, round_keys+12       | xor-xor r11, r7, r2, r11
    xor-xor r3, r8, r3, r12     | xor-xor r2, r9, r4, r2     | xor-xor r4, r10, r5, r7
    xor r5, r1, 0               | nop                        | nop
rounds_7:
    .rounds 2 bound 12
    sbox r7, r11, t0.0          | sbox r8, r11, t1.1         | sbox r9, r3, t2.1
    sbox-xor r7, r11, r8, t3.3  | sbox-xor r8, r11, r7, t2.2 | sbox r10, r3, t0.3
    xor r7, r7, r8              | sbox-xor r8, r3, r9, t3.2  | sbox-xor r9, r3, r10, t1.0
    ld r7, round_keys+160(r5)   | ld r10, round_keys+164(r5) | xor-add r12, r8, r9, r7
    add r4, r12, r7             | xor-add r7, r8, r9, r12    | rol r8, r4, 1
    xor-ror r2, r2, r4, 1       | add-xor r4, r10, r7, r8    | ld r7, round_keys+168(r5)
    sbox r8, r2, t0.0           | sbox r9, r2, t2.2          | sbox r10, r2, t3.3
    sbox-xor r10, r2, r10, t1.1 | sbox r12, r4, t2.1         | sbox r13, r4, t3.2
    xor-xor r8, r8, r10, r9     | sbox-xor r9, r4, r12, t0.3 | sbox-xor r10, r4, r13, t1.0
    ld r3, round_keys+172(r5)   | xor-add r8, r9, r10, r8    | rol r12, r3, 1
    add r5, r5, 16              | add r7, r8, r7             | xor-add r8, r9, r10, r8
    xor-ror r11, r11, r7, 1     | add-xor r3, r3, r8, r12    | bne r5, 0, rounds_7
    add r6, r6, 16              | ld r5, round_keys+16       | ld r7, round_keys+20
    ld r5, round_keys+24        | ld r8, round_keys+28       | xor r2, r2, r5
    xor r3, r4, r7              | xor r4, r11, r5            | xor r5, r3, r8
    st r2, message-16(r6)       | st r3, message-12(r6)      | st r4, message-8(r6)
    st r5, message-4(r6)        | bne r6, r0, loop_2         | nop
    st r2, iv                   | st r3, iv+4                | st r4, iv+8
    st r5, iv+12                | nop                        | nop

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    ld r1, iv                  | ld r2, iv+4                 | ld r3, iv+8
    ld r4, iv+12               | xor r5, 0, 0                | nop
loop_2:
    ld r6, message(r5)         | ld r7, round_keys           | ld r8, message+4(r5)
    ld r1, round_keys+4        | xor-xor r6, r6, r1, r7      | ld r7, message+8(r5)
    xor-xor r1, r8, r2, r1     | sbox r2, r6, t0.0           | sbox r8, r6, t1.1
    sbox r8, r1, t2.1          | sbox-xor r9, r6, r8, t3.3   | sbox r10, r1, t0.3
    sbox-xor r2, r6, r2, t2.2  | sbox-xor r8, r1, r8, t3.2   | sbox-xor r10, r1, r10, t1.0
    xor r2, r9, r2             | ld r9, message+12(r5)       | ld r11, round_keys+8
    ld r2, round_keys+12       | ld r12, round_keys+32       | xor-add r13, r8, r10, r2
    xor-xor r2, r7, r3, r11    | xor-xor r3, r9, r4, r2      | add r4, r13, r12
    ld r3, round_keys+36       | xor-add r7, r8, r10, r13    | rol r8, r3, 1
    xor-ror r2, r2, r4, 1      | add-xor r3, r3, r7, r8      | ld r4, round_keys+40
    sbox r7, r2, t3.3          | sbox r8, r2, t0.0           | sbox r9, r2, t2.2
    sbox-xor r7, r2, r7, t1.1  | sbox r10, r3, t2.1          | sbox r11, r3, t3.2
    xor-xor r7, r8, r7, r9     | sbox-xor r8, r3, r10, t0.3  | sbox-xor r9, r3, r11, t1.0
    xor-add r1, r8, r9, r7     | ld r7, round_keys+44        | rol r10, r1, 1
    add r1, r1, r4             | xor-add r4, r8, r9, r1      | ld r8, round_keys+48
    xor-ror r1, r6, r1, 1      | add-xor r4, r7, r4, r10     | ld r6, round_keys+52
    sbox r7, r1, t0.0          | sbox r9, r1, t1.1           | sbox r10, r4, t2.1
    sbox-xor r7, r1, r9, t3.3  | sbox-xor r9, r1, r7, t2.2   | sbox r11, r4, t0.3
    xor r7, r7, r9             | sbox-xor r9, r4, r10, t3.2  | sbox-xor r10, r4, r11, t1.0
    xor-add r3, r9, r10, r7    | rol r7, r3, 1               | ld r11, round_keys+56
    add r3, r3, r8             | xor-add r8, r9, r10, r3     | ld r9, round_keys+60
    xor-ror r2, r2, r3, 1      | add-xor r3, r6, r8, r7      | rol r4, r4, 1
    sbox r6, r2, t3.3          | sbox r7, r2, t0.0           | sbox r8, r2, t2.2
    sbox-xor r6, r2, r6, t1.1  | sbox r10, r3, t2.1          | sbox r12, r3, t3.2
    xor-xor r6, r7, r6, r8     | sbox-xor r7, r3, r10, t0.3  | sbox-xor r8, r3, r12, t1.0
    xor-add r6, r7, r8, r6     | ld r10, round_keys+64       | ld r12, round_keys+68
    add r3, r6, r11            | xor-add r6, r7, r8, r6      | rol r7, r3, 1
    xor-ror r1, r1, r3, 1      | add-xor r3, r9, r6, r4      | ld r4, round_keys+72
    sbox r6, r1, t0.0          | sbox r8, r1, t1.1           | sbox r9, r3, t2.1
    sbox-xor r6, r1, r8, t3.3  | sbox-xor r8, r1, r6, t2.2   | sbox r11, r3, t0.3
    xor r6, r6, r8             | sbox-xor r8, r3, r9, t3.2   | sbox-xor r9, r3, r11, t1.0
    xor-add r3, r8, r9, r6     | ld r6, round_keys+76        | rol r11, r3, 1
    add r3, r3, r10            | xor-add r8, r8, r9, r3      | ld r9, round_keys+80
    xor-ror r2, r2, r3, 1      | add-xor r3, r12, r8, r7     | ld r7, round_keys+84
    sbox r8, r2, t3.3          | sbox r10, r2, t0.0          | sbox r12, r2, t2.2
    sbox-xor r8, r2, r8, t1.1  | sbox r13, r3, t2.1          | sbox r14, r3, t3.2
    xor-xor r8, r10, r8, r12   | sbox-xor r10, r3, r13, t0.3 | sbox-xor r12, r3, r14, t1.0
    xor-add r3, r10, r12, r8   | rol r8, r3, 1               | ld r13, round_keys+88
    add r3, r3, r4             | xor-add r4, r10, r12, r3    | ld r10, round_keys+92
    xor-ror r1, r1, r3, 1      | add-xor r3, r6, r4, r11     | ld r4, round_keys+96
    sbox r6, r1, t0.0          | sbox r11, r1, t1.1          | sbox r12, r3, t2.1
    sbox-xor r6, r1, r11, t3.3 | sbox-xor r11, r1, r6, t2.2  | sbox r14, r3, t0.3
    xor r6, r6, r11            | sbox-xor r11, r3, r12, t3.2 | sbox-xor r12, r3, r14, t1.0
    xor-add r3, r11, r12, r6   | rol r6, r3, 1               | ld r14, round_keys+100
    add r3, r3, r9             | xor-add r9, r11, r12, r3    | ld r11, round_keys+104
    xor-ror r2, r2, r3, 1      | add-xor r3, r7, r9, r8      | ld r7, round_keys+108
    sbox r8, r2, t3.3          | sbox r9, r2, t0.0           | sbox r12, r2, t2.2
    sbox-xor r8, r2, r8, t1.1  | sbox r15, r3, t2.1          | sbox r16, r3, t3.2
    xor-xor r8, r9, r8, r12    | sbox-xor r9, r3, r15, t0.3  | sbox-xor r12, r3, r16, t1.0
    xor-add r3, r9, r12, r8    | rol r8, r3, 1               | ld r15, round_keys+112
    add r3, r3, r13            | xor-add r9, r9, r12, r3     | ld r12, round_keys+116
    xor-ror r1, r1, r3, 1      | add-xor r3, r10, r9, r6     | ld r6, round_keys+120
    sbox r9, r1, t0.0          | sbox r10, r1, t1.1          | sbox r13, r3, t2.1
    sbox-xor r9, r1, r10, t3.3 | sbox-xor r10, r1, r9, t2.2  | sbox r16, r3, t0.3
    xor r9, r9, r10            | sbox-xor r10, r3, r13, t3.2 | sbox-xor r13, r3, r16, t1.0
    xor-add r3, r10, r13, r9   | rol r9, r3, 1               | ld r16, round_keys+124
    add r3, r3, r4             | xor-add r4, r10, r13, r3    | ld r10, round_keys+128
    xor-ror r2, r2, r3, 1      | add-xor r3, r14, r4, r8     | ld r4, round_keys+132
    sbox r8, r2, t3.3          | sbox r13, r2, t0.0          | sbox r14, r2, t2.2
    sbox-xor r8, r2, r8, t1.1  | sbox r17, r3, t2.1          | sbox r18, r3, t3.2
    xor-xor r8, r13, r8, r14   | sbox-xor r13, r3, r17, t0.3 | sbox-xor r14, r3, r18, t1.0
    xor-add r3, r13, r14, r8   | rol r8, r3, 1               | ld r17, round_keys+136
    add r3, r3, r11            | xor-add r11, r13, r14, r3   | ld r13, round_keys+140
    xor-ror r1, r1, r3, 1      | add-xor r3, r7, r11, r9     | add r5, r5, 16
    sbox r7, r1, t0.0          | sbox r9, r1, t1.1           | sbox r11, r3, t2.1
    sbox-xor r7, r1, r9, t3.3  | sbox-xor r9, r1, r7, t2.2   | sbox r14, r3, t0.3
    xor r7, r7, r9             | sbox-xor r9, r3, r11, t3.2  | sbox-xor r11, r3, r14, t1.0
    xor-add r3, r9, r11, r7    | rol r7, r3, 1               | ld r14, round_keys+144
    add r3, r3, r15            | xor-add r9, r9, r11, r3     | ld r11, round_keys+148
    xor-ror r2, r2, r3, 1      | add-xor r3, r12, r9, r8     | ld r8, round_keys+152
    sbox r9, r2, t3.3          | sbox r12, r2, t0.0          | sbox r15, r2, t2.2
    sbox-xor r9, r2, r9, t1.1  | sbox r18, r3, t2.1          | sbox r19, r3, t3.2
    xor-xor r9, r12, r9, r15   | sbox-xor r12, r3, r18, t0.3 | sbox-xor r15, r3, r19, t1.0
    xor-add r3, r12, r15, r9   | rol r9, r3, 1               | ld r18, round_keys+156
    add r3, r3, r6             | xor-add r6, r12, r15, r3    | ld r12, round_keys+16
    xor-ror r1, r1, r3, 1      | add-xor r3, r16, r6, r7     | ld r6, round_keys+20
    sbox r7, r1, t0.0          | sbox r15, r1, t1.1          | sbox r16, r3, t2.1
    sbox-xor r7, r1, r15, t3.3 | sbox-xor r15, r1, r7, t2.2  | sbox r19, r3, t0.3
    xor r7, r7, r15            | sbox-xor r15, r3, r16, t3.2 | sbox-xor r16, r3, r19, t1.0
    xor-add r3, r15, r16, r7   | rol r7, r3, 1               | ld r19, round_keys+24
    add r3, r3, r10            | xor-add r10, r15, r16, r3   | ld r15, round_keys+28
    xor-ror r2, r2, r3, 1      | add-xor r3, r4, r10, r9     | nop
    sbox r4, r2, t3.3          | sbox r9, r2, t0.0           | sbox r10, r2, t2.2
    sbox-xor r4, r2, r4, t1.1  | sbox r16, r3, t2.1          | sbox r20, r3, t3.2
    xor-xor r4, r9, r4, r10    | sbox-xor r9, r3, r16, t0.3  | sbox-xor r10, r3, r20, t1.0
    xor-add r3, r9, r10, r4    | rol r4, r3, 1               | nop
    add r3, r3, r17            | xor-add r9, r9, r10, r3     | nop
    xor-ror r3, r1, r3, 1      | add-xor r1, r13, r9, r7     | nop
    sbox r7, r3, t0.0          | sbox r9, r3, t1.1           | sbox r10, r1, t2.1
    sbox-xor r7, r3, r9, t3.3  | sbox-xor r9, r3, r7, t2.2   | sbox r13, r1, t0.3
    xor r7, r7, r9             | sbox-xor r9, r1, r10, t3.2  | sbox-xor r10, r1, r13, t1.0
    xor-add r1, r9, r10, r7    | rol r7, r1, 1               | nop
    add r1, r1, r14            | xor-add r9, r9, r10, r1     | nop
    xor-ror r1, r2, r1, 1      | add-xor r2, r11, r9, r4     | nop
    sbox r4, r1, t3.3          | sbox r9, r1, t0.0           | sbox r10, r1, t2.2
    sbox-xor r4, r1, r4, t1.1  | sbox r11, r2, t2.1          | sbox r13, r2, t3.2
    xor-xor r4, r9, r4, r10    | sbox-xor r9, r2, r11, t0.3  | sbox-xor r10, r2, r13, t1.0
    xor-add r4, r9, r10, r4    | xor r1, r1, r12             | xor r2, r2, r6
    add r4, r4, r8             | xor-add r6, r9, r10, r4     | st r1, message-16(r5)
    xor-ror r3, r3, r4, 1      | add-xor r4, r18, r6, r7     | st r2, message-12(r5)
    xor r3, r3, r19            | xor r4, r4, r15             | nop
    st r3, message-8(r5)       | st r4, message-4(r5)        | bne r5, r0, loop_2
    st r1, iv                  | st r2, iv+4                 | st r3, iv+8
    st r4, iv+12               | nop                         | nop

.kernel cbc decrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 128                   | ld r2, iv                    | ld r3, iv+4
    ld r4, iv+8                  | ld r5, iv+12                 | xor r6, 0, 0
loop_2:
    ld r7, message(r6)           | ld r8, message+4(r6)         | ld r9, message+8(r6)
    ld r10, message+12(r6)       | ld r11, round_keys+16        | ld r12, round_keys+20
    ld r11, round_keys+24        | ld r13, round_keys+28        | xor r14, r7, r11
    xor r11, r8, r12             | xor r12, r9, r11             | xor r13, r10, r13
    xor r15, r1, 0               | nop                          | nop
rounds_7:
    .rounds 2 bound 12
    sbox r16, r14, t2.2          | sbox r17, r14, t3.3          | sbox r18, r11, t1.0
    sbox r18, r11, t2.1          | sbox r19, r11, t3.2          | sbox-xor r20, r11, r18, t0.3
    sbox-xor r16, r14, r16, t1.1 | sbox-xor r17, r14, r17, t0.0 | xor-xor r18, r18, r20, r19
    ld r12, round_keys+24(r15)   | xor-add r16, r16, r17, r18   | rol r17, r12, 1
    ld r16, round_keys+28(r15)   | add r17, r16, r18            | add-xor r12, r16, r12, r17
    add-xor r13, r16, r17, r13   | ld r16, round_keys+20(r15)   | sbox r17, r12, t2.2
    ror r13, r13, 1              | sbox r18, r12, t0.0          | sbox r19, r12, t3.3
    sbox-xor r18, r12, r18, t1.1 | sbox r20, r13, t0.3          | sbox r21, r13, t2.1
    xor-xor r17, r17, r19, r18   | sbox-xor r18, r13, r20, t1.0 | sbox-xor r19, r13, r21, t3.2
    ld r16, round_keys+16(r15)   | xor-add r17, r18, r19, r17   | xor-add r18, r18, r19, r16
    sub r15, r15, 16             | add r16, r17, r16            | add r17, r17, r18
    rol-xor r14, r14, 1, r16     | xor-ror r11, r11, r17, 1     | bne r15, 0, rounds_7
    add r6, r6, 16               | ld r15, round_keys           | ld r16, round_keys+4
    ld r2, round_keys+8          | ld r12, round_keys+12        | xor-xor r15, r12, r15, r2
    xor-xor r2, r13, r16, r3     | xor-xor r3, r14, r2, r4      | xor-xor r4, r11, r12, r5
    st r15, message-16(r6)       | st r2, message-12(r6)        | st r3, message-8(r6)
    st r4, message-4(r6)         | xor r2, r7, 0                | xor r3, r8, 0
    xor r4, r9, 0                | xor r5, r10, 0               | bne r6, r0, loop_2
    st r2, iv                    | st r3, iv+4                  | st r4, iv+8
    st r5, iv+12                 | nop                          | nop

.kernel ecb encrypt
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, -128                 | xor r2, 0, 0                | nop
loop_1:
    ld r3, message(r2)          | ld r4, message+4(r2)        | ld r5, message+8(r2)
    ld r6, message+12(r2)       | ld r7, round_keys           | ld r8, round_keys+4
    ld r3, round_keys+8         | ld r7, round_keys+12        | xor r9, r3, r7
    xor r3, r4, r8              | xor r4, r5, r3              | xor r5, r6, r7
    xor r6, r1, 0               | nop                         | nop
rounds_6:
    .rounds 2 bound 12
    sbox r7, r9, t0.0           | sbox r8, r9, t1.1           | sbox r10, r3, t2.1
    sbox-xor r7, r9, r8, t3.3   | sbox-xor r8, r9, r7, t2.2   | sbox r11, r3, t0.3
    xor r7, r7, r8              | sbox-xor r8, r3, r10, t3.2  | sbox-xor r10, r3, r11, t1.0
    ld r7, round_keys+160(r6)   | ld r11, round_keys+164(r6)  | xor-add r12, r8, r10, r7
    add r5, r12, r7             | xor-add r7, r8, r10, r12    | rol r8, r5, 1
    xor-ror r4, r4, r5, 1       | add-xor r5, r11, r7, r8     | ld r7, round_keys+168(r6)
    sbox r8, r4, t0.0           | sbox r10, r4, t2.2          | sbox r11, r4, t3.3
    sbox-xor r11, r4, r11, t1.1 | sbox r12, r5, t2.1          | sbox r13, r5, t3.2
    xor-xor r8, r8, r11, r10    | sbox-xor r10, r5, r12, t0.3 | sbox-xor r11, r5, r13, t1.0
    ld r3, round_keys+172(r6)   | xor-add r8, r10, r11, r8    | rol r12, r3, 1
    add r6, r6, 16              | add r7, r8, r7              | xor-add r8, r10, r11, r8
    xor-ror r9, r9, r7, 1       | add-xor r3, r3, r8, r12     | bne r6, 0, rounds_6
    add r2, r2, 16              | ld r6, round_keys+16        | ld r7, round_keys+20
    ld r4, round_keys+24        | ld r6, round_keys+28        | xor r8, r4, r6
    xor r3, r5, r7              | xor r4, r9, r4              | xor r5, r3, r6
    st r8, message-16(r2)       | st r3, message-12(r2)       | st r4, message-8(r2)
    st r5, message-4(r2)        | bne r2, r0, loop_1          | nop

.kernel ecb decrypt
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 128                  | xor r2, 0, 0                | nop
loop_1:
    ld r3, message(r2)          | ld r4, message+4(r2)        | ld r5, message+8(r2)
    ld r6, message+12(r2)       | ld r7, round_keys+16        | ld r8, round_keys+20
    ld r3, round_keys+24        | ld r7, round_keys+28        | xor r9, r3, r7
    xor r3, r4, r8              | xor r4, r5, r3              | xor r5, r6, r7
    xor r6, r1, 0               | nop                         | nop
rounds_6:
    .rounds 2 bound 12
    sbox r7, r9, t2.2           | sbox r8, r9, t3.3           | sbox r10, r3, t1.0
    sbox r10, r3, t2.1          | sbox r11, r3, t3.2          | sbox-xor r12, r3, r10, t0.3
    sbox-xor r7, r9, r7, t1.1   | sbox-xor r8, r9, r8, t0.0   | xor-xor r10, r10, r12, r11
    ld r4, round_keys+24(r6)    | xor-add r7, r7, r8, r10     | rol r8, r4, 1
    ld r7, round_keys+28(r6)    | add r8, r7, r10             | add-xor r4, r7, r4, r8
    add-xor r5, r7, r8, r5      | ld r7, round_keys+20(r6)    | sbox r8, r4, t2.2
    ror r5, r5, 1               | sbox r10, r4, t0.0          | sbox r11, r4, t3.3
    sbox-xor r10, r4, r10, t1.1 | sbox r12, r5, t0.3          | sbox r13, r5, t2.1
    xor-xor r8, r8, r11, r10    | sbox-xor r10, r5, r12, t1.0 | sbox-xor r11, r5, r13, t3.2
    ld r7, round_keys+16(r6)    | xor-add r8, r10, r11, r8    | xor-add r10, r10, r11, r7
    sub r6, r6, 16              | add r7, r8, r7              | add r8, r8, r10
    rol-xor r9, r9, 1, r7       | xor-ror r3, r3, r8, 1       | bne r6, 0, rounds_6
    add r2, r2, 16              | ld r6, round_keys           | ld r7, round_keys+4
    ld r4, round_keys+8         | ld r6, round_keys+12        | xor r8, r4, r6
    xor r3, r5, r7              | xor r4, r9, r4              | xor r5, r3, r6
    st r8, message-16(r2)       | st r3, message-12(r2)       | st r4, message-8(r2)
    st r5, message-4(r2)        | bne r2, r0, loop_1          | nop
