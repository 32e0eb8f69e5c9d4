; des on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher des
.block 8

.kernel cbc encrypt
.context iv 8
.table constant_f0f0f0f
    .word 0x0f0f0f0f
.table constant_ffff
    .word 0x0000ffff
.table constant_33333333
    .word 0x33333333
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_55555555
    .word 0x55555555
.context round_keys 128
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    li r1, -112                  | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555
    ld r4, constant_ff00ff       | ld r5, constant_33333333     | ld r6, constant_ffff
    ld r7, constant_f0f0f0f      | ld r8, iv                    | ld r9, iv+4
    xor r10, 0, 0                | nop                          | nop
loop_4:
    ld r11, message(r10)         | ld r12, message+4(r10)       | xor r13, r1, 0
    xor r8, r12, r9              | xor-ror r9, r11, r8, 4       | nop
    xor-and r11, r9, r8, r7      | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 12      | nop
    xor-and r11, r9, r8, r6      | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 18      | nop
    xor-and r11, r9, r8, r5      | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 6       | nop
    xor-and r11, r9, r8, r4      | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 25      | nop
    xor-and r11, r9, r8, r3      | nop                          | nop
    xor-rol r8, r9, r11, 2       | xor-rol r9, r8, r11, 1       | nop
rounds_16:
    .rounds 2 bound 9
    ld r11, round_keys+112(r13)  | ld r12, round_keys+116(r13)  | ror-and r14, r9, 4, r2
    and-xor r11, r9, r2, r11     | xor-sbox r15, r14, r12, t1.1 | xor-sbox r16, r14, r12, t3.3
    sbox-xor r8, r11, r8, t2.2   | sbox-xor r15, r11, r15, t1.1 | sbox-xor r16, r11, r16, t3.3
    xor-sbox r8, r14, r12, t2.2  | sbox-xor r11, r11, r8, t0.0  | ld r17, round_keys+120(r13)
    xor r11, r14, r12            | xor-sbox r12, r14, r12, t0.0 | xor-xor r14, r16, r11, r15
    sbox-xor r11, r11, r12, t2.2 | xor-xor r8, r12, r8, r14     | ld r12, round_keys+124(r13)
    and-xor r11, r8, r2, r17     | xor-ror r14, r14, r11, 4     | ror-and r15, r8, 4, r2
    sbox r9, r11, t1.1           | xor-sbox r15, r15, r12, t0.0 | sbox-xor r16, r11, r9, t2.2
    and-xor r11, r14, r2, r12    | sbox-xor r12, r11, r16, t0.0 | sbox-xor r14, r11, r15, t3.3
    sbox-xor r9, r11, r14, t2.2  | sbox-xor r11, r11, r9, t1.1  | sbox-xor r12, r11, r12, t3.3
    add r13, r13, 16             | xor-xor r9, r9, r12, r11     | bne r13, 0, rounds_16
    add r10, r10, 8              | ror r8, r8, 1                | ror r9, r9, 2
    xor-and r11, r9, r8, r3      | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 7       | nop
    xor-and r11, r9, r8, r4      | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 26      | nop
    xor-and r11, r9, r8, r5      | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 14      | nop
    xor-and r11, r9, r8, r6      | nop                          | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 20      | nop
    xor-and r11, r9, r8, r7      | nop                          | nop
    xor r9, r8, r11              | xor-rol r8, r9, r11, 4       | nop
    st r8, message-8(r10)        | st r9, message-4(r10)        | bne r10, r0, loop_4
    st r8, iv                    | st r9, iv+4                  | nop

.kernel cbc encrypt unrolled
.context iv 8
.table constant_f0f0f0f
    .word 0x0f0f0f0f
.table constant_ffff
    .word 0x0000ffff
.table constant_33333333
    .word 0x33333333
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_55555555
    .word 0x55555555
.context round_keys 128
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    ld r1, constant_3f3f3f3f     | ld r2, constant_55555555     | ld r3, constant_ff00ff
    ld r4, constant_33333333     | ld r5, constant_ffff         | ld r6, constant_f0f0f0f
    ld r7, iv                    | ld r8, iv+4                  | xor r9, 0, 0
