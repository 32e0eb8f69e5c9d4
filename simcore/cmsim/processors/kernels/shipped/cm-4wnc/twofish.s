; twofish on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher twofish
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 160           | li r2, 32             | ld r3, iv                 | ld r4, iv+4
    ld r5, iv+8          | ld r6, iv+12          | xor r7, 0, 0              | nop
loop_2:
    ld r8, message(r7)   | ld r9, message+4(r7)  | ld r10, message+8(r7)     | ld r11, message+12(r7)
    xor r3, r8, r3       | xor r4, r9, r4        | xor r5, r10, r5           | xor r6, r11, r6
    ld r8, round_keys    | ld r9, round_keys+4   | ld r10, round_keys+8      | ld r11, round_keys+12
    xor r3, r3, r8       | xor r6, r4, r9        | xor r4, r5, r10           | xor r5, r6, r11
    xor r8, r2, 0        | nop                   | nop                       | nop
rounds_7:
    .rounds 2 bound 16
    sbox r9, r3, t0.0    | sbox r10, r3, t1.1    | sbox r11, r3, t2.2        | sbox r12, r3, t3.3
    sbox r13, r6, t0.3   | sbox r14, r6, t1.0    | sbox r15, r6, t2.1        | sbox r16, r6, t3.2
    xor r9, r9, r10      | xor r10, r11, r12     | xor r11, r13, r14         | xor r12, r15, r16
    xor r9, r9, r10      | xor r10, r11, r12     | ld r11, round_keys(r8)    | ld r12, round_keys+4(r8)
    add r5, r9, r10      | add r9, r10, r12      | rol r10, r5, 1            | ld r12, round_keys+8(r8)
    add r5, r5, r11      | add r9, r5, r9        | ld r11, round_keys+12(r8) | add r8, r8, 16
    xor r4, r4, r5       | xor r5, r10, r9       | rol r6, r6, 1             | nop
    sbox r9, r5, t0.3    | sbox r10, r5, t1.0    | sbox r13, r5, t2.1        | ror r4, r4, 1
    sbox r14, r4, t0.0   | sbox r15, r4, t1.1    | sbox r16, r4, t2.2        | sbox r17, r4, t3.3
    xor r9, r14, r15     | xor r10, r16, r17     | xor r14, r9, r10          | sbox r15, r5, t3.2
    xor r9, r13, r15     | xor r10, r9, r10      | nop                       | nop
    xor r9, r14, r9      | nop                   | nop                       | nop
    add r9, r10, r9      | add r10, r9, r11      | nop                       | nop
    add r9, r9, r12      | add r10, r9, r10      | nop                       | nop
    xor r3, r3, r9       | xor r6, r6, r10       | nop                       | nop
    ror r3, r3, 1        | bne r8, r1, rounds_7  | nop                       | nop
    add r7, r7, 16       | ld r8, round_keys+16  | ld r9, round_keys+20      | ld r10, round_keys+24
    ld r8, round_keys+28 | xor r3, r4, r8        | xor r4, r5, r9            | xor r5, r3, r10
    xor r6, r6, r8       | st r3, message-16(r7) | st r4, message-12(r7)     | st r5, message-8(r7)
    st r6, message-4(r7) | bne r7, r0, loop_2    | nop                       | nop
    st r3, iv            | st r4, iv+4           | st r5, iv+8               | st r6, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    ld r1, iv            | ld r2, iv+4          | ld r3, iv+8           | ld r4, iv+12
    xor r5, 0, 0         | nop                  | nop                   | nop
