; des on cm-2wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, -128                  | ld r2, constant_3f3f3f3f
    ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333     | ld r6, constant_ffff
    ld r7, constant_f0f0f0f      | ld r8, iv
    ld r9, iv+4                  | xor r10, 0, 0
loop_5:
    ld r11, message(r10)         | ld r12, message+4(r10)
    xor r8, r12, r9              | xor-ror r9, r11, r8, 4
    xor-and r11, r9, r8, r7      | xor r12, r1, 0
    xor r8, r8, r11              | xor-ror r9, r9, r11, 12
    xor-and r11, r9, r8, r6      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 18
    xor-and r11, r9, r8, r5      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 6
    xor-and r11, r9, r8, r4      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 25
    xor-and r11, r9, r8, r3      | nop
    xor-rol r8, r9, r11, 2       | xor-rol r9, r8, r11, 1
rounds_17:
    .rounds 2 bound 13
    ld r11, round_keys+132(r12)  | ror-and r13, r9, 4, r2
    ld r11, round_keys+128(r12)  | xor r13, r13, r11
    and-xor r8, r9, r2, r11      | sbox-xor r11, r13, r8, t1.1
    sbox-xor r11, r13, r11, t0.0 | ld r14, round_keys+140(r12)
    sbox r15, r8, t1.1           | ld r16, round_keys+136(r12)
    sbox-xor r11, r13, r15, t3.3 | sbox-xor r15, r8, r11, t2.2
    sbox-xor r11, r8, r15, t0.0  | sbox-xor r13, r13, r11, t2.2
    add r12, r12, 16             | sbox-xor r8, r8, r13, t3.3
    xor r8, r11, r8              | xor-ror r11, r11, r8, 4
    and-xor r11, r8, r2, r16     | and-xor r13, r11, r2, r14
    sbox r9, r11, t1.1           | sbox-xor r14, r13, r9, t2.2
    sbox-xor r9, r13, r9, t1.1   | sbox-xor r14, r11, r14, t2.2
    sbox-xor r9, r13, r9, t0.0   | sbox-xor r13, r13, r14, t3.3
    sbox r11, r11, t0.0          | sbox-xor r13, r11, r13, t3.3
    xor-xor r9, r11, r13, r9     | bne r12, 0, rounds_17
    ror r8, r8, 1                | ror r9, r9, 2
    xor-and r11, r9, r8, r3      | add r10, r10, 8
    xor r8, r8, r11              | xor-ror r9, r9, r11, 7
    xor-and r11, r9, r8, r4      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 26
    xor-and r11, r9, r8, r5      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 14
    xor-and r11, r9, r8, r6      | nop
    xor r8, r8, r11              | xor-ror r9, r9, r11, 20
    xor-and r11, r9, r8, r7      | nop
    xor r9, r8, r11              | xor-rol r8, r9, r11, 4
    st r8, message-8(r10)        | st r9, message-4(r10)
    bne r10, r0, loop_5          | nop
    st r8, iv                    | st r9, iv+4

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
    ld r1, constant_3f3f3f3f     | ld r2, constant_55555555
    ld r3, constant_ff00ff       | ld r4, constant_33333333
    ld r5, constant_ffff         | ld r6, constant_f0f0f0f
    ld r7, iv                    | ld r8, iv+4
    xor r9, 0, 0                 | nop