loop_3:
    ld r10, message(r9)          | ld r11, message+4(r9)        | add r9, r9, 8
    xor r7, r11, r8              | xor-ror r8, r10, r7, 4       | ld r10, round_keys
    xor-and r11, r8, r7, r6      | ld r12, round_keys+4         | ld r13, round_keys+8
    xor r7, r7, r11              | xor-ror r8, r8, r11, 12      | ld r11, round_keys+12
    xor-and r14, r8, r7, r5      | ld r15, round_keys+16        | ld r16, round_keys+20
    xor r7, r7, r14              | xor-ror r8, r8, r14, 18      | ld r14, round_keys+24
    xor-and r17, r8, r7, r4      | ld r18, round_keys+28        | ld r19, round_keys+32
    xor r7, r7, r17              | xor-ror r8, r8, r17, 6       | ld r17, round_keys+36
    xor-and r20, r8, r7, r3      | nop                          | nop
    xor r7, r7, r20              | xor-ror r8, r8, r20, 25      | nop
    xor-and r20, r8, r7, r2      | nop                          | nop
    xor-rol r7, r8, r20, 2       | xor-rol r8, r7, r20, 1       | ld r20, round_keys+40
    ror-and r10, r8, 4, r1       | and-xor r21, r8, r1, r10     | nop
    xor-sbox r7, r10, r12, t1.1  | xor-sbox r22, r10, r12, t3.3 | sbox-xor r23, r21, r7, t2.2
    sbox-xor r7, r21, r7, t1.1   | sbox-xor r22, r21, r22, t3.3 | xor-sbox r24, r10, r12, t2.2
    sbox-xor r21, r21, r23, t0.0 | xor r23, r10, r12            | ld r25, round_keys+44
    xor-sbox r7, r10, r12, t0.0  | xor-xor r10, r22, r21, r7    | nop
    sbox-xor r7, r23, r7, t2.2   | xor-xor r12, r7, r24, r10    | nop
    and-xor r7, r12, r1, r13     | xor-ror r10, r10, r7, 4      | ror-and r13, r12, 4, r1
    sbox r8, r7, t1.1            | xor-sbox r13, r13, r11, t0.0 | sbox-xor r21, r7, r8, t2.2
    and-xor r7, r10, r1, r11     | sbox-xor r10, r7, r21, t0.0  | sbox-xor r11, r7, r13, t3.3
    sbox-xor r7, r7, r11, t2.2   | sbox-xor r8, r7, r8, t1.1    | sbox-xor r10, r7, r10, t3.3
    xor-xor r7, r7, r10, r8      | ld r8, round_keys+48         | ld r10, round_keys+52
    ror-and r11, r7, 4, r1       | and-xor r13, r7, r1, r15     | ld r15, round_keys+56
    xor-sbox r12, r11, r16, t1.1 | xor-sbox r21, r11, r16, t3.3 | sbox-xor r22, r13, r12, t2.2
    sbox-xor r12, r13, r12, t1.1 | sbox-xor r21, r13, r21, t3.3 | xor-sbox r23, r11, r16, t2.2
    sbox-xor r13, r13, r22, t0.0 | xor r22, r11, r16            | ld r24, round_keys+60
    xor-sbox r11, r11, r16, t0.0 | xor-xor r12, r21, r13, r12   | nop
    sbox-xor r11, r22, r11, t2.2 | xor-xor r13, r11, r23, r12   | nop
    and-xor r11, r13, r1, r14    | xor-ror r12, r12, r11, 4     | ror-and r14, r13, 4, r1
    sbox r7, r11, t1.1           | xor-sbox r14, r14, r18, t0.0 | sbox-xor r16, r11, r7, t2.2
    and-xor r11, r12, r1, r18    | sbox-xor r12, r11, r16, t0.0 | sbox-xor r14, r11, r14, t3.3
    sbox-xor r7, r11, r14, t2.2  | sbox-xor r11, r11, r7, t1.1  | sbox-xor r12, r11, r12, t3.3
    xor-xor r7, r7, r12, r11     | ld r11, round_keys+64        | ld r12, round_keys+68
    ror-and r14, r7, 4, r1       | and-xor r16, r7, r1, r19     | ld r18, round_keys+72
    xor-sbox r13, r14, r17, t1.1 | xor-sbox r19, r14, r17, t3.3 | sbox-xor r21, r16, r13, t2.2
    sbox-xor r13, r16, r13, t1.1 | sbox-xor r19, r16, r19, t3.3 | xor-sbox r22, r14, r17, t2.2
    sbox-xor r16, r16, r21, t0.0 | xor r21, r14, r17            | ld r23, round_keys+76
    xor-sbox r13, r14, r17, t0.0 | xor-xor r14, r19, r16, r13   | nop
    sbox-xor r13, r21, r13, t2.2 | xor-xor r16, r13, r22, r14   | nop
    and-xor r13, r16, r1, r20    | xor-ror r14, r14, r13, 4     | ror-and r17, r16, 4, r1
    sbox r7, r13, t1.1           | xor-sbox r17, r17, r25, t0.0 | sbox-xor r19, r13, r7, t2.2
    and-xor r13, r14, r1, r25    | sbox-xor r14, r13, r19, t0.0 | sbox-xor r17, r13, r17, t3.3
    sbox-xor r7, r13, r17, t2.2  | sbox-xor r13, r13, r7, t1.1  | sbox-xor r14, r13, r14, t3.3
    xor-xor r7, r7, r14, r13     | ld r13, round_keys+80        | ld r14, round_keys+84
    ror-and r8, r7, 4, r1        | and-xor r17, r7, r1, r8      | ld r19, round_keys+88
    xor-sbox r16, r8, r10, t1.1  | xor-sbox r20, r8, r10, t3.3  | sbox-xor r21, r17, r16, t2.2
    sbox-xor r16, r17, r16, t1.1 | sbox-xor r20, r17, r20, t3.3 | xor-sbox r22, r8, r10, t2.2
    sbox-xor r17, r17, r21, t0.0 | xor r21, r8, r10             | ld r25, round_keys+92
    xor-sbox r8, r8, r10, t0.0   | xor-xor r10, r20, r17, r16   | nop
    sbox-xor r8, r21, r8, t2.2   | xor-xor r16, r8, r22, r10    | nop
    and-xor r8, r16, r1, r15     | xor-ror r10, r10, r8, 4      | ror-and r15, r16, 4, r1
    sbox r7, r8, t1.1            | xor-sbox r15, r15, r24, t0.0 | sbox-xor r17, r8, r7, t2.2
    and-xor r8, r10, r1, r24     | sbox-xor r10, r8, r17, t0.0  | sbox-xor r15, r8, r15, t3.3
    sbox-xor r7, r8, r15, t2.2   | sbox-xor r8, r8, r7, t1.1    | sbox-xor r10, r8, r10, t3.3
    xor-xor r7, r7, r10, r8      | ld r8, round_keys+96         | ld r10, round_keys+100
    ror-and r11, r7, 4, r1       | and-xor r15, r7, r1, r11     | ld r17, round_keys+104
    xor-sbox r16, r11, r12, t1.1 | xor-sbox r20, r11, r12, t3.3 | sbox-xor r21, r15, r16, t2.2
    sbox-xor r16, r15, r16, t1.1 | sbox-xor r20, r15, r20, t3.3 | xor-sbox r22, r11, r12, t2.2
    sbox-xor r15, r15, r21, t0.0 | xor r21, r11, r12            | ld r24, round_keys+108
    xor-sbox r11, r11, r12, t0.0 | xor-xor r12, r20, r15, r16   | nop
    sbox-xor r11, r21, r11, t2.2 | xor-xor r15, r11, r22, r12   | nop
    and-xor r11, r15, r1, r18    | xor-ror r12, r12, r11, 4     | ror-and r16, r15, 4, r1
    sbox r7, r11, t1.1           | xor-sbox r16, r16, r23, t0.0 | sbox-xor r18, r11, r7, t2.2
    and-xor r11, r12, r1, r23    | sbox-xor r12, r11, r18, t0.0 | sbox-xor r16, r11, r16, t3.3
    sbox-xor r7, r11, r16, t2.2  | sbox-xor r11, r11, r7, t1.1  | sbox-xor r12, r11, r12, t3.3
    xor-xor r7, r7, r12, r11     | ld r11, round_keys+112       | ld r12, round_keys+116
    ror-and r13, r7, 4, r1       | and-xor r16, r7, r1, r13     | ld r18, round_keys+120
    xor-sbox r15, r13, r14, t1.1 | xor-sbox r20, r13, r14, t3.3 | sbox-xor r21, r16, r15, t2.2
    sbox-xor r15, r16, r15, t1.1 | sbox-xor r20, r16, r20, t3.3 | xor-sbox r22, r13, r14, t2.2
    sbox-xor r16, r16, r21, t0.0 | xor r21, r13, r14            | ld r23, round_keys+124
    xor-sbox r13, r13, r14, t0.0 | xor-xor r14, r20, r16, r15   | nop
    sbox-xor r13, r21, r13, t2.2 | xor-xor r15, r13, r22, r14   | nop
    and-xor r13, r15, r1, r19    | xor-ror r14, r14, r13, 4     | ror-and r16, r15, 4, r1
    sbox r7, r13, t1.1           | xor-sbox r16, r16, r25, t0.0 | sbox-xor r19, r13, r7, t2.2
    and-xor r13, r14, r1, r25    | sbox-xor r14, r13, r19, t0.0 | sbox-xor r16, r13, r16, t3.3
    sbox-xor r7, r13, r16, t2.2  | sbox-xor r13, r13, r7, t1.1  | sbox-xor r14, r13, r14, t3.3
    xor-xor r7, r7, r14, r13     | nop                          | nop
    ror-and r8, r7, 4, r1        | and-xor r13, r7, r1, r8      | nop
    xor-sbox r14, r8, r10, t1.1  | xor-sbox r15, r8, r10, t3.3  | sbox-xor r16, r13, r15, t2.2
    sbox-xor r14, r13, r14, t1.1 | sbox-xor r15, r13, r15, t3.3 | xor-sbox r19, r8, r10, t2.2
    sbox-xor r13, r13, r16, t0.0 | xor r16, r8, r10             | nop
    xor-sbox r8, r8, r10, t0.0   | xor-xor r10, r15, r13, r14   | nop
    sbox-xor r8, r16, r8, t2.2   | xor-xor r13, r8, r19, r10    | nop
    and-xor r8, r13, r1, r17     | xor-ror r10, r10, r8, 4      | ror-and r14, r13, 4, r1
    sbox r7, r8, t1.1            | xor-sbox r14, r14, r24, t0.0 | sbox-xor r15, r8, r7, t2.2
    and-xor r8, r10, r1, r24     | sbox-xor r10, r8, r15, t0.0  | sbox-xor r14, r8, r14, t3.3
    sbox-xor r7, r8, r14, t2.2   | sbox-xor r8, r8, r7, t1.1    | sbox-xor r10, r8, r10, t3.3
    xor-xor r7, r7, r10, r8      | nop                          | nop
    ror-and r8, r7, 4, r1        | and-xor r10, r7, r1, r11     | nop
    xor-sbox r11, r8, r12, t1.1  | xor-sbox r13, r8, r12, t3.3  | sbox-xor r14, r10, r13, t2.2
    sbox-xor r11, r10, r11, t1.1 | sbox-xor r13, r10, r13, t3.3 | xor-sbox r15, r8, r12, t2.2
    sbox-xor r10, r10, r14, t0.0 | xor r14, r8, r12             | nop
    xor-sbox r8, r8, r12, t0.0   | xor-xor r10, r13, r10, r11   | nop
    sbox-xor r8, r14, r8, t2.2   | xor-xor r11, r8, r15, r10    | nop
    and-xor r8, r11, r1, r18     | xor-ror r10, r10, r8, 4      | ror-and r12, r11, 4, r1
    sbox r7, r8, t1.1            | xor-sbox r12, r12, r23, t0.0 | sbox-xor r13, r8, r7, t2.2
    and-xor r8, r10, r1, r23     | sbox-xor r10, r8, r13, t0.0  | sbox-xor r12, r8, r12, t3.3
    sbox-xor r7, r8, r12, t2.2   | sbox-xor r8, r8, r7, t1.1    | sbox-xor r10, r8, r10, t3.3
    xor-xor r7, r7, r10, r8      | ror r8, r11, 1               | nop
    ror r7, r7, 2                | nop                          | nop
    xor-and r10, r7, r8, r2      | nop                          | nop
    xor r7, r8, r10              | xor-ror r8, r7, r10, 7       | nop
    xor-and r10, r8, r7, r3      | nop                          | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 26      | nop
    xor-and r10, r8, r7, r4      | nop                          | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 14      | nop
    xor-and r10, r8, r7, r5      | nop                          | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 20      | nop
    xor-and r10, r8, r7, r6      | nop                          | nop
    xor r8, r7, r10              | xor-rol r7, r8, r10, 4       | nop
    st r7, message-8(r9)         | st r8, message-4(r9)         | bne r9, r0, loop_3
    st r7, iv                    | st r8, iv+4                  | nop

