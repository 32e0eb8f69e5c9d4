; 3des on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher 3des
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
.context round_keys 384
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    li r1, 384                   | li r2, 128                   | li r3, -14                   | ld r4, constant_3f3f3f3f
    ld r5, constant_55555555     | ld r6, constant_ff00ff       | ld r7, constant_33333333     | ld r8, constant_ffff
    ld r9, constant_f0f0f0f      | ld r10, iv                   | ld r11, iv+4                 | xor r12, 0, 0
loop_3:
    ld r13, message(r12)         | ld r14, message+4(r12)       | xor r15, 0, 0                | nop
    xor r10, r14, r11            | xor-ror r11, r13, r10, 4     | nop                          | nop
    xor-and r13, r11, r10, r9    | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 12    | nop                          | nop
    xor-and r13, r11, r10, r8    | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 18    | nop                          | nop
    xor-and r13, r11, r10, r7    | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 6     | nop                          | nop
    xor-and r13, r11, r10, r6    | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 25    | nop                          | nop
    xor-and r13, r11, r10, r5    | nop                          | nop                          | nop
    xor-rol r10, r11, r13, 2     | xor-rol r11, r10, r13, 1     | nop                          | nop
loop_15:
    add r13, r15, 8              | ld r14, round_keys(r15)      | ld r16, round_keys+4(r15)    | ror-and r17, r11, 4, r4
    xor-sbox r14, r17, r16, t0.0 | and-xor r16, r11, r4, r14    | ld r17, round_keys(r13)      | xor r18, r17, r16
    sbox-xor r10, r16, r10, t0.0 | sbox r19, r16, t1.1          | sbox r20, r16, t2.2          | add r21, r13, 8
    ld r13, round_keys+4(r13)    | sbox-xor r14, r18, r14, t1.1 | sbox-xor r18, r18, r20, t2.2 | sbox-xor r19, r18, r19, t3.3
    xor r10, r19, r18            | xor-xor r16, r19, r18, r14   | xor r18, r3, 0               | sbox-xor r19, r16, r10, t3.3
    xor-xor r10, r14, r10, r19   | xor-and r14, r16, r19, r4    | xor-ror r16, r16, r19, 4     | nop
    xor-sbox r13, r14, r17, t0.0 | xor-sbox r16, r14, r17, t1.1 | and-xor r19, r16, r4, r13    | xor-sbox r20, r14, r17, t3.3
    sbox r11, r19, t0.0          | xor r13, r14, r17            | sbox-xor r14, r19, r11, t2.2 | xor-xor r16, r13, r20, r16
    nop                          | sbox-xor r11, r19, r11, t1.1 | sbox-xor r13, r13, r14, t2.2 | sbox-xor r14, r19, r16, t3.3
rounds_24:
    .rounds 2 bound 8
    add r18, r18, 2              | add r11, r21, 8              | ld r13, round_keys(r21)      | xor-xor r14, r11, r14, r13
    ld r13, round_keys+4(r21)    | and-xor r16, r14, r4, r13    | ror-and r17, r14, 4, r4      | ld r19, round_keys(r11)
    xor-sbox r13, r17, r13, t0.0 | sbox r17, r16, t1.1          | sbox r20, r16, t2.2          | xor r21, r17, r13
    sbox-xor r10, r16, r10, t0.0 | sbox-xor r13, r21, r13, t1.1 | sbox-xor r17, r21, r20, t2.2 | sbox-xor r20, r21, r17, t3.3
    xor r10, r20, r17            | xor-xor r16, r20, r17, r13   | add r21, r11, 8              | sbox-xor r17, r16, r10, t3.3
    xor-xor r10, r13, r10, r17   | ld r11, round_keys+4(r11)    | xor-and r13, r16, r17, r4    | xor-ror r16, r16, r17, 4
    xor-sbox r11, r13, r19, t0.0 | xor-sbox r16, r13, r19, t1.1 | and-xor r17, r16, r4, r11    | xor-sbox r20, r13, r19, t3.3
    sbox r11, r17, t0.0          | xor r13, r13, r19            | sbox-xor r14, r17, r14, t2.2 | xor-xor r16, r11, r20, r16
    bne r18, 0, rounds_24        | sbox-xor r11, r17, r11, t1.1 | sbox-xor r13, r13, r14, t2.2 | sbox-xor r14, r17, r16, t3.3
    add r15, r15, r2             | xor-xor r10, r11, r14, r13   | xor r11, r10, 0              | nop
    bne r15, r1, loop_15         | nop                          | nop                          | nop
    add r12, r12, 8              | ror r10, r11, 1              | ror r11, r10, 2              | nop
    xor-and r13, r11, r10, r5    | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 7     | nop                          | nop
    xor-and r13, r11, r10, r6    | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 26    | nop                          | nop
    xor-and r13, r11, r10, r7    | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 14    | nop                          | nop
    xor-and r13, r11, r10, r8    | nop                          | nop                          | nop
    xor r10, r10, r13            | xor-ror r11, r11, r13, 20    | nop                          | nop
    xor-and r13, r11, r10, r9    | nop                          | nop                          | nop
    xor r11, r10, r13            | xor-rol r10, r11, r13, 4     | nop                          | nop
    st r10, message-8(r12)       | st r11, message-4(r12)       | bne r12, r0, loop_3          | nop
    st r10, iv                   | st r11, iv+4                 | nop                          | nop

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
.context round_keys 384
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    ld r1, constant_3f3f3f3f     | ld r2, constant_55555555     | ld r3, constant_ff00ff       | ld r4, constant_33333333
    ld r5, constant_ffff         | ld r6, constant_f0f0f0f      | ld r7, iv                    | ld r8, iv+4
    xor r9, 0, 0                 | nop                          | nop                          | nop