loop_2:
    ld r6, message(r5)   | ld r7, message+4(r5) | ld r8, round_keys     | ld r9, round_keys+4
    xor r1, r6, r1       | xor r2, r7, r2       | ld r6, message+8(r5)  | ld r7, message+12(r5)
    xor r1, r1, r8       | xor r2, r2, r9       | xor r3, r6, r3        | ld r6, round_keys+8
    sbox r8, r1, t0.0    | sbox r9, r1, t1.1    | sbox r10, r1, t2.2    | sbox r11, r2, t3.2
    sbox r12, r2, t0.3   | sbox r13, r2, t1.0   | sbox r14, r2, t2.1    | sbox r15, r1, t3.3
    xor r8, r8, r15      | xor r9, r9, r10      | xor r10, r13, r11     | xor r11, r12, r14
    xor r4, r8, r9       | xor r7, r10, r11     | ld r8, round_keys+32  | xor r9, r7, r4
    add r3, r4, r7       | ld r4, round_keys+12 | xor r6, r3, r6        | ld r10, round_keys+36
    add r4, r3, r8       | xor r7, r9, r4       | add r8, r7, r10       | ld r9, round_keys+40
    xor r3, r6, r4       | rol r4, r7, 1        | add r6, r3, r8        | ld r7, round_keys+44
    ror r2, r3, 1        | xor r3, r4, r6       | rol r4, r2, 1         | ld r6, round_keys+48
    sbox r8, r2, t0.0    | sbox r10, r2, t1.1   | sbox r11, r3, t2.1    | sbox r12, r3, t3.2
    sbox r8, r3, t0.3    | sbox r10, r3, t1.0   | sbox r13, r2, t2.2    | xor r14, r8, r10
    xor r8, r13, r14     | xor r10, r11, r12    | xor r11, r8, r10      | sbox r12, r2, t3.3
    xor r3, r12, r8      | xor r8, r10, r11     | ld r10, round_keys+52 | rol r11, r3, 1
    add r3, r3, r8       | add r7, r8, r7       | ld r8, round_keys+56  | ld r12, round_keys+60
    add r3, r3, r9       | add r7, r3, r7       | ld r9, round_keys+64  | ld r13, round_keys+68
    xor r1, r1, r3       | xor r3, r4, r7       | ld r4, round_keys+72  | add r5, r5, 16
    sbox r1, r3, t0.3    | sbox r7, r3, t1.0    | ror r14, r1, 1        | sbox r15, r3, t3.2
    sbox r16, r14, t0.0  | sbox r17, r14, t1.1  | sbox r18, r14, t2.2   | sbox r19, r14, t3.3
    xor r7, r7, r15      | xor r15, r16, r19    | sbox r16, r3, t2.1    | xor r17, r17, r18
    xor r1, r1, r16      | xor r3, r15, r17     | rol r15, r3, 1        | ld r16, round_keys+76
    xor r1, r7, r1       | nop                  | nop                   | nop
    add r1, r3, r1       | add r3, r1, r10      | nop                   | nop
    add r1, r1, r6       | add r3, r1, r3       | nop                   | nop
    xor r1, r2, r1       | xor r2, r11, r3      | nop                   | nop
    sbox r1, r2, t0.3    | ror r3, r1, 1        | sbox r6, r2, t2.1     | sbox r7, r2, t3.2
    sbox r10, r3, t0.0   | sbox r11, r3, t1.1   | sbox r17, r3, t2.2    | sbox r18, r3, t3.3
    xor r2, r10, r11     | sbox r6, r2, t1.0    | rol r7, r2, 1         | xor r10, r6, r7
    xor r1, r17, r2      | xor r2, r1, r6       | nop                   | nop
    xor r1, r18, r1      | xor r2, r10, r2      | ld r6, round_keys+84  | nop
    add r1, r1, r2       | add r2, r2, r12      | ld r10, round_keys+80 | ld r11, round_keys+88
    add r1, r1, r8       | add r2, r1, r2       | nop                   | nop
    xor r1, r14, r1      | xor r2, r15, r2      | nop                   | nop
    sbox r1, r2, t0.3    | sbox r8, r2, t1.0    | ror r12, r1, 1        | sbox r14, r2, t3.2
    sbox r15, r12, t0.0  | sbox r17, r12, t1.1  | sbox r18, r12, t2.2   | sbox r19, r12, t3.3
    xor r8, r8, r14      | xor r14, r15, r19    | sbox r15, r2, t2.1    | xor r17, r17, r18
    xor r1, r1, r15      | xor r2, r14, r17     | rol r14, r2, 1        | ld r15, round_keys+92
    xor r1, r8, r1       | nop                  | nop                   | nop
    add r1, r2, r1       | add r2, r1, r13      | nop                   | nop
    add r1, r1, r9       | add r2, r1, r2       | nop                   | nop
    xor r1, r3, r1       | xor r2, r7, r2       | nop                   | nop
    sbox r1, r2, t0.3    | ror r3, r1, 1        | sbox r7, r2, t2.1     | sbox r8, r2, t3.2
    sbox r9, r3, t0.0    | sbox r13, r3, t1.1   | sbox r17, r3, t2.2    | sbox r18, r3, t3.3
    xor r2, r9, r13      | sbox r7, r2, t1.0    | rol r8, r2, 1         | xor r9, r7, r8
    xor r1, r17, r2      | xor r2, r1, r7       | nop                   | nop
    xor r1, r18, r1      | xor r2, r9, r2       | ld r7, round_keys+100 | nop
    add r1, r1, r2       | add r2, r2, r16      | ld r9, round_keys+96  | ld r13, round_keys+104
    add r1, r1, r4       | add r2, r1, r2       | nop                   | nop
    xor r1, r12, r1      | xor r2, r14, r2      | nop                   | nop
    sbox r1, r2, t0.3    | sbox r4, r2, t1.0    | ror r12, r1, 1        | sbox r14, r2, t3.2
    sbox r16, r12, t0.0  | sbox r17, r12, t1.1  | sbox r18, r12, t2.2   | sbox r19, r12, t3.3
    xor r4, r4, r14      | xor r14, r16, r19    | sbox r16, r2, t2.1    | xor r17, r17, r18
    xor r1, r1, r16      | xor r2, r14, r17     | rol r14, r2, 1        | ld r16, round_keys+108
    xor r1, r4, r1       | nop                  | nop                   | nop
    add r1, r2, r1       | add r2, r1, r6       | nop                   | nop
    add r1, r1, r10      | add r2, r1, r2       | nop                   | nop
    xor r1, r3, r1       | xor r2, r8, r2       | nop                   | nop
    sbox r1, r2, t0.3    | ror r3, r1, 1        | sbox r4, r2, t2.1     | sbox r6, r2, t3.2
    sbox r8, r3, t0.0    | sbox r10, r3, t1.1   | sbox r17, r3, t2.2    | sbox r18, r3, t3.3
    xor r2, r8, r10      | sbox r4, r2, t1.0    | rol r6, r2, 1         | xor r8, r4, r6
    xor r1, r17, r2      | xor r2, r1, r4       | nop                   | nop
    xor r1, r18, r1      | xor r2, r8, r2       | ld r4, round_keys+116 | nop
    add r1, r1, r2       | add r2, r2, r15      | ld r8, round_keys+112 | ld r10, round_keys+120
    add r1, r1, r11      | add r2, r1, r2       | nop                   | nop
    xor r1, r12, r1      | xor r2, r14, r2      | nop                   | nop
    sbox r1, r2, t0.3    | sbox r11, r2, t1.0   | ror r12, r1, 1        | sbox r14, r2, t3.2
    sbox r15, r12, t0.0  | sbox r17, r12, t1.1  | sbox r18, r12, t2.2   | sbox r19, r12, t3.3
    xor r11, r11, r14    | xor r14, r15, r19    | sbox r15, r2, t2.1    | xor r17, r17, r18
    xor r1, r1, r15      | xor r2, r14, r17     | rol r14, r2, 1        | ld r15, round_keys+124
    xor r1, r11, r1      | nop                  | nop                   | nop
    add r1, r2, r1       | add r2, r1, r7       | nop                   | nop
    add r1, r1, r9       | add r2, r1, r2       | nop                   | nop
    xor r1, r3, r1       | xor r2, r6, r2       | nop                   | nop
    sbox r1, r2, t0.3    | ror r3, r1, 1        | sbox r6, r2, t2.1     | sbox r7, r2, t3.2
    sbox r9, r3, t0.0    | sbox r11, r3, t1.1   | sbox r17, r3, t2.2    | sbox r18, r3, t3.3
    xor r2, r9, r11      | sbox r6, r2, t1.0    | rol r7, r2, 1         | xor r9, r6, r7
    xor r1, r17, r2      | xor r2, r1, r6       | nop                   | nop
    xor r1, r18, r1      | xor r2, r9, r2       | ld r6, round_keys+132 | nop
    add r1, r1, r2       | add r2, r2, r16      | ld r9, round_keys+128 | ld r11, round_keys+136
    add r1, r1, r13      | add r2, r1, r2       | nop                   | nop
    xor r1, r12, r1      | xor r2, r14, r2      | nop                   | nop
    sbox r1, r2, t0.3    | sbox r12, r2, t1.0   | ror r13, r1, 1        | sbox r14, r2, t3.2
    sbox r16, r13, t0.0  | sbox r17, r13, t1.1  | sbox r18, r13, t2.2   | sbox r19, r13, t3.3
    xor r12, r12, r14    | xor r14, r16, r19    | sbox r16, r2, t2.1    | xor r17, r17, r18
    xor r1, r1, r16      | xor r2, r14, r17     | rol r14, r2, 1        | ld r16, round_keys+140
    xor r1, r12, r1      | nop                  | nop                   | nop
    add r1, r2, r1       | add r2, r1, r4       | nop                   | nop
    add r1, r1, r8       | add r2, r1, r2       | nop                   | nop
    xor r1, r3, r1       | xor r2, r7, r2       | nop                   | nop
    sbox r1, r2, t0.3    | ror r3, r1, 1        | sbox r4, r2, t2.1     | sbox r7, r2, t3.2
    sbox r8, r3, t0.0    | sbox r12, r3, t1.1   | sbox r17, r3, t2.2    | sbox r18, r3, t3.3
    xor r2, r8, r12      | sbox r4, r2, t1.0    | rol r7, r2, 1         | xor r8, r4, r7
    xor r1, r17, r2      | xor r2, r1, r4       | nop                   | nop
    xor r1, r18, r1      | xor r2, r8, r2       | ld r4, round_keys+148 | nop
    add r1, r1, r2       | add r2, r2, r15      | ld r8, round_keys+144 | ld r12, round_keys+152
    add r1, r1, r10      | add r2, r1, r2       | nop                   | nop
    xor r1, r13, r1      | xor r2, r14, r2      | nop                   | nop
    sbox r1, r2, t0.3    | sbox r10, r2, t1.0   | ror r13, r1, 1        | sbox r14, r2, t3.2
    sbox r15, r13, t0.0  | sbox r17, r13, t1.1  | sbox r18, r13, t2.2   | sbox r19, r13, t3.3
    xor r10, r10, r14    | xor r14, r15, r19    | sbox r15, r2, t2.1    | xor r17, r17, r18
    xor r1, r1, r15      | xor r2, r14, r17     | rol r14, r2, 1        | ld r15, round_keys+156
    xor r1, r10, r1      | nop                  | nop                   | nop
    add r1, r2, r1       | add r2, r1, r6       | nop                   | nop
    add r1, r1, r9       | add r2, r1, r2       | nop                   | nop
    xor r1, r3, r1       | xor r2, r7, r2       | nop                   | nop
    sbox r1, r2, t0.3    | ror r3, r1, 1        | sbox r6, r2, t2.1     | sbox r7, r2, t3.2
    sbox r9, r3, t0.0    | sbox r10, r3, t1.1   | sbox r17, r3, t2.2    | sbox r18, r3, t3.3
    xor r2, r9, r10      | sbox r6, r2, t1.0    | rol r7, r2, 1         | xor r9, r6, r7
    xor r1, r17, r2      | xor r2, r1, r6       | ld r6, round_keys+16  | ld r10, round_keys+20
    xor r1, r18, r1      | xor r2, r9, r2       | ld r9, round_keys+24  | ld r17, round_keys+28
    add r1, r1, r2       | add r2, r2, r16      | nop                   | nop
    add r1, r1, r11      | add r2, r1, r2       | nop                   | nop
    xor r1, r13, r1      | xor r2, r14, r2      | nop                   | nop
    sbox r1, r2, t0.3    | sbox r11, r2, t1.0   | ror r13, r1, 1        | sbox r14, r2, t3.2
    sbox r16, r13, t0.0  | sbox r18, r13, t1.1  | sbox r19, r13, t2.2   | sbox r20, r13, t3.3
    xor r11, r11, r14    | xor r14, r16, r20    | sbox r16, r2, t2.1    | xor r18, r18, r19
    xor r1, r1, r16      | xor r2, r14, r18     | rol r14, r2, 1        | nop
    xor r1, r11, r1      | nop                  | nop                   | nop
    add r1, r2, r1       | add r2, r1, r4       | nop                   | nop
    add r1, r1, r8       | add r2, r1, r2       | nop                   | nop
    xor r1, r3, r1       | xor r2, r7, r2       | nop                   | nop
    sbox r3, r2, t0.3    | ror r1, r1, 1        | sbox r4, r2, t2.1     | sbox r7, r2, t3.2
    sbox r8, r1, t0.0    | sbox r11, r1, t1.1   | sbox r16, r1, t2.2    | sbox r18, r1, t3.3
    xor r4, r8, r11      | sbox r6, r2, t1.0    | xor r1, r1, r6        | xor r7, r4, r7
    xor r3, r16, r4      | xor r4, r3, r6       | xor r2, r2, r10       | st r1, message-16(r5)
    xor r3, r18, r3      | xor r4, r7, r4       | st r2, message-12(r5) | nop
    add r3, r3, r4       | add r4, r4, r15      | nop                   | nop
    add r3, r3, r12      | add r4, r3, r4       | nop                   | nop
    xor r3, r13, r3      | xor r4, r14, r4      | nop                   | nop
    ror r3, r3, 1        | xor r4, r4, r17      | nop                   | nop
    xor r3, r3, r9       | st r4, message-4(r5) | nop                   | nop
    st r3, message-8(r5) | bne r5, r0, loop_2   | nop                   | nop
    st r1, iv            | st r2, iv+4          | st r3, iv+8           | st r4, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 144                 | ld r2, iv             | ld r3, iv+4             | ld r4, iv+8
    ld r5, iv+12               | xor r6, 0, 0          | nop                     | nop