.kernel cbc decrypt
.context iv 8
.table constant_f0f0f0f
    .word 0x0f0f0f0f
.table constant_ffff
    .word 0x0000ffff
.table constant_33333333
    .word 0x33333333
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_55555555
    .word 0x55555555
.context round_keys 128
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    li r1, -112                  | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555
    ld r4, constant_ff00ff       | ld r5, constant_33333333     | ld r6, constant_ffff
    ld r7, constant_f0f0f0f      | ld r8, iv                    | ld r9, iv+4
    xor r10, 0, 0                | nop                          | nop
loop_4:
    ld r11, message(r10)         | ld r12, message+4(r10)       | xor r13, r1, 0
    ror r14, r11, 4              | nop                          | nop
    xor-and r15, r14, r12, r7    | nop                          | nop
    xor r14, r12, r15            | xor-ror r15, r14, r15, 12    | nop
    xor-and r16, r15, r14, r6    | nop                          | nop
    xor r14, r14, r16            | xor-ror r15, r15, r16, 18    | nop
    xor-and r16, r15, r14, r5    | nop                          | nop
    xor r14, r14, r16            | xor-ror r15, r15, r16, 6     | nop
    xor-and r16, r15, r14, r4    | nop                          | nop
    xor r14, r14, r16            | xor-ror r15, r15, r16, 25    | nop
    xor-and r16, r15, r14, r3    | nop                          | nop
    xor-rol r14, r15, r16, 2     | xor-rol r15, r14, r16, 1     | nop