loop_3:
    ld r10, message(r9)          | ld r11, message+4(r9)        | add r9, r9, 8                | ld r12, round_keys
    xor r7, r11, r8              | xor-ror r8, r10, r7, 4       | ld r10, round_keys+8         | ld r11, round_keys+12
    xor-and r13, r8, r7, r6      | ld r14, round_keys+4         | ld r15, round_keys+16        | ld r16, round_keys+24
    xor r7, r7, r13              | xor-ror r8, r8, r13, 12      | ld r13, round_keys+28        | ld r17, round_keys+20
    xor-and r18, r8, r7, r5      | nop                          | nop                          | nop
    xor r7, r7, r18              | xor-ror r8, r8, r18, 18      | nop                          | nop
    xor-and r18, r8, r7, r4      | nop                          | nop                          | nop
    xor r7, r7, r18              | xor-ror r8, r8, r18, 6       | ld r18, round_keys+32        | ld r19, round_keys+40
    xor-and r20, r8, r7, r3      | ld r21, round_keys+44        | ld r22, round_keys+36        | nop
    xor r7, r7, r20              | xor-ror r8, r8, r20, 25      | nop                          | nop
    xor-and r20, r8, r7, r2      | nop                          | nop                          | nop
    xor-rol r7, r8, r20, 2       | xor-rol r8, r7, r20, 1       | nop                          | nop
    and-xor r12, r8, r1, r12     | ror r20, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r14, r12, t0.0          | xor-sbox r20, r23, r14, t1.1 | and-xor r23, r20, r1, r14    | xor-sbox r24, r23, r14, t3.3
    sbox-xor r7, r23, r14, t0.0  | sbox-xor r14, r12, r20, t1.1 | sbox-xor r20, r23, r7, t2.2  | sbox-xor r23, r12, r24, t3.3
    xor r7, r23, r14             | xor-xor r12, r23, r14, r20   | sbox-xor r14, r12, r7, t2.2  | nop
    xor-xor r7, r20, r7, r14     | xor-and r12, r14, r12, r1    | xor-ror r14, r14, r12, 4     | nop
    xor r10, r12, r10            | and-xor r11, r14, r1, r11    | xor-sbox r12, r12, r10, t2.2 | xor-sbox r14, r12, r10, t3.3
    sbox-xor r8, r11, r12, t0.0  | sbox-xor r12, r11, r14, t1.1 | sbox-xor r14, r11, r8, t2.2  | ld r20, round_keys+48
    sbox-xor r8, r10, r12, t0.0  | sbox-xor r10, r10, r14, t1.1 | ld r11, round_keys+56        | sbox-xor r12, r11, r8, t3.3
    xor-xor r8, r12, r10, r8     | ld r10, round_keys+60        | ld r12, round_keys+52        | nop
    and-xor r14, r8, r1, r15     | ror r15, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r15, r14, t0.0          | xor-sbox r17, r23, r17, t1.1 | and-xor r23, r15, r1, r17    | xor-sbox r24, r23, r17, t3.3
    sbox-xor r7, r23, r15, t0.0  | sbox-xor r15, r14, r17, t1.1 | sbox-xor r17, r23, r7, t2.2  | sbox-xor r23, r14, r24, t3.3
    xor r7, r23, r15             | xor-xor r14, r23, r15, r17   | sbox-xor r15, r14, r7, t2.2  | nop
    xor-xor r7, r17, r7, r15     | xor-and r14, r15, r14, r1    | xor-ror r15, r15, r14, 4     | nop
    xor r13, r14, r16            | and-xor r14, r15, r1, r13    | xor-sbox r15, r14, r16, t2.2 | xor-sbox r16, r14, r16, t3.3
    sbox-xor r8, r14, r15, t0.0  | sbox-xor r15, r14, r16, t1.1 | sbox-xor r16, r14, r8, t2.2  | ld r17, round_keys+64
    sbox-xor r8, r13, r15, t0.0  | sbox-xor r13, r13, r16, t1.1 | ld r14, round_keys+72        | sbox-xor r15, r14, r8, t3.3
    xor-xor r8, r15, r13, r8     | ld r13, round_keys+76        | ld r15, round_keys+68        | nop
    and-xor r16, r8, r1, r18     | ror r18, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r18, r16, t0.0          | xor-sbox r22, r23, r22, t1.1 | and-xor r23, r18, r1, r22    | xor-sbox r24, r23, r22, t3.3
    sbox-xor r7, r23, r18, t0.0  | sbox-xor r18, r16, r22, t1.1 | sbox-xor r22, r23, r7, t2.2  | sbox-xor r23, r16, r24, t3.3
    xor r7, r23, r18             | xor-xor r16, r23, r18, r22   | sbox-xor r18, r16, r7, t2.2  | nop
    xor-xor r7, r22, r7, r18     | xor-and r16, r18, r16, r1    | xor-ror r18, r18, r16, 4     | nop
    xor r16, r16, r19            | and-xor r18, r18, r1, r21    | xor-sbox r19, r16, r19, t2.2 | xor-sbox r21, r16, r19, t3.3
    sbox-xor r8, r18, r19, t0.0  | sbox-xor r19, r18, r21, t1.1 | sbox-xor r21, r18, r8, t2.2  | ld r22, round_keys+80
    sbox-xor r8, r16, r19, t0.0  | sbox-xor r16, r16, r21, t1.1 | ld r18, round_keys+88        | sbox-xor r19, r18, r8, t3.3
    xor-xor r8, r19, r16, r8     | ld r16, round_keys+92        | ld r19, round_keys+84        | nop
    and-xor r20, r8, r1, r20     | ror r21, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r12, r20, t0.0          | xor-sbox r21, r23, r12, t1.1 | and-xor r23, r21, r1, r12    | xor-sbox r24, r23, r12, t3.3
    sbox-xor r7, r23, r12, t0.0  | sbox-xor r12, r20, r21, t1.1 | sbox-xor r21, r23, r7, t2.2  | sbox-xor r23, r20, r24, t3.3
    xor r7, r23, r12             | xor-xor r12, r23, r12, r21   | sbox-xor r20, r20, r7, t2.2  | nop
    xor-xor r7, r21, r7, r20     | xor-and r12, r20, r12, r1    | xor-ror r20, r20, r12, 4     | nop
    xor r10, r12, r11            | and-xor r11, r20, r1, r10    | xor-sbox r12, r12, r11, t2.2 | xor-sbox r20, r12, r11, t3.3
    sbox-xor r8, r11, r12, t0.0  | sbox-xor r12, r11, r20, t1.1 | sbox-xor r20, r11, r8, t2.2  | ld r21, round_keys+96
    sbox-xor r8, r10, r12, t0.0  | sbox-xor r10, r10, r20, t1.1 | ld r11, round_keys+104       | sbox-xor r12, r11, r8, t3.3
    xor-xor r8, r12, r10, r8     | ld r10, round_keys+108       | ld r12, round_keys+100       | nop
    and-xor r17, r8, r1, r17     | ror r20, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r15, r17, t0.0          | xor-sbox r20, r23, r15, t1.1 | and-xor r23, r20, r1, r15    | xor-sbox r24, r23, r15, t3.3
    sbox-xor r7, r23, r15, t0.0  | sbox-xor r15, r17, r20, t1.1 | sbox-xor r20, r23, r7, t2.2  | sbox-xor r23, r17, r24, t3.3
    xor r7, r23, r15             | xor-xor r15, r23, r15, r20   | sbox-xor r17, r17, r7, t2.2  | nop
    xor-xor r7, r20, r7, r17     | xor-and r15, r17, r15, r1    | xor-ror r17, r17, r15, 4     | nop
    xor r13, r15, r14            | and-xor r14, r17, r1, r13    | xor-sbox r15, r15, r14, t2.2 | xor-sbox r17, r15, r14, t3.3
    sbox-xor r8, r14, r15, t0.0  | sbox-xor r15, r14, r17, t1.1 | sbox-xor r17, r14, r8, t2.2  | ld r20, round_keys+112
    sbox-xor r8, r13, r15, t0.0  | sbox-xor r13, r13, r17, t1.1 | ld r14, round_keys+120       | sbox-xor r15, r14, r8, t3.3
    xor-xor r8, r15, r13, r8     | ld r13, round_keys+124       | ld r15, round_keys+116       | nop
    and-xor r17, r8, r1, r22     | ror r22, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r19, r17, t0.0          | xor-sbox r22, r23, r19, t1.1 | and-xor r23, r22, r1, r19    | xor-sbox r24, r23, r19, t3.3
    sbox-xor r7, r23, r19, t0.0  | sbox-xor r19, r17, r22, t1.1 | sbox-xor r22, r23, r7, t2.2  | sbox-xor r23, r17, r24, t3.3
    xor r7, r23, r19             | xor-xor r17, r23, r19, r22   | sbox-xor r19, r17, r7, t2.2  | nop
    xor-xor r7, r22, r7, r19     | xor-and r17, r19, r17, r1    | xor-ror r19, r19, r17, 4     | nop
    xor r16, r17, r18            | and-xor r17, r19, r1, r16    | xor-sbox r18, r17, r18, t2.2 | xor-sbox r19, r17, r18, t3.3
    sbox-xor r8, r17, r18, t0.0  | sbox-xor r18, r17, r19, t1.1 | sbox-xor r19, r17, r8, t2.2  | ld r22, round_keys+128
    sbox-xor r8, r16, r18, t0.0  | sbox-xor r16, r16, r19, t1.1 | ld r17, round_keys+136       | sbox-xor r18, r17, r8, t3.3
    xor-xor r8, r18, r16, r8     | ld r16, round_keys+140       | ld r18, round_keys+132       | nop
    and-xor r19, r8, r1, r21     | ror r21, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r12, r19, t0.0          | xor-sbox r21, r23, r12, t1.1 | and-xor r23, r21, r1, r12    | xor-sbox r24, r23, r12, t3.3
    sbox-xor r7, r23, r12, t0.0  | sbox-xor r12, r19, r21, t1.1 | sbox-xor r21, r23, r7, t2.2  | sbox-xor r23, r19, r24, t3.3
    xor r7, r23, r12             | xor-xor r12, r23, r12, r21   | sbox-xor r19, r19, r7, t2.2  | nop
    xor-xor r7, r21, r7, r19     | xor-and r12, r19, r12, r1    | xor-ror r19, r19, r12, 4     | nop
    xor r10, r12, r11            | and-xor r11, r19, r1, r10    | xor-sbox r12, r12, r11, t2.2 | xor-sbox r19, r12, r11, t3.3
    sbox-xor r8, r11, r12, t0.0  | sbox-xor r12, r11, r19, t1.1 | sbox-xor r19, r11, r8, t2.2  | ld r21, round_keys+144
    sbox-xor r8, r10, r12, t0.0  | sbox-xor r10, r10, r19, t1.1 | ld r11, round_keys+152       | sbox-xor r12, r11, r8, t3.3
    xor-xor r8, r12, r10, r8     | ld r10, round_keys+156       | ld r12, round_keys+148       | nop
    and-xor r19, r8, r1, r20     | ror r20, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r15, r19, t0.0          | xor-sbox r20, r23, r15, t1.1 | and-xor r23, r20, r1, r15    | xor-sbox r24, r23, r15, t3.3
    sbox-xor r7, r23, r15, t0.0  | sbox-xor r15, r19, r20, t1.1 | sbox-xor r20, r23, r7, t2.2  | sbox-xor r23, r19, r24, t3.3
    xor r7, r23, r15             | xor-xor r15, r23, r15, r20   | sbox-xor r19, r19, r7, t2.2  | nop
    xor-xor r7, r20, r7, r19     | xor-and r15, r19, r15, r1    | xor-ror r19, r19, r15, 4     | nop
    xor r13, r15, r14            | and-xor r14, r19, r1, r13    | xor-sbox r15, r15, r14, t2.2 | xor-sbox r19, r15, r14, t3.3
    sbox-xor r8, r14, r15, t0.0  | sbox-xor r15, r14, r19, t1.1 | sbox-xor r19, r14, r8, t2.2  | and-xor r20, r7, r1, r22
    sbox-xor r8, r13, r15, t0.0  | sbox-xor r13, r13, r19, t1.1 | ror r14, r7, 4               | sbox-xor r15, r14, r8, t3.3
    sbox r8, r20, t0.0           | xor-xor r13, r15, r13, r8    | ror-and r14, r7, 4, r1       | and-xor r15, r14, r1, r18
    sbox-xor r8, r15, r8, t0.0   | xor-sbox r13, r14, r18, t1.1 | sbox-xor r14, r15, r13, t2.2 | xor-sbox r15, r14, r18, t3.3
    ld r8, round_keys+160        | sbox-xor r13, r20, r13, t1.1 | sbox-xor r15, r20, r8, t2.2  | sbox-xor r18, r20, r15, t3.3
    xor r13, r18, r13            | xor-xor r18, r18, r13, r14   | ld r19, round_keys+168       | ld r20, round_keys+172
    xor-xor r13, r14, r13, r15   | xor-and r14, r15, r18, r1    | xor-ror r15, r15, r18, 4     | ld r18, round_keys+164
    xor r14, r14, r17            | and-xor r15, r15, r1, r16    | xor-sbox r16, r14, r17, t2.2 | xor-sbox r17, r14, r17, t3.3
    sbox-xor r7, r15, r16, t0.0  | sbox-xor r16, r15, r17, t1.1 | sbox-xor r17, r15, r7, t2.2  | ld r22, round_keys+176
    sbox-xor r7, r14, r16, t0.0  | sbox-xor r14, r14, r17, t1.1 | ld r15, round_keys+184       | sbox-xor r16, r15, r7, t3.3
    xor-xor r7, r16, r14, r7     | ld r14, round_keys+188       | ld r16, round_keys+180       | nop
    and-xor r17, r7, r1, r21     | ror r21, r7, 4               | ror-and r23, r7, 4, r1       | nop
    sbox r12, r17, t0.0          | xor-sbox r21, r23, r12, t1.1 | and-xor r23, r21, r1, r12    | xor-sbox r24, r23, r12, t3.3
    sbox-xor r12, r23, r12, t0.0 | sbox-xor r13, r17, r21, t1.1 | sbox-xor r21, r23, r13, t2.2 | sbox-xor r23, r17, r24, t3.3
    xor r12, r23, r13            | xor-xor r13, r23, r13, r21   | sbox-xor r17, r17, r12, t2.2 | nop
    xor-xor r12, r21, r12, r17   | xor-and r13, r17, r13, r1    | xor-ror r17, r17, r13, 4     | nop
    xor r10, r13, r11            | and-xor r11, r17, r1, r10    | xor-sbox r13, r13, r11, t2.2 | xor-sbox r17, r13, r11, t3.3
    sbox-xor r7, r11, r13, t0.0  | sbox-xor r13, r11, r17, t1.1 | sbox-xor r17, r11, r7, t2.2  | ld r21, round_keys+192
    sbox-xor r7, r10, r13, t0.0  | sbox-xor r10, r10, r17, t1.1 | ld r11, round_keys+200       | sbox-xor r13, r11, r7, t3.3
    xor-xor r7, r13, r10, r7     | ld r10, round_keys+204       | ld r13, round_keys+196       | nop
    and-xor r8, r7, r1, r8       | ror r17, r7, 4               | ror-and r23, r7, 4, r1       | nop
    sbox r17, r8, t0.0           | xor-sbox r18, r23, r18, t1.1 | and-xor r23, r17, r1, r18    | xor-sbox r24, r23, r18, t3.3
    sbox-xor r12, r23, r17, t0.0 | sbox-xor r17, r8, r18, t1.1  | sbox-xor r18, r23, r12, t2.2 | sbox-xor r23, r8, r24, t3.3
    xor r8, r23, r17             | xor-xor r12, r23, r17, r18   | sbox-xor r17, r8, r12, t2.2  | nop
    xor-xor r8, r18, r8, r17     | xor-and r12, r17, r12, r1    | xor-ror r17, r17, r12, 4     | nop
    xor r12, r12, r19            | and-xor r17, r17, r1, r20    | xor-sbox r18, r12, r19, t2.2 | xor-sbox r19, r12, r19, t3.3
    sbox-xor r7, r17, r18, t0.0  | sbox-xor r18, r17, r19, t1.1 | sbox-xor r19, r17, r7, t2.2  | ld r20, round_keys+208
    sbox-xor r7, r12, r18, t0.0  | sbox-xor r12, r12, r19, t1.1 | ld r17, round_keys+216       | sbox-xor r18, r17, r7, t3.3
    xor-xor r7, r18, r12, r7     | ld r12, round_keys+220       | ld r18, round_keys+212       | nop
    and-xor r19, r7, r1, r22     | ror r22, r7, 4               | ror-and r23, r7, 4, r1       | nop
    sbox r16, r19, t0.0          | xor-sbox r22, r23, r16, t1.1 | and-xor r23, r22, r1, r16    | xor-sbox r24, r23, r16, t3.3
    sbox-xor r8, r23, r16, t0.0  | sbox-xor r16, r19, r22, t1.1 | sbox-xor r22, r23, r8, t2.2  | sbox-xor r23, r19, r24, t3.3
    xor r8, r23, r16             | xor-xor r16, r23, r16, r22   | sbox-xor r19, r19, r8, t2.2  | nop
    xor-xor r8, r22, r8, r19     | xor-and r16, r19, r16, r1    | xor-ror r19, r19, r16, 4     | nop
    xor r14, r16, r15            | and-xor r15, r19, r1, r14    | xor-sbox r16, r16, r15, t2.2 | xor-sbox r19, r16, r15, t3.3
    sbox-xor r7, r15, r16, t0.0  | sbox-xor r16, r15, r19, t1.1 | sbox-xor r19, r15, r7, t2.2  | ld r22, round_keys+224
    sbox-xor r7, r14, r16, t0.0  | sbox-xor r14, r14, r19, t1.1 | ld r15, round_keys+232       | sbox-xor r16, r15, r7, t3.3
    xor-xor r7, r16, r14, r7     | ld r14, round_keys+236       | ld r16, round_keys+228       | nop
    and-xor r19, r7, r1, r21     | ror r21, r7, 4               | ror-and r23, r7, 4, r1       | nop
    sbox r13, r19, t0.0          | xor-sbox r21, r23, r13, t1.1 | and-xor r23, r21, r1, r13    | xor-sbox r24, r23, r13, t3.3
    sbox-xor r8, r23, r13, t0.0  | sbox-xor r13, r19, r21, t1.1 | sbox-xor r21, r23, r8, t2.2  | sbox-xor r23, r19, r24, t3.3
    xor r8, r23, r13             | xor-xor r13, r23, r13, r21   | sbox-xor r19, r19, r8, t2.2  | nop
    xor-xor r8, r21, r8, r19     | xor-and r13, r19, r13, r1    | xor-ror r19, r19, r13, 4     | nop
    xor r10, r13, r11            | and-xor r11, r19, r1, r10    | xor-sbox r13, r13, r11, t2.2 | xor-sbox r19, r13, r11, t3.3
    sbox-xor r7, r11, r13, t0.0  | sbox-xor r13, r11, r19, t1.1 | sbox-xor r19, r11, r7, t2.2  | ld r21, round_keys+240
    sbox-xor r7, r10, r13, t0.0  | sbox-xor r10, r10, r19, t1.1 | ld r11, round_keys+248       | sbox-xor r13, r11, r7, t3.3
    xor-xor r7, r13, r10, r7     | ld r10, round_keys+252       | ld r13, round_keys+244       | nop
    and-xor r19, r7, r1, r20     | ror r20, r7, 4               | ror-and r23, r7, 4, r1       | nop
    sbox r18, r19, t0.0          | xor-sbox r20, r23, r18, t1.1 | and-xor r23, r20, r1, r18    | xor-sbox r24, r23, r18, t3.3
    sbox-xor r8, r23, r18, t0.0  | sbox-xor r18, r19, r20, t1.1 | sbox-xor r20, r23, r8, t2.2  | sbox-xor r23, r19, r24, t3.3
    xor r8, r23, r18             | xor-xor r18, r23, r18, r20   | sbox-xor r19, r19, r8, t2.2  | nop
    xor-xor r8, r20, r8, r19     | xor-and r18, r19, r18, r1    | xor-ror r19, r19, r18, 4     | nop
    xor r12, r18, r17            | and-xor r17, r19, r1, r12    | xor-sbox r18, r18, r17, t2.2 | xor-sbox r19, r18, r17, t3.3
    sbox-xor r7, r17, r18, t0.0  | sbox-xor r18, r17, r19, t1.1 | sbox-xor r19, r17, r7, t2.2  | ld r20, round_keys+256
    sbox-xor r7, r12, r18, t0.0  | sbox-xor r12, r12, r19, t1.1 | ld r17, round_keys+264       | sbox-xor r18, r17, r7, t3.3
    xor-xor r7, r18, r12, r7     | ld r12, round_keys+268       | ld r18, round_keys+260       | nop
    and-xor r19, r7, r1, r22     | ror r22, r7, 4               | ror-and r23, r7, 4, r1       | nop
    sbox r16, r19, t0.0          | xor-sbox r22, r23, r16, t1.1 | and-xor r23, r22, r1, r16    | xor-sbox r24, r23, r16, t3.3
    sbox-xor r8, r23, r16, t0.0  | sbox-xor r16, r19, r22, t1.1 | sbox-xor r22, r23, r8, t2.2  | sbox-xor r23, r19, r24, t3.3
    xor r8, r23, r16             | xor-xor r16, r23, r16, r22   | sbox-xor r19, r19, r8, t2.2  | nop
    xor-xor r8, r22, r8, r19     | xor-and r16, r19, r16, r1    | xor-ror r19, r19, r16, 4     | nop
    xor r14, r16, r15            | and-xor r15, r19, r1, r14    | xor-sbox r16, r16, r15, t2.2 | xor-sbox r19, r16, r15, t3.3
    sbox-xor r7, r15, r16, t0.0  | sbox-xor r16, r15, r19, t1.1 | sbox-xor r19, r15, r7, t2.2  | ld r22, round_keys+272
    sbox-xor r7, r14, r16, t0.0  | sbox-xor r14, r14, r19, t1.1 | ld r15, round_keys+280       | sbox-xor r16, r15, r7, t3.3
    xor-xor r7, r16, r14, r7     | ld r14, round_keys+284       | ld r16, round_keys+276       | nop
    and-xor r19, r7, r1, r21     | ror r21, r7, 4               | ror-and r23, r7, 4, r1       | nop
    sbox r13, r19, t0.0          | xor-sbox r21, r23, r13, t1.1 | and-xor r23, r21, r1, r13    | xor-sbox r24, r23, r13, t3.3
    sbox-xor r8, r23, r13, t0.0  | sbox-xor r13, r19, r21, t1.1 | sbox-xor r21, r23, r8, t2.2  | sbox-xor r23, r19, r24, t3.3
    xor r8, r23, r13             | xor-xor r13, r23, r13, r21   | sbox-xor r19, r19, r8, t2.2  | nop
    xor-xor r8, r21, r8, r19     | xor-and r13, r19, r13, r1    | xor-ror r19, r19, r13, 4     | nop
    xor r10, r13, r11            | and-xor r11, r19, r1, r10    | xor-sbox r13, r13, r11, t2.2 | xor-sbox r19, r13, r11, t3.3
    sbox-xor r7, r11, r13, t0.0  | sbox-xor r13, r11, r19, t1.1 | sbox-xor r19, r11, r7, t2.2  | and-xor r20, r8, r1, r20
    sbox-xor r7, r10, r13, t0.0  | sbox-xor r10, r10, r19, t1.1 | ror r11, r8, 4               | sbox-xor r13, r11, r7, t3.3
    sbox r7, r20, t0.0           | xor-xor r10, r13, r10, r7    | ror-and r11, r8, 4, r1       | and-xor r13, r11, r1, r18
    sbox-xor r7, r13, r7, t0.0   | xor-sbox r10, r11, r18, t1.1 | sbox-xor r11, r13, r10, t2.2 | xor-sbox r13, r11, r18, t3.3
    ld r7, round_keys+288        | sbox-xor r10, r20, r10, t1.1 | sbox-xor r13, r20, r7, t2.2  | sbox-xor r18, r20, r13, t3.3
    xor r10, r18, r10            | xor-xor r18, r18, r10, r11   | ld r19, round_keys+296       | ld r20, round_keys+300
    xor-xor r10, r11, r10, r13   | xor-and r11, r13, r18, r1    | xor-ror r13, r13, r18, 4     | ld r18, round_keys+292
    xor r11, r11, r17            | and-xor r12, r13, r1, r12    | xor-sbox r13, r11, r17, t2.2 | xor-sbox r17, r11, r17, t3.3
    sbox-xor r8, r12, r13, t0.0  | sbox-xor r13, r12, r17, t1.1 | sbox-xor r17, r12, r8, t2.2  | ld r21, round_keys+304
    sbox-xor r8, r11, r13, t0.0  | sbox-xor r11, r11, r17, t1.1 | ld r12, round_keys+312       | sbox-xor r13, r12, r8, t3.3
    xor-xor r8, r13, r11, r8     | ld r11, round_keys+316       | ld r13, round_keys+308       | nop
    and-xor r17, r8, r1, r22     | ror r22, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r16, r17, t0.0          | xor-sbox r22, r23, r16, t1.1 | and-xor r23, r22, r1, r16    | xor-sbox r24, r23, r16, t3.3
    sbox-xor r10, r23, r16, t0.0 | sbox-xor r16, r17, r22, t1.1 | sbox-xor r22, r23, r10, t2.2 | sbox-xor r23, r17, r24, t3.3
    xor r10, r23, r16            | xor-xor r16, r23, r16, r22   | sbox-xor r17, r17, r10, t2.2 | nop
    xor-xor r10, r22, r10, r17   | xor-and r16, r17, r16, r1    | xor-ror r17, r17, r16, 4     | nop
    xor r14, r16, r15            | and-xor r15, r17, r1, r14    | xor-sbox r16, r16, r15, t2.2 | xor-sbox r17, r16, r15, t3.3
    sbox-xor r8, r15, r16, t0.0  | sbox-xor r16, r15, r17, t1.1 | sbox-xor r17, r15, r8, t2.2  | ld r22, round_keys+320
    sbox-xor r8, r14, r16, t0.0  | sbox-xor r14, r14, r17, t1.1 | ld r15, round_keys+328       | sbox-xor r16, r15, r8, t3.3
    xor-xor r8, r16, r14, r8     | ld r14, round_keys+332       | ld r16, round_keys+324       | nop
    and-xor r7, r8, r1, r7       | ror r17, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r17, r7, t0.0           | xor-sbox r18, r23, r18, t1.1 | and-xor r23, r17, r1, r18    | xor-sbox r24, r23, r18, t3.3
    sbox-xor r10, r23, r17, t0.0 | sbox-xor r17, r7, r18, t1.1  | sbox-xor r18, r23, r10, t2.2 | sbox-xor r23, r7, r24, t3.3
    xor r7, r23, r17             | xor-xor r10, r23, r17, r18   | sbox-xor r17, r7, r10, t2.2  | nop
    xor-xor r7, r18, r7, r17     | xor-and r10, r17, r10, r1    | xor-ror r17, r17, r10, 4     | nop
    xor r10, r10, r19            | and-xor r17, r17, r1, r20    | xor-sbox r18, r10, r19, t2.2 | xor-sbox r19, r10, r19, t3.3
    sbox-xor r8, r17, r18, t0.0  | sbox-xor r18, r17, r19, t1.1 | sbox-xor r19, r17, r8, t2.2  | ld r20, round_keys+336
    sbox-xor r8, r10, r18, t0.0  | sbox-xor r10, r10, r19, t1.1 | ld r17, round_keys+344       | sbox-xor r18, r17, r8, t3.3
    xor-xor r8, r18, r10, r8     | ld r10, round_keys+348       | ld r18, round_keys+340       | nop
    and-xor r19, r8, r1, r21     | ror r21, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r13, r19, t0.0          | xor-sbox r21, r23, r13, t1.1 | and-xor r23, r21, r1, r13    | xor-sbox r24, r23, r13, t3.3
    sbox-xor r7, r23, r13, t0.0  | sbox-xor r13, r19, r21, t1.1 | sbox-xor r21, r23, r7, t2.2  | sbox-xor r23, r19, r24, t3.3
    xor r7, r23, r13             | xor-xor r13, r23, r13, r21   | sbox-xor r19, r19, r7, t2.2  | nop
    xor-xor r7, r21, r7, r19     | xor-and r13, r19, r13, r1    | xor-ror r19, r19, r13, 4     | nop
    xor r11, r13, r12            | and-xor r12, r19, r1, r11    | xor-sbox r13, r13, r12, t2.2 | xor-sbox r19, r13, r12, t3.3
    sbox-xor r8, r12, r13, t0.0  | sbox-xor r13, r12, r19, t1.1 | sbox-xor r19, r12, r8, t2.2  | ld r21, round_keys+352
    sbox-xor r8, r11, r13, t0.0  | sbox-xor r11, r11, r19, t1.1 | ld r12, round_keys+360       | sbox-xor r13, r12, r8, t3.3
    xor-xor r8, r13, r11, r8     | ld r11, round_keys+364       | ld r13, round_keys+356       | nop
    and-xor r19, r8, r1, r22     | ror r22, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r16, r19, t0.0          | xor-sbox r22, r23, r16, t1.1 | and-xor r23, r22, r1, r16    | xor-sbox r24, r23, r16, t3.3
    sbox-xor r7, r23, r16, t0.0  | sbox-xor r16, r19, r22, t1.1 | sbox-xor r22, r23, r7, t2.2  | sbox-xor r23, r19, r24, t3.3
    xor r7, r23, r16             | xor-xor r16, r23, r16, r22   | sbox-xor r19, r19, r7, t2.2  | nop
    xor-xor r7, r22, r7, r19     | xor-and r16, r19, r16, r1    | xor-ror r19, r19, r16, 4     | nop
    xor r14, r16, r15            | and-xor r15, r19, r1, r14    | xor-sbox r16, r16, r15, t2.2 | xor-sbox r19, r16, r15, t3.3
    sbox-xor r8, r15, r16, t0.0  | sbox-xor r16, r15, r19, t1.1 | sbox-xor r19, r15, r8, t2.2  | ld r22, round_keys+368
    sbox-xor r8, r14, r16, t0.0  | sbox-xor r14, r14, r19, t1.1 | ld r15, round_keys+376       | sbox-xor r16, r15, r8, t3.3
    xor-xor r8, r16, r14, r8     | ld r14, round_keys+380       | ld r16, round_keys+372       | nop
    and-xor r19, r8, r1, r20     | ror r20, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r18, r19, t0.0          | xor-sbox r20, r23, r18, t1.1 | and-xor r23, r20, r1, r18    | xor-sbox r24, r23, r18, t3.3
    sbox-xor r7, r23, r18, t0.0  | sbox-xor r18, r19, r20, t1.1 | sbox-xor r20, r23, r7, t2.2  | sbox-xor r23, r19, r24, t3.3
    xor r7, r23, r18             | xor-xor r18, r23, r18, r20   | sbox-xor r19, r19, r7, t2.2  | nop
    xor-xor r7, r20, r7, r19     | xor-and r18, r19, r18, r1    | xor-ror r19, r19, r18, 4     | nop
    xor r10, r18, r17            | and-xor r17, r19, r1, r10    | xor-sbox r18, r18, r17, t2.2 | xor-sbox r19, r18, r17, t3.3
    sbox-xor r8, r17, r18, t0.0  | sbox-xor r18, r17, r19, t1.1 | sbox-xor r19, r17, r8, t2.2  | nop
    sbox-xor r8, r10, r18, t0.0  | sbox-xor r10, r10, r19, t1.1 | nop                          | sbox-xor r17, r17, r8, t3.3
    xor-xor r8, r17, r10, r8     | nop                          | nop                          | nop
    and-xor r10, r8, r1, r21     | ror r17, r8, 4               | ror-and r18, r8, 4, r1       | nop
    sbox r13, r10, t0.0          | xor-sbox r17, r18, r13, t1.1 | and-xor r18, r17, r1, r13    | xor-sbox r19, r18, r13, t3.3
    sbox-xor r7, r18, r13, t0.0  | sbox-xor r13, r10, r17, t1.1 | sbox-xor r17, r18, r7, t2.2  | sbox-xor r18, r10, r19, t3.3
    xor r7, r18, r13             | xor-xor r10, r18, r13, r17   | sbox-xor r13, r10, r7, t2.2  | nop
    xor-xor r7, r17, r7, r13     | xor-and r10, r13, r10, r1    | xor-ror r13, r13, r10, 4     | nop
    xor r10, r10, r12            | and-xor r11, r13, r1, r11    | xor-sbox r12, r10, r12, t2.2 | xor-sbox r13, r10, r12, t3.3
    sbox-xor r8, r11, r12, t0.0  | sbox-xor r12, r11, r13, t1.1 | sbox-xor r13, r11, r8, t2.2  | nop
    sbox-xor r8, r10, r12, t0.0  | sbox-xor r10, r10, r13, t1.1 | nop                          | sbox-xor r11, r11, r8, t3.3
    xor-xor r8, r11, r10, r8     | nop                          | nop                          | nop
    and-xor r10, r8, r1, r22     | ror r11, r8, 4               | ror-and r12, r8, 4, r1       | nop
    sbox r11, r10, t0.0          | xor-sbox r12, r12, r16, t1.1 | and-xor r13, r11, r1, r16    | xor-sbox r16, r12, r16, t3.3
    sbox-xor r7, r13, r11, t0.0  | sbox-xor r11, r10, r12, t1.1 | sbox-xor r12, r13, r7, t2.2  | sbox-xor r13, r10, r16, t3.3
    xor r7, r13, r11             | xor-xor r10, r13, r11, r12   | sbox-xor r11, r10, r7, t2.2  | nop
    xor-xor r7, r12, r7, r11     | xor-and r10, r11, r10, r1    | xor-ror r11, r11, r10, 4     | nop
    xor r10, r10, r15            | and-xor r11, r11, r1, r14    | xor-sbox r12, r10, r15, t2.2 | xor-sbox r13, r10, r15, t3.3
    sbox-xor r7, r11, r12, t0.0  | sbox-xor r8, r11, r13, t1.1  | sbox-xor r12, r11, r8, t2.2  | ror r13, r7, 1
    sbox-xor r7, r10, r8, t0.0   | sbox-xor r8, r10, r12, t1.1  | nop                          | sbox-xor r10, r11, r7, t3.3
    xor-xor r7, r10, r8, r7      | nop                          | nop                          | nop
    ror r7, r7, 2                | nop                          | nop                          | nop
    xor-and r8, r7, r13, r2      | nop                          | nop                          | nop
    xor r7, r13, r8              | xor-ror r8, r7, r8, 7        | nop                          | nop
    xor-and r10, r8, r7, r3      | nop                          | nop                          | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 26      | nop                          | nop
    xor-and r10, r8, r7, r4      | nop                          | nop                          | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 14      | nop                          | nop
    xor-and r10, r8, r7, r5      | nop                          | nop                          | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 20      | nop                          | nop
    xor-and r10, r8, r7, r6      | nop                          | nop                          | nop
    xor r8, r7, r10              | xor-rol r7, r8, r10, 4       | nop                          | nop
    st r7, message-8(r9)         | st r8, message-4(r9)         | bne r9, r0, loop_3           | nop
    st r7, iv                    | st r8, iv+4                  | nop                          | nop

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
.context round_keys 384
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    li r1, 384                   | li r2, 128                   | li r3, -14                   | ld r4, constant_3f3f3f3f
    ld r5, constant_55555555     | ld r6, constant_ff00ff       | ld r7, constant_33333333     | ld r8, constant_ffff
    ld r9, constant_f0f0f0f      | ld r10, iv                   | ld r11, iv+4                 | xor r12, 0, 0