loop_2:
    ld r7, message(r6)         | ld r8, message+4(r6)  | ld r9, message+8(r6)    | ld r10, message+12(r6)
    ld r11, round_keys+16      | ld r12, round_keys+20 | ld r13, round_keys+24   | ld r14, round_keys+28
    xor r11, r7, r11           | xor r12, r8, r12      | xor r13, r9, r13        | xor r14, r10, r14
    xor r15, r1, 0             | nop                   | nop                     | nop
rounds_6:
    .rounds 2 bound 16
    sbox r16, r11, t0.0        | sbox r17, r11, t1.1   | sbox r18, r11, t2.2     | sbox r19, r11, t3.3
    sbox r20, r12, t0.3        | sbox r21, r12, t1.0   | sbox r22, r12, t2.1     | sbox r23, r12, t3.2
    xor r16, r16, r17          | xor r17, r18, r19     | xor r18, r20, r21       | xor r19, r22, r23
    ld r16, round_keys+12(r15) | xor r17, r16, r17     | xor r18, r18, r19       | ld r19, round_keys+8(r15)
    add r13, r17, r18          | add r16, r18, r16     | rol r17, r13, 1         | ld r18, round_keys+4(r15)
    add r13, r13, r16          | add r16, r13, r19     | ld r19, round_keys(r15) | sub r15, r15, 16
    xor r11, r14, r13          | xor r13, r17, r16     | rol r16, r11, 1         | nop
    sbox r11, r13, t0.0        | sbox r17, r13, t1.1   | sbox r20, r13, t2.2     | ror r14, r11, 1
    sbox r21, r14, t0.3        | sbox r22, r14, t1.0   | sbox r23, r14, t2.1     | sbox r24, r13, t3.3
    xor r11, r11, r17          | xor r17, r20, r24     | xor r20, r21, r22       | sbox r21, r14, t3.2
    xor r11, r23, r21          | xor r17, r11, r17     | nop                     | nop
    xor r11, r20, r11          | nop                   | nop                     | nop
    add r11, r17, r11          | add r17, r11, r18     | nop                     | nop
    add r11, r11, r17          | add r17, r11, r19     | nop                     | nop
    xor r12, r12, r11          | xor r11, r16, r17     | nop                     | nop
    ror r12, r12, 1            | bne r15, 16, rounds_6 | nop                     | nop
    add r6, r6, 16             | ld r15, round_keys    | ld r16, round_keys+4    | ld r17, round_keys+8
    ld r11, round_keys+12      | xor r13, r13, r15     | xor r14, r14, r16       | xor r15, r11, r17
    xor r2, r12, r11           | xor r3, r13, r2       | xor r4, r14, r3         | xor r11, r15, r4
    xor r2, r2, r5             | st r3, message-16(r6) | st r4, message-12(r6)   | st r11, message-8(r6)
    st r2, message-4(r6)       | xor r2, r7, 0         | xor r3, r8, 0           | xor r4, r9, 0
    xor r5, r10, 0             | bne r6, r0, loop_2    | nop                     | nop
    st r2, iv                  | st r3, iv+4           | st r4, iv+8             | st r5, iv+12