rounds_16:
    .rounds 2 bound 9
    ld r16, round_keys+112(r13)  | ld r17, round_keys+116(r13)  | ror-and r18, r15, 4, r2
    and-xor r16, r15, r2, r16    | xor-sbox r19, r18, r17, t1.1 | xor-sbox r20, r18, r17, t3.3
    sbox-xor r14, r16, r14, t2.2 | sbox-xor r19, r16, r19, t1.1 | sbox-xor r20, r16, r20, t3.3
    xor-sbox r14, r18, r17, t2.2 | sbox-xor r16, r16, r14, t0.0 | ld r21, round_keys+120(r13)
    xor r16, r18, r17            | xor-sbox r17, r18, r17, t0.0 | xor-xor r18, r20, r16, r19
    sbox-xor r16, r16, r17, t2.2 | xor-xor r14, r17, r14, r18   | ld r17, round_keys+124(r13)
    and-xor r16, r14, r2, r21    | xor-ror r18, r18, r16, 4     | ror-and r19, r14, 4, r2
    sbox r15, r16, t1.1          | xor-sbox r19, r19, r17, t0.0 | sbox-xor r20, r16, r15, t2.2
    and-xor r16, r18, r2, r17    | sbox-xor r17, r16, r20, t0.0 | sbox-xor r18, r16, r19, t3.3
    sbox-xor r15, r16, r18, t2.2 | sbox-xor r16, r16, r15, t1.1 | sbox-xor r17, r16, r17, t3.3
    add r13, r13, 16             | xor-xor r15, r15, r17, r16   | bne r13, 0, rounds_16
    add r10, r10, 8              | ror r13, r14, 1              | ror r14, r15, 2
    xor-and r15, r14, r13, r3    | nop                          | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 7     | nop
    xor-and r15, r14, r13, r4    | nop                          | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 26    | nop
    xor-and r15, r14, r13, r5    | nop                          | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 14    | nop
    xor-and r15, r14, r13, r6    | nop                          | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 20    | nop
    xor-and r15, r14, r13, r7    | nop                          | nop
    xor-rol r12, r14, r15, 4     | xor-xor r13, r13, r15, r9    | xor r9, r12, 0
    xor r11, r12, r8             | st r13, message-4(r10)       | xor r8, r11, 0
    st r11, message-8(r10)       | bne r10, r0, loop_4          | nop
    st r8, iv                    | st r9, iv+4                  | nop