loop_5:
    ld r10, message(r9)          | ld r11, message+4(r9)
    xor r7, r11, r8              | xor-ror r8, r10, r7, 4
    xor-and r10, r8, r7, r6      | ld r11, round_keys+4
    xor r7, r7, r10              | xor-ror r8, r8, r10, 12
    xor-and r10, r8, r7, r5      | ld r12, round_keys
    xor r7, r7, r10              | xor-ror r8, r8, r10, 18
    xor-and r10, r8, r7, r4      | ld r13, round_keys+12
    xor r7, r7, r10              | xor-ror r8, r8, r10, 6
    xor-and r10, r8, r7, r3      | ld r14, round_keys+8
    xor r7, r7, r10              | xor-ror r8, r8, r10, 25
    xor-and r10, r8, r7, r2      | ld r15, round_keys+20
    xor-rol r7, r7, r10, 1       | xor-rol r8, r8, r10, 2
    ror-and r10, r7, 4, r1       | and-xor r12, r7, r1, r12
    xor r10, r10, r11            | sbox r11, r12, t1.1
    sbox-xor r8, r10, r8, t1.1   | sbox-xor r11, r10, r11, t3.3
    sbox-xor r8, r10, r8, t0.0   | sbox-xor r10, r10, r11, t2.2
    sbox-xor r8, r12, r8, t2.2   | sbox-xor r10, r12, r10, t3.3
    sbox-xor r8, r12, r8, t0.0   | ld r11, round_keys+16
    xor-ror r8, r8, r10, 4       | xor r10, r8, r10
    and-xor r8, r8, r1, r13      | and-xor r12, r10, r1, r14
    sbox-xor r7, r8, r7, t2.2    | sbox r13, r12, t1.1
    sbox-xor r7, r12, r7, t2.2   | sbox-xor r13, r8, r13, t1.1
    sbox-xor r7, r8, r7, t3.3    | sbox-xor r8, r8, r13, t0.0
    sbox r7, r12, t0.0           | sbox-xor r12, r12, r7, t3.3
    xor-xor r7, r7, r12, r8      | ld r8, round_keys+28
    ror-and r11, r7, 4, r1       | and-xor r12, r7, r1, r11
    xor r11, r11, r15            | sbox r13, r12, t1.1
    sbox-xor r10, r11, r10, t1.1 | sbox-xor r13, r11, r13, t3.3
    sbox-xor r10, r11, r10, t0.0 | sbox-xor r11, r11, r13, t2.2
    sbox-xor r10, r12, r10, t2.2 | sbox-xor r11, r12, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | ld r12, round_keys+24
    xor-ror r10, r10, r11, 4     | xor r11, r10, r11
    and-xor r8, r10, r1, r8      | and-xor r10, r11, r1, r12
    sbox-xor r7, r8, r7, t2.2    | sbox r12, r10, t1.1
    sbox-xor r7, r10, r7, t2.2   | sbox-xor r12, r8, r12, t1.1
    sbox-xor r7, r8, r7, t3.3    | sbox-xor r8, r8, r12, t0.0
    sbox r7, r10, t0.0           | sbox-xor r10, r10, r7, t3.3
    xor-xor r7, r7, r10, r8      | ld r8, round_keys+36
    ror-and r10, r7, 4, r1       | ld r12, round_keys+32
    xor r8, r10, r8              | and-xor r10, r7, r1, r12
    sbox-xor r11, r8, r11, t1.1  | ld r12, round_keys+44
    sbox r11, r10, t1.1          | sbox-xor r13, r8, r11, t0.0
    sbox-xor r11, r8, r11, t3.3  | sbox-xor r13, r10, r13, t2.2
    sbox-xor r8, r8, r11, t2.2   | sbox-xor r11, r10, r13, t0.0
    sbox-xor r8, r10, r8, t3.3   | ld r10, round_keys+40
    xor-ror r8, r11, r8, 4       | xor r11, r11, r8
    and-xor r8, r8, r1, r12      | and-xor r10, r11, r1, r10
    sbox-xor r7, r8, r7, t2.2    | sbox r12, r10, t1.1
    sbox-xor r7, r10, r7, t2.2   | sbox-xor r12, r8, r12, t1.1
    sbox-xor r7, r8, r7, t3.3    | sbox-xor r8, r8, r12, t0.0
    sbox r7, r10, t0.0           | sbox-xor r10, r10, r7, t3.3
    xor-xor r7, r7, r10, r8      | ld r8, round_keys+52
    ror-and r10, r7, 4, r1       | ld r12, round_keys+48
    xor r8, r10, r8              | and-xor r10, r7, r1, r12
    sbox-xor r11, r8, r11, t1.1  | ld r12, round_keys+60
    sbox r11, r10, t1.1          | sbox-xor r13, r8, r11, t0.0
    sbox-xor r11, r8, r11, t3.3  | sbox-xor r13, r10, r13, t2.2
    sbox-xor r8, r8, r11, t2.2   | sbox-xor r11, r10, r13, t0.0
    sbox-xor r8, r10, r8, t3.3   | ld r10, round_keys+56
    xor-ror r8, r11, r8, 4       | xor r11, r11, r8
    and-xor r8, r8, r1, r12      | and-xor r10, r11, r1, r10
    sbox-xor r7, r8, r7, t2.2    | sbox r12, r10, t1.1
    sbox-xor r7, r10, r7, t2.2   | sbox-xor r12, r8, r12, t1.1
    sbox-xor r7, r8, r7, t3.3    | sbox-xor r8, r8, r12, t0.0
    sbox r7, r10, t0.0           | sbox-xor r10, r10, r7, t3.3
    xor-xor r7, r7, r10, r8      | ld r8, round_keys+68
    ror-and r10, r7, 4, r1       | ld r12, round_keys+64
    xor r8, r10, r8              | and-xor r10, r7, r1, r12
    sbox-xor r11, r8, r11, t1.1  | ld r12, round_keys+76
    sbox r11, r10, t1.1          | sbox-xor r13, r8, r11, t0.0
    sbox-xor r11, r8, r11, t3.3  | sbox-xor r13, r10, r13, t2.2
    sbox-xor r8, r8, r11, t2.2   | sbox-xor r11, r10, r13, t0.0
    sbox-xor r8, r10, r8, t3.3   | ld r10, round_keys+72
    xor-ror r8, r11, r8, 4       | xor r11, r11, r8
    and-xor r8, r8, r1, r12      | and-xor r10, r11, r1, r10
    sbox-xor r7, r8, r7, t2.2    | sbox r12, r10, t1.1
    sbox-xor r7, r10, r7, t2.2   | sbox-xor r12, r8, r12, t1.1
    sbox-xor r7, r8, r7, t3.3    | sbox-xor r8, r8, r12, t0.0
    sbox r7, r10, t0.0           | sbox-xor r10, r10, r7, t3.3
    xor-xor r7, r7, r10, r8      | ld r8, round_keys+84
    ror-and r10, r7, 4, r1       | ld r12, round_keys+80
    xor r8, r10, r8              | and-xor r10, r7, r1, r12
    sbox-xor r11, r8, r11, t1.1  | ld r12, round_keys+92
    sbox r11, r10, t1.1          | sbox-xor r13, r8, r11, t0.0
    sbox-xor r11, r8, r11, t3.3  | sbox-xor r13, r10, r13, t2.2
    sbox-xor r8, r8, r11, t2.2   | sbox-xor r11, r10, r13, t0.0
    sbox-xor r8, r10, r8, t3.3   | ld r10, round_keys+88
    xor-ror r8, r11, r8, 4       | xor r11, r11, r8
    and-xor r8, r8, r1, r12      | and-xor r10, r11, r1, r10
    sbox-xor r7, r8, r7, t2.2    | sbox r12, r10, t1.1
    sbox-xor r7, r10, r7, t2.2   | sbox-xor r12, r8, r12, t1.1
    sbox-xor r7, r8, r7, t3.3    | sbox-xor r8, r8, r12, t0.0
    sbox r7, r10, t0.0           | sbox-xor r10, r10, r7, t3.3
    xor-xor r7, r7, r10, r8      | ld r8, round_keys+100
    ror-and r10, r7, 4, r1       | ld r12, round_keys+96
    xor r8, r10, r8              | and-xor r10, r7, r1, r12
    sbox-xor r11, r8, r11, t1.1  | ld r12, round_keys+108
    sbox r11, r10, t1.1          | sbox-xor r13, r8, r11, t0.0
    sbox-xor r11, r8, r11, t3.3  | sbox-xor r13, r10, r13, t2.2
    sbox-xor r8, r8, r11, t2.2   | sbox-xor r11, r10, r13, t0.0
    sbox-xor r8, r10, r8, t3.3   | ld r10, round_keys+104
    xor-ror r8, r11, r8, 4       | xor r11, r11, r8
    and-xor r8, r8, r1, r12      | and-xor r10, r11, r1, r10
    sbox-xor r7, r8, r7, t2.2    | sbox r12, r10, t1.1
    sbox-xor r7, r10, r7, t2.2   | sbox-xor r12, r8, r12, t1.1
    sbox-xor r7, r8, r7, t3.3    | sbox-xor r8, r8, r12, t0.0
    sbox r7, r10, t0.0           | sbox-xor r10, r10, r7, t3.3
    xor-xor r7, r7, r10, r8      | ld r8, round_keys+116
    ror-and r10, r7, 4, r1       | ld r12, round_keys+112
    xor r8, r10, r8              | and-xor r10, r7, r1, r12
    sbox-xor r11, r8, r11, t1.1  | ld r12, round_keys+124
    sbox r11, r10, t1.1          | sbox-xor r13, r8, r11, t0.0
    sbox-xor r11, r8, r11, t3.3  | sbox-xor r13, r10, r13, t2.2
    sbox-xor r8, r8, r11, t2.2   | sbox-xor r11, r10, r13, t0.0
    sbox-xor r8, r10, r8, t3.3   | ld r10, round_keys+120
    xor-ror r8, r11, r8, 4       | xor r11, r11, r8
    and-xor r8, r8, r1, r12      | and-xor r10, r11, r1, r10
    sbox-xor r7, r8, r7, t2.2    | sbox r12, r10, t1.1
    sbox-xor r7, r10, r7, t2.2   | sbox-xor r12, r8, r12, t1.1
    sbox-xor r7, r8, r7, t3.3    | sbox-xor r8, r8, r12, t0.0
    sbox r7, r10, t0.0           | sbox-xor r10, r10, r7, t3.3
    xor-xor r7, r7, r10, r8      | ror r8, r11, 1
    ror r7, r7, 2                | add r9, r9, 8
    xor-and r10, r7, r8, r2      | nop
    xor r7, r8, r10              | xor-ror r8, r7, r10, 7
    xor-and r10, r8, r7, r3      | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 26
    xor-and r10, r8, r7, r4      | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 14
    xor-and r10, r8, r7, r5      | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 20
    xor-and r10, r8, r7, r6      | nop
    xor r8, r7, r10              | xor-rol r7, r8, r10, 4
    st r7, message-8(r9)         | st r8, message-4(r9)
    bne r9, r0, loop_5           | nop
    st r7, iv                    | st r8, iv+4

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
    li r1, -128                  | ld r2, constant_3f3f3f3f
    ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333     | ld r6, constant_ffff
    ld r7, constant_f0f0f0f      | ld r8, iv
    ld r9, iv+4                  | xor r10, 0, 0