loop_3:
    ld r13, message(r12)         | ld r14, message+4(r12)       | xor r15, 0, 0                | nop
    ror r16, r13, 4              | nop                          | nop                          | nop
    xor-and r17, r16, r14, r9    | nop                          | nop                          | nop
    xor r16, r14, r17            | xor-ror r17, r16, r17, 12    | nop                          | nop
    xor-and r18, r17, r16, r8    | nop                          | nop                          | nop
    xor r16, r16, r18            | xor-ror r17, r17, r18, 18    | nop                          | nop
    xor-and r18, r17, r16, r7    | nop                          | nop                          | nop
    xor r16, r16, r18            | xor-ror r17, r17, r18, 6     | nop                          | nop
    xor-and r18, r17, r16, r6    | nop                          | nop                          | nop
    xor r16, r16, r18            | xor-ror r17, r17, r18, 25    | nop                          | nop
    xor-and r18, r17, r16, r5    | nop                          | nop                          | nop
    xor-rol r16, r17, r18, 2     | xor-rol r17, r16, r18, 1     | nop                          | nop
loop_15:
    add r18, r15, 8              | ld r19, round_keys(r15)      | ld r20, round_keys+4(r15)    | ror-and r21, r17, 4, r4
    xor-sbox r19, r21, r20, t0.0 | and-xor r20, r17, r4, r19    | ld r21, round_keys(r18)      | xor r22, r21, r20
    sbox-xor r16, r20, r16, t0.0 | sbox r23, r20, t1.1          | sbox r24, r20, t2.2          | add r25, r18, 8
    ld r18, round_keys+4(r18)    | sbox-xor r19, r22, r19, t1.1 | sbox-xor r22, r22, r24, t2.2 | sbox-xor r23, r22, r23, t3.3
    xor r16, r23, r22            | xor-xor r20, r23, r22, r19   | xor r22, r3, 0               | sbox-xor r23, r20, r16, t3.3
    xor-xor r16, r19, r16, r23   | xor-and r19, r20, r23, r4    | xor-ror r20, r20, r23, 4     | nop
    xor-sbox r18, r19, r21, t0.0 | xor-sbox r20, r19, r21, t1.1 | and-xor r23, r20, r4, r18    | xor-sbox r24, r19, r21, t3.3
    sbox r17, r23, t0.0          | xor r18, r19, r21            | sbox-xor r19, r23, r17, t2.2 | xor-xor r20, r18, r24, r20
    nop                          | sbox-xor r17, r23, r17, t1.1 | sbox-xor r18, r18, r19, t2.2 | sbox-xor r19, r23, r20, t3.3