.kernel ecb encrypt
.table constant_f0f0f0f
    .word 0x0f0f0f0f
.table constant_ffff
    .word 0x0000ffff
.table constant_33333333
    .word 0x33333333
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_55555555
    .word 0x55555555
.context round_keys 128
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    li r1, -112                  | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555
    ld r4, constant_ff00ff       | ld r5, constant_33333333     | ld r6, constant_ffff
    ld r7, constant_f0f0f0f      | xor r8, 0, 0                 | nop
loop_3:
    ld r9, message(r8)           | ld r10, message+4(r8)        | xor r11, r1, 0
    ror r9, r9, 4                | nop                          | nop
    xor-and r12, r9, r10, r7     | nop                          | nop
    xor r9, r10, r12             | xor-ror r10, r9, r12, 12     | nop
    xor-and r12, r10, r9, r6     | nop                          | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 18    | nop
    xor-and r12, r10, r9, r5     | nop                          | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 6     | nop
    xor-and r12, r10, r9, r4     | nop                          | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 25    | nop
    xor-and r12, r10, r9, r3     | nop                          | nop
    xor-rol r9, r10, r12, 2      | xor-rol r10, r9, r12, 1      | nop
rounds_15:
    .rounds 2 bound 9
    ld r12, round_keys+112(r11)  | ld r13, round_keys+116(r11)  | ror-and r14, r10, 4, r2
    and-xor r12, r10, r2, r12    | xor-sbox r15, r14, r13, t1.1 | xor-sbox r16, r14, r13, t3.3
    sbox-xor r9, r12, r9, t2.2   | sbox-xor r15, r12, r15, t1.1 | sbox-xor r16, r12, r16, t3.3
    xor-sbox r9, r14, r13, t2.2  | sbox-xor r12, r12, r9, t0.0  | ld r17, round_keys+120(r11)
    xor r12, r14, r13            | xor-sbox r13, r14, r13, t0.0 | xor-xor r14, r16, r12, r15
    sbox-xor r12, r12, r13, t2.2 | xor-xor r9, r13, r9, r14     | ld r13, round_keys+124(r11)
    and-xor r12, r9, r2, r17     | xor-ror r14, r14, r12, 4     | ror-and r15, r9, 4, r2
    sbox r10, r12, t1.1          | xor-sbox r15, r15, r13, t0.0 | sbox-xor r16, r12, r10, t2.2
    and-xor r12, r14, r2, r13    | sbox-xor r13, r12, r16, t0.0 | sbox-xor r14, r12, r15, t3.3
    sbox-xor r10, r12, r14, t2.2 | sbox-xor r12, r12, r10, t1.1 | sbox-xor r13, r12, r13, t3.3
    add r11, r11, 16             | xor-xor r10, r10, r13, r12   | bne r11, 0, rounds_15
    add r8, r8, 8                | ror r9, r9, 1                | ror r10, r10, 2
    xor-and r11, r10, r9, r3     | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 7     | nop
    xor-and r11, r10, r9, r4     | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 26    | nop
    xor-and r11, r10, r9, r5     | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 14    | nop
    xor-and r11, r10, r9, r6     | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 20    | nop
    xor-and r11, r10, r9, r7     | nop                          | nop
    xor r9, r9, r11              | xor-rol r10, r10, r11, 4     | nop
    st r10, message-8(r8)        | st r9, message-4(r8)         | bne r8, r0, loop_3