loop_5:
    ld r11, message(r10)         | ld r12, message+4(r10)
    ror r13, r11, 4              | xor r14, r1, 0
    xor-and r15, r13, r12, r7    | nop
    xor r13, r12, r15            | xor-ror r15, r13, r15, 12
    xor-and r16, r15, r13, r6    | nop
    xor r13, r13, r16            | xor-ror r15, r15, r16, 18
    xor-and r16, r15, r13, r5    | nop
    xor r13, r13, r16            | xor-ror r15, r15, r16, 6
    xor-and r16, r15, r13, r4    | nop
    xor r13, r13, r16            | xor-ror r15, r15, r16, 25
    xor-and r16, r15, r13, r3    | nop
    xor-rol r13, r15, r16, 2     | xor-rol r15, r13, r16, 1
rounds_17:
    .rounds 2 bound 13
    ld r16, round_keys+132(r14)  | ror-and r17, r15, 4, r2
    ld r16, round_keys+128(r14)  | xor r17, r17, r16
    and-xor r13, r15, r2, r16    | sbox-xor r16, r17, r13, t1.1
    sbox-xor r16, r17, r16, t0.0 | ld r18, round_keys+140(r14)
    sbox r19, r13, t1.1          | ld r20, round_keys+136(r14)
    sbox-xor r16, r17, r19, t3.3 | sbox-xor r19, r13, r16, t2.2
    sbox-xor r16, r13, r19, t0.0 | sbox-xor r17, r17, r16, t2.2
    add r14, r14, 16             | sbox-xor r13, r13, r17, t3.3
    xor r13, r16, r13            | xor-ror r16, r16, r13, 4
    and-xor r16, r13, r2, r20    | and-xor r17, r16, r2, r18
    sbox r15, r16, t1.1          | sbox-xor r18, r17, r15, t2.2
    sbox-xor r15, r17, r15, t1.1 | sbox-xor r18, r16, r18, t2.2
    sbox-xor r15, r17, r15, t0.0 | sbox-xor r17, r17, r18, t3.3
    sbox r16, r16, t0.0          | sbox-xor r17, r16, r17, t3.3
    xor-xor r15, r16, r17, r15   | bne r14, 0, rounds_17
    ror r13, r13, 1              | ror r14, r15, 2
    xor-and r15, r14, r13, r3    | add r10, r10, 8
    xor r13, r13, r15            | xor-ror r14, r14, r15, 7
    xor-and r15, r14, r13, r4    | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 26
    xor-and r15, r14, r13, r5    | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 14
    xor-and r15, r14, r13, r6    | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 20
    xor-and r15, r14, r13, r7    | nop
    xor-rol r9, r14, r15, 4      | xor-xor r13, r13, r15, r9
    xor r8, r9, r8               | st r13, message-4(r10)
    st r8, message-8(r10)        | xor r8, r11, 0
    xor r9, r12, 0               | bne r10, r0, loop_5
    st r8, iv                    | st r9, iv+4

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
    li r1, -128                  | ld r2, constant_3f3f3f3f
    ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333     | ld r6, constant_ffff
    ld r7, constant_f0f0f0f      | xor r8, 0, 0