rounds_24:
    .rounds 2 bound 8
    add r22, r22, 2              | add r17, r25, 8              | ld r18, round_keys(r25)      | xor-xor r19, r17, r19, r18
    ld r18, round_keys+4(r25)    | and-xor r20, r19, r4, r18    | ror-and r21, r19, 4, r4      | ld r23, round_keys(r17)
    xor-sbox r18, r21, r18, t0.0 | sbox r21, r20, t1.1          | sbox r24, r20, t2.2          | xor r25, r21, r18
    sbox-xor r16, r20, r16, t0.0 | sbox-xor r18, r25, r18, t1.1 | sbox-xor r21, r25, r24, t2.2 | sbox-xor r24, r25, r21, t3.3
    xor r16, r24, r21            | xor-xor r20, r24, r21, r18   | add r25, r17, 8              | sbox-xor r21, r20, r16, t3.3
    xor-xor r16, r18, r16, r21   | ld r17, round_keys+4(r17)    | xor-and r18, r20, r21, r4    | xor-ror r20, r20, r21, 4
    xor-sbox r17, r18, r23, t0.0 | xor-sbox r20, r18, r23, t1.1 | and-xor r21, r20, r4, r17    | xor-sbox r24, r18, r23, t3.3
    sbox r17, r21, t0.0          | xor r18, r18, r23            | sbox-xor r19, r21, r19, t2.2 | xor-xor r20, r17, r24, r20
    bne r22, 0, rounds_24        | sbox-xor r17, r21, r17, t1.1 | sbox-xor r18, r18, r19, t2.2 | sbox-xor r19, r21, r20, t3.3
    add r15, r15, r2             | xor-xor r16, r17, r19, r18   | xor r17, r16, 0              | nop
    bne r15, r1, loop_15         | nop                          | nop                          | nop
    add r12, r12, 8              | ror r15, r17, 1              | ror r16, r16, 2              | nop
    xor-and r17, r16, r15, r5    | nop                          | nop                          | nop
    xor r15, r15, r17            | xor-ror r16, r16, r17, 7     | nop                          | nop
    xor-and r17, r16, r15, r6    | nop                          | nop                          | nop
    xor r15, r15, r17            | xor-ror r16, r16, r17, 26    | nop                          | nop
    xor-and r17, r16, r15, r7    | nop                          | nop                          | nop
    xor r15, r15, r17            | xor-ror r16, r16, r17, 14    | nop                          | nop
    xor-and r17, r16, r15, r8    | nop                          | nop                          | nop
    xor r15, r15, r17            | xor-ror r16, r16, r17, 20    | nop                          | nop
    xor-and r17, r16, r15, r9    | nop                          | nop                          | nop
    xor-rol r14, r16, r17, 4     | xor-xor r15, r15, r17, r11   | xor r11, r14, 0              | nop
    xor r13, r14, r10            | st r15, message-4(r12)       | xor r10, r13, 0              | nop
    st r13, message-8(r12)       | bne r12, r0, loop_3          | nop                          | nop
    st r10, iv                   | st r11, iv+4                 | nop                          | nop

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
.context round_keys 384
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    li r1, 384                   | li r2, 128                   | li r3, -14                   | ld r4, constant_3f3f3f3f
    ld r5, constant_55555555     | ld r6, constant_ff00ff       | ld r7, constant_33333333     | ld r8, constant_ffff
    ld r9, constant_f0f0f0f      | xor r10, 0, 0                | nop                          | nop