.kernel ecb decrypt
.table constant_f0f0f0f
    .word 0x0f0f0f0f
.table constant_ffff
    .word 0x0000ffff
.table constant_33333333
    .word 0x33333333
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_55555555
    .word 0x55555555
.context round_keys 128
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    li r1, -112                  | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555
    ld r4, constant_ff00ff       | ld r5, constant_33333333     | ld r6, constant_ffff
    ld r7, constant_f0f0f0f      | xor r8, 0, 0                 | nop
loop_3:
    ld r9, message(r8)           | ld r10, message+4(r8)        | xor r11, r1, 0
    ror r9, r9, 4                | nop                          | nop
    xor-and r12, r9, r10, r7     | nop                          | nop
    xor r9, r10, r12             | xor-ror r10, r9, r12, 12     | nop
    xor-and r12, r10, r9, r6     | nop                          | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 18    | nop
    xor-and r12, r10, r9, r5     | nop                          | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 6     | nop
    xor-and r12, r10, r9, r4     | nop                          | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 25    | nop
    xor-and r12, r10, r9, r3     | nop                          | nop
    xor-rol r9, r10, r12, 2      | xor-rol r10, r9, r12, 1      | nop
rounds_15:
    .rounds 2 bound 9
    ld r12, round_keys+112(r11)  | ld r13, round_keys+116(r11)  | ror-and r14, r10, 4, r2
    and-xor r12, r10, r2, r12    | xor-sbox r15, r14, r13, t1.1 | xor-sbox r16, r14, r13, t3.3
    sbox-xor r9, r12, r9, t2.2   | sbox-xor r15, r12, r15, t1.1 | sbox-xor r16, r12, r16, t3.3
    xor-sbox r9, r14, r13, t2.2  | sbox-xor r12, r12, r9, t0.0  | ld r17, round_keys+120(r11)
    xor r12, r14, r13            | xor-sbox r13, r14, r13, t0.0 | xor-xor r14, r16, r12, r15
    sbox-xor r12, r12, r13, t2.2 | xor-xor r9, r13, r9, r14     | ld r13, round_keys+124(r11)
    and-xor r12, r9, r2, r17     | xor-ror r14, r14, r12, 4     | ror-and r15, r9, 4, r2
    sbox r10, r12, t1.1          | xor-sbox r15, r15, r13, t0.0 | sbox-xor r16, r12, r10, t2.2
    and-xor r12, r14, r2, r13    | sbox-xor r13, r12, r16, t0.0 | sbox-xor r14, r12, r15, t3.3
    sbox-xor r10, r12, r14, t2.2 | sbox-xor r12, r12, r10, t1.1 | sbox-xor r13, r12, r13, t3.3
    add r11, r11, 16             | xor-xor r10, r10, r13, r12   | bne r11, 0, rounds_15
    add r8, r8, 8                | ror r9, r9, 1                | ror r10, r10, 2
    xor-and r11, r10, r9, r3     | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 7     | nop
    xor-and r11, r10, r9, r4     | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 26    | nop
    xor-and r11, r10, r9, r5     | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 14    | nop
    xor-and r11, r10, r9, r6     | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 20    | nop
    xor-and r11, r10, r9, r7     | nop                          | nop
    xor r9, r9, r11              | xor-rol r10, r10, r11, 4     | nop
    st r10, message-8(r8)        | st r9, message-4(r8)         | bne r8, r0, loop_3