loop_4:
    ld r9, message(r8)           | ld r10, message+4(r8)
    ror r9, r9, 4                | xor r11, r1, 0
    xor-and r12, r9, r10, r7     | nop
    xor r9, r10, r12             | xor-ror r10, r9, r12, 12
    xor-and r12, r10, r9, r6     | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 18
    xor-and r12, r10, r9, r5     | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 6
    xor-and r12, r10, r9, r4     | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 25
    xor-and r12, r10, r9, r3     | nop
    xor-rol r9, r10, r12, 2      | xor-rol r10, r9, r12, 1
rounds_16:
    .rounds 2 bound 13
    ld r12, round_keys+132(r11)  | ror-and r13, r10, 4, r2
    ld r12, round_keys+128(r11)  | xor r13, r13, r12
    and-xor r9, r10, r2, r12     | sbox-xor r12, r13, r9, t1.1
    sbox-xor r12, r13, r12, t0.0 | ld r14, round_keys+140(r11)
    sbox r15, r9, t1.1           | ld r16, round_keys+136(r11)
    sbox-xor r12, r13, r15, t3.3 | sbox-xor r15, r9, r12, t2.2
    sbox-xor r12, r9, r15, t0.0  | sbox-xor r13, r13, r12, t2.2
    add r11, r11, 16             | sbox-xor r9, r9, r13, t3.3
    xor r9, r12, r9              | xor-ror r12, r12, r9, 4
    and-xor r12, r9, r2, r16     | and-xor r13, r12, r2, r14
    sbox r10, r12, t1.1          | sbox-xor r14, r13, r10, t2.2
    sbox-xor r10, r13, r10, t1.1 | sbox-xor r14, r12, r14, t2.2
    sbox-xor r10, r13, r10, t0.0 | sbox-xor r13, r13, r14, t3.3
    sbox r12, r12, t0.0          | sbox-xor r13, r12, r13, t3.3
    xor-xor r10, r12, r13, r10   | bne r11, 0, rounds_16
    ror r9, r9, 1                | ror r10, r10, 2
    xor-and r11, r10, r9, r3     | add r8, r8, 8
    xor r9, r9, r11              | xor-ror r10, r10, r11, 7
    xor-and r11, r10, r9, r4     | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 26
    xor-and r11, r10, r9, r5     | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 14
    xor-and r11, r10, r9, r6     | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 20
    xor-and r11, r10, r9, r7     | nop
    xor r9, r9, r11              | xor-rol r10, r10, r11, 4
    st r10, message-8(r8)        | st r9, message-4(r8)
    bne r8, r0, loop_4           | nop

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
    li r1, -128                  | ld r2, constant_3f3f3f3f
    ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333     | ld r6, constant_ffff
    ld r7, constant_f0f0f0f      | xor r8, 0, 0