loop_3:
    ld r11, message(r10)         | ld r12, message+4(r10)       | xor r13, 0, 0                | nop
    ror r11, r11, 4              | nop                          | nop                          | nop
    xor-and r14, r11, r12, r9    | nop                          | nop                          | nop
    xor r11, r12, r14            | xor-ror r12, r11, r14, 12    | nop                          | nop
    xor-and r14, r12, r11, r8    | nop                          | nop                          | nop
    xor r11, r11, r14            | xor-ror r12, r12, r14, 18    | nop                          | nop
    xor-and r14, r12, r11, r7    | nop                          | nop                          | nop
    xor r11, r11, r14            | xor-ror r12, r12, r14, 6     | nop                          | nop
    xor-and r14, r12, r11, r6    | nop                          | nop                          | nop
    xor r11, r11, r14            | xor-ror r12, r12, r14, 25    | nop                          | nop
    xor-and r14, r12, r11, r5    | nop                          | nop                          | nop
    xor-rol r11, r12, r14, 2     | xor-rol r12, r11, r14, 1     | nop                          | nop
loop_15:
    add r14, r13, 8              | ld r15, round_keys(r13)      | ld r16, round_keys+4(r13)    | ror-and r17, r12, 4, r4
    xor-sbox r15, r17, r16, t0.0 | and-xor r16, r12, r4, r15    | ld r17, round_keys(r14)      | xor r18, r17, r16
    sbox-xor r11, r16, r11, t0.0 | sbox r19, r16, t1.1          | sbox r20, r16, t2.2          | add r21, r14, 8
    ld r14, round_keys+4(r14)    | sbox-xor r15, r18, r15, t1.1 | sbox-xor r18, r18, r20, t2.2 | sbox-xor r19, r18, r19, t3.3
    xor r11, r19, r18            | xor-xor r16, r19, r18, r15   | xor r18, r3, 0               | sbox-xor r19, r16, r11, t3.3
    xor-xor r11, r15, r11, r19   | xor-and r15, r16, r19, r4    | xor-ror r16, r16, r19, 4     | nop
    xor-sbox r14, r15, r17, t0.0 | xor-sbox r16, r15, r17, t1.1 | and-xor r19, r16, r4, r14    | xor-sbox r20, r15, r17, t3.3
    sbox r12, r19, t0.0          | xor r14, r15, r17            | sbox-xor r15, r19, r12, t2.2 | xor-xor r16, r14, r20, r16
    nop                          | sbox-xor r12, r19, r12, t1.1 | sbox-xor r14, r14, r15, t2.2 | sbox-xor r15, r19, r16, t3.3