.kernel ecb encrypt
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 160           | li r2, 32             | xor r3, 0, 0              | nop
loop_1:
    ld r4, message(r3)   | ld r5, message+4(r3)  | ld r6, message+8(r3)      | ld r7, message+12(r3)
    ld r8, round_keys    | ld r9, round_keys+4   | ld r10, round_keys+8      | ld r11, round_keys+12
    xor r4, r4, r8       | xor r5, r5, r9        | xor r6, r6, r10           | xor r7, r7, r11
    xor r8, r2, 0        | nop                   | nop                       | nop
rounds_5:
    .rounds 2 bound 16
    sbox r9, r4, t0.0    | sbox r10, r4, t1.1    | sbox r11, r4, t2.2        | sbox r12, r4, t3.3
    sbox r13, r5, t0.3   | sbox r14, r5, t1.0    | sbox r15, r5, t2.1        | sbox r16, r5, t3.2
    xor r9, r9, r10      | xor r10, r11, r12     | xor r11, r13, r14         | xor r12, r15, r16
    xor r9, r9, r10      | xor r10, r11, r12     | ld r11, round_keys(r8)    | ld r12, round_keys+4(r8)
    add r7, r9, r10      | add r9, r10, r12      | rol r10, r7, 1            | ld r12, round_keys+8(r8)
    add r7, r7, r11      | add r9, r7, r9        | ld r11, round_keys+12(r8) | add r8, r8, 16
    xor r5, r6, r7       | xor r7, r10, r9       | rol r9, r5, 1             | nop
    sbox r5, r7, t0.3    | sbox r10, r7, t1.0    | sbox r13, r7, t2.1        | ror r6, r5, 1
    sbox r14, r6, t0.0   | sbox r15, r6, t1.1    | sbox r16, r6, t2.2        | sbox r17, r6, t3.3
    xor r5, r14, r15     | xor r10, r16, r17     | xor r14, r5, r10          | sbox r15, r7, t3.2
    xor r5, r13, r15     | xor r10, r5, r10      | nop                       | nop
    xor r5, r14, r5      | nop                   | nop                       | nop
    add r5, r10, r5      | add r10, r5, r11      | nop                       | nop
    add r5, r5, r12      | add r10, r5, r10      | nop                       | nop
    xor r4, r4, r5       | xor r5, r9, r10       | nop                       | nop
    ror r4, r4, 1        | bne r8, r1, rounds_5  | nop                       | nop
    add r3, r3, 16       | ld r8, round_keys+16  | ld r9, round_keys+20      | ld r10, round_keys+24
    ld r4, round_keys+28 | xor r6, r6, r8        | xor r7, r7, r9            | xor r8, r4, r10
    xor r4, r5, r4       | st r6, message-16(r3) | st r7, message-12(r3)     | st r8, message-8(r3)
    st r4, message-4(r3) | bne r3, r0, loop_1    | nop                       | nop