loop_4:
    ld r9, message(r8)           | ld r10, message+4(r8)
    ror r9, r9, 4                | xor r11, r1, 0
    xor-and r12, r9, r10, r7     | nop
    xor r9, r10, r12             | xor-ror r10, r9, r12, 12
    xor-and r12, r10, r9, r6     | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 18
    xor-and r12, r10, r9, r5     | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 6
    xor-and r12, r10, r9, r4     | nop
    xor r9, r9, r12              | xor-ror r10, r10, r12, 25
    xor-and r12, r10, r9, r3     | nop
    xor-rol r9, r10, r12, 2      | xor-rol r10, r9, r12, 1
rounds_16:
    .rounds 2 bound 13
    ld r12, round_keys+132(r11)  | ror-and r13, r10, 4, r2
    ld r12, round_keys+128(r11)  | xor r13, r13, r12
    and-xor r9, r10, r2, r12     | sbox-xor r12, r13, r9, t1.1
    sbox-xor r12, r13, r12, t0.0 | ld r14, round_keys+140(r11)
    sbox r15, r9, t1.1           | ld r16, round_keys+136(r11)
    sbox-xor r12, r13, r15, t3.3 | sbox-xor r15, r9, r12, t2.2
    sbox-xor r12, r9, r15, t0.0  | sbox-xor r13, r13, r12, t2.2
    add r11, r11, 16             | sbox-xor r9, r9, r13, t3.3
    xor r9, r12, r9              | xor-ror r12, r12, r9, 4
    and-xor r12, r9, r2, r16     | and-xor r13, r12, r2, r14
    sbox r10, r12, t1.1          | sbox-xor r14, r13, r10, t2.2
    sbox-xor r10, r13, r10, t1.1 | sbox-xor r14, r12, r14, t2.2
    sbox-xor r10, r13, r10, t0.0 | sbox-xor r13, r13, r14, t3.3
    sbox r12, r12, t0.0          | sbox-xor r13, r12, r13, t3.3
    xor-xor r10, r12, r13, r10   | bne r11, 0, rounds_16
    ror r9, r9, 1                | ror r10, r10, 2
    xor-and r11, r10, r9, r3     | add r8, r8, 8
    xor r9, r9, r11              | xor-ror r10, r10, r11, 7
    xor-and r11, r10, r9, r4     | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 26
    xor-and r11, r10, r9, r5     | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 14
    xor-and r11, r10, r9, r6     | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 20
    xor-and r11, r10, r9, r7     | nop
    xor r9, r9, r11              | xor-rol r10, r10, r11, 4
    st r10, message-8(r8)        | st r9, message-4(r8)
    bne r8, r0, loop_4           | nop