rounds_24:
    .rounds 2 bound 8
    add r18, r18, 2              | add r12, r21, 8              | ld r14, round_keys(r21)      | xor-xor r15, r12, r15, r14
    ld r14, round_keys+4(r21)    | and-xor r16, r15, r4, r14    | ror-and r17, r15, 4, r4      | ld r19, round_keys(r12)
    xor-sbox r14, r17, r14, t0.0 | sbox r17, r16, t1.1          | sbox r20, r16, t2.2          | xor r21, r17, r14
    sbox-xor r11, r16, r11, t0.0 | sbox-xor r14, r21, r14, t1.1 | sbox-xor r17, r21, r20, t2.2 | sbox-xor r20, r21, r17, t3.3
    xor r11, r20, r17            | xor-xor r16, r20, r17, r14   | add r21, r12, 8              | sbox-xor r17, r16, r11, t3.3
    xor-xor r11, r14, r11, r17   | ld r12, round_keys+4(r12)    | xor-and r14, r16, r17, r4    | xor-ror r16, r16, r17, 4
    xor-sbox r12, r14, r19, t0.0 | xor-sbox r16, r14, r19, t1.1 | and-xor r17, r16, r4, r12    | xor-sbox r20, r14, r19, t3.3
    sbox r12, r17, t0.0          | xor r14, r14, r19            | sbox-xor r15, r17, r15, t2.2 | xor-xor r16, r12, r20, r16
    bne r18, 0, rounds_24        | sbox-xor r12, r17, r12, t1.1 | sbox-xor r14, r14, r15, t2.2 | sbox-xor r15, r17, r16, t3.3
    add r13, r13, r2             | xor-xor r11, r12, r15, r14   | xor r12, r11, 0              | nop
    bne r13, r1, loop_15         | nop                          | nop                          | nop
    add r10, r10, 8              | ror r11, r12, 1              | ror r12, r11, 2              | nop
    xor-and r13, r12, r11, r5    | nop                          | nop                          | nop
    xor r11, r11, r13            | xor-ror r12, r12, r13, 7     | nop                          | nop
    xor-and r13, r12, r11, r6    | nop                          | nop                          | nop
    xor r11, r11, r13            | xor-ror r12, r12, r13, 26    | nop                          | nop
    xor-and r13, r12, r11, r7    | nop                          | nop                          | nop
    xor r11, r11, r13            | xor-ror r12, r12, r13, 14    | nop                          | nop
    xor-and r13, r12, r11, r8    | nop                          | nop                          | nop
    xor r11, r11, r13            | xor-ror r12, r12, r13, 20    | nop                          | nop
    xor-and r13, r12, r11, r9    | nop                          | nop                          | nop
    xor r11, r11, r13            | xor-rol r12, r12, r13, 4     | nop                          | nop
    st r12, message-8(r10)       | st r11, message-4(r10)       | bne r10, r0, loop_3          | nop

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
.context round_keys 384
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    li r1, 384                   | li r2, 128                   | li r3, -14                   | ld r4, constant_3f3f3f3f
    ld r5, constant_55555555     | ld r6, constant_ff00ff       | ld r7, constant_33333333     | ld r8, constant_ffff
    ld r9, constant_f0f0f0f      | xor r10, 0, 0                | nop                          | nop