.kernel ecb decrypt
.context round_keys 160
.context table0 1024 t0
.context table1 1024 t1
.context table2 1024 t2
.context table3 1024 t3
    li r1, 144               | xor r2, 0, 0          | nop                    | nop
loop_1:
    ld r3, message(r2)       | ld r4, message+4(r2)  | ld r5, message+8(r2)   | ld r6, message+12(r2)
    ld r7, round_keys+16     | ld r8, round_keys+20  | ld r9, round_keys+24   | ld r10, round_keys+28
    xor r3, r3, r7           | xor r4, r4, r8        | xor r5, r5, r9         | xor r6, r6, r10
    xor r7, r1, 0            | nop                   | nop                    | nop
rounds_5:
    .rounds 2 bound 16
    sbox r8, r3, t0.0        | sbox r9, r3, t1.1     | sbox r10, r3, t2.2     | sbox r11, r3, t3.3
    sbox r12, r4, t0.3       | sbox r13, r4, t1.0    | sbox r14, r4, t2.1     | sbox r15, r4, t3.2
    xor r8, r8, r9           | xor r9, r10, r11      | xor r10, r12, r13      | xor r11, r14, r15
    ld r8, round_keys+12(r7) | xor r9, r8, r9        | xor r10, r10, r11      | ld r11, round_keys+8(r7)
    add r5, r9, r10          | add r8, r10, r8       | rol r9, r5, 1          | ld r10, round_keys+4(r7)
    add r5, r5, r8           | add r8, r5, r11       | ld r11, round_keys(r7) | sub r7, r7, 16
    xor r3, r6, r5           | xor r5, r9, r8        | rol r8, r3, 1          | nop
    sbox r3, r5, t0.0        | sbox r9, r5, t1.1     | sbox r12, r5, t2.2     | ror r6, r3, 1
    sbox r13, r6, t0.3       | sbox r14, r6, t1.0    | sbox r15, r6, t2.1     | sbox r16, r5, t3.3
    xor r3, r3, r9           | xor r9, r12, r16      | xor r12, r13, r14      | sbox r13, r6, t3.2
    xor r3, r15, r13         | xor r9, r3, r9        | nop                    | nop
    xor r3, r12, r3          | nop                   | nop                    | nop
    add r3, r9, r3           | add r9, r3, r10       | nop                    | nop
    add r3, r3, r9           | add r9, r3, r11       | nop                    | nop
    xor r4, r4, r3           | xor r3, r8, r9        | nop                    | nop
    ror r4, r4, 1            | bne r7, 16, rounds_5  | nop                    | nop
    add r2, r2, 16           | ld r7, round_keys     | ld r8, round_keys+4    | ld r9, round_keys+8
    ld r3, round_keys+12     | xor r5, r5, r7        | xor r6, r6, r8         | xor r7, r3, r9
    xor r3, r4, r3           | st r5, message-16(r2) | st r6, message-12(r2)  | st r7, message-8(r2)
    st r3, message-4(r2)     | bne r2, r0, loop_1    | nop                    | nop