loop_3:
    ld r11, message(r10)         | ld r12, message+4(r10)       | xor r13, 0, 0                | nop
    ror r11, r11, 4              | nop                          | nop                          | nop
    xor-and r14, r11, r12, r9    | nop                          | nop                          | nop
    xor r11, r12, r14            | xor-ror r12, r11, r14, 12    | nop                          | nop
    xor-and r14, r12, r11, r8    | nop                          | nop                          | nop
    xor r11, r11, r14            | xor-ror r12, r12, r14, 18    | nop                          | nop
    xor-and r14, r12, r11, r7    | nop                          | nop                          | nop
    xor r11, r11, r14            | xor-ror r12, r12, r14, 6     | nop                          | nop
    xor-and r14, r12, r11, r6    | nop                          | nop                          | nop
    xor r11, r11, r14            | xor-ror r12, r12, r14, 25    | nop                          | nop
    xor-and r14, r12, r11, r5    | nop                          | nop                          | nop
    xor-rol r11, r12, r14, 2     | xor-rol r12, r11, r14, 1     | nop                          | nop
loop_15:
    add r14, r13, 8              | ld r15, round_keys(r13)      | ld r16, round_keys+4(r13)    | ror-and r17, r12, 4, r4
    xor-sbox r15, r17, r16, t0.0 | and-xor r16, r12, r4, r15    | ld r17, round_keys(r14)      | xor r18, r17, r16
    sbox-xor r11, r16, r11, t0.0 | sbox r19, r16, t1.1          | sbox r20, r16, t2.2          | add r21, r14, 8
    ld r14, round_keys+4(r14)    | sbox-xor r15, r18, r15, t1.1 | sbox-xor r18, r18, r20, t2.2 | sbox-xor r19, r18, r19, t3.3
    xor r11, r19, r18            | xor-xor r16, r19, r18, r15   | xor r18, r3, 0               | sbox-xor r19, r16, r11, t3.3
    xor-xor r11, r15, r11, r19   | xor-and r15, r16, r19, r4    | xor-ror r16, r16, r19, 4     | nop
    xor-sbox r14, r15, r17, t0.0 | xor-sbox r16, r15, r17, t1.1 | and-xor r19, r16, r4, r14    | xor-sbox r20, r15, r17, t3.3
    sbox r12, r19, t0.0          | xor r14, r15, r17            | sbox-xor r15, r19, r12, t2.2 | xor-xor r16, r14, r20, r16
    nop                          | sbox-xor r12, r19, r12, t1.1 | sbox-xor r14, r14, r15, t2.2 | sbox-xor r15, r19, r16, t3.3
rounds_24:
    .rounds 2 bound 8
    add r18, r18, 2              | add r12, r21, 8              | ld r14, round_keys(r21)      | xor-xor r15, r12, r15, r14
    ld r14, round_keys+4(r21)    | and-xor r16, r15, r4, r14    | ror-and r17, r15, 4, r4      | ld r19, round_keys(r12)
    xor-sbox r14, r17, r14, t0.0 | sbox r17, r16, t1.1          | sbox r20, r16, t2.2          | xor r21, r17, r14
    sbox-xor r11, r16, r11, t0.0 | sbox-xor r14, r21, r14, t1.1 | sbox-xor r17, r21, r20, t2.2 | sbox-xor r20, r21, r17, t3.3
    xor r11, r20, r17            | xor-xor r16, r20, r17, r14   | add r21, r12, 8              | sbox-xor r17, r16, r11, t3.3
    xor-xor r11, r14, r11, r17   | ld r12, round_keys+4(r12)    | xor-and r14, r16, r17, r4    | xor-ror r16, r16, r17, 4
    xor-sbox r12, r14, r19, t0.0 | xor-sbox r16, r14, r19, t1.1 | and-xor r17, r16, r4, r12    | xor-sbox r20, r14, r19, t3.3
    sbox r12, r17, t0.0          | xor r14, r14, r19            | sbox-xor r15, r17, r15, t2.2 | xor-xor r16, r12, r20, r16
    bne r18, 0, rounds_24        | sbox-xor r12, r17, r12, t1.1 | sbox-xor r14, r14, r15, t2.2 | sbox-xor r15, r17, r16, t3.3
    add r13, r13, r2             | xor-xor r11, r12, r15, r14   | xor r12, r11, 0              | nop
    bne r13, r1, loop_15         | nop                          | nop                          | nop
    add r10, r10, 8              | ror r11, r12, 1              | ror r12, r11, 2              | nop
    xor-and r13, r12, r11, r5    | nop                          | nop                          | nop
    xor r11, r11, r13            | xor-ror r12, r12, r13, 7     | nop                          | nop
    xor-and r13, r12, r11, r6    | nop                          | nop                          | nop
    xor r11, r11, r13            | xor-ror r12, r12, r13, 26    | nop                          | nop
    xor-and r13, r12, r11, r7    | nop                          | nop                          | nop
    xor r11, r11, r13            | xor-ror r12, r12, r13, 14    | nop                          | nop
    xor-and r13, r12, r11, r8    | nop                          | nop                          | nop
    xor r11, r11, r13            | xor-ror r12, r12, r13, 20    | nop                          | nop
    xor-and r13, r12, r11, r9    | nop                          | nop                          | nop
    xor r11, r11, r13            | xor-rol r12, r12, r13, 4     | nop                          | nop
    st r12, message-8(r10)       | st r11, message-4(r10)       | bne r10, r0, loop_3          | nop
