; des on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, -120                | ld r2, constant_3f3f3f3f    | ld r3, constant_55555555    | ld r4, constant_ff00ff      | ld r5, constant_33333333     | ld r6, constant_ffff         | ld r7, constant_f0f0f0f      | ld r8, iv
    ld r9, iv+4                | xor r10, 0, 0               | nop                         | nop                         | nop                          | nop                          | nop                          | nop
loop_2:
    ld r11, message(r10)       | ld r12, message+4(r10)      | xor r13, r1, 0              | nop                         | nop                          | nop                          | nop                          | nop
    xor r8, r12, r9            | xor-ror r9, r11, r8, 4      | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r9, r8, r7    | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r8, r8, r11            | xor-ror r9, r9, r11, 12     | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r9, r8, r6    | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r8, r8, r11            | xor-ror r9, r9, r11, 18     | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r9, r8, r5    | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r8, r8, r11            | xor-ror r9, r9, r11, 6      | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r9, r8, r4    | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r8, r8, r11            | xor-ror r9, r9, r11, 25     | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r9, r8, r3    | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-rol r8, r9, r11, 2     | xor-rol r9, r8, r11, 1      | nop                         | nop                         | nop                          | nop                          | nop                          | nop
rounds_14:
    .rounds 1 bound 4
    ld r8, round_keys+120(r13) | ld r11, round_keys+124(r13) | and r12, r9, r2             | ror-and r14, r9, 4, r2      | xor r15, r8, 0               | nop                          | nop                          | nop
    xor-sbox r8, r12, r8, t0.0 | xor-sbox r11, r12, r8, t1.1 | xor-sbox r12, r12, r8, t2.2 | xor-sbox r14, r12, r8, t3.3 | xor-sbox r16, r14, r11, t0.0 | xor-sbox r17, r14, r11, t1.1 | xor-sbox r18, r14, r11, t2.2 | xor-sbox r19, r14, r11, t3.3
    xor-xor r8, r12, r14, r18  | xor-xor r11, r8, r11, r15   | xor-xor r12, r16, r19, r17  | nop                         | nop                          | nop                          | nop                          | nop
    add r13, r13, 8            | xor-xor r9, r11, r12, r8    | xor r8, r9, 0               | bne r13, 0, rounds_14       | nop                          | nop                          | nop                          | nop
    add r10, r10, 8            | ror r8, r8, 1               | ror r9, r9, 2               | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r9, r8, r3    | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r8, r8, r11            | xor-ror r9, r9, r11, 7      | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r9, r8, r4    | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r8, r8, r11            | xor-ror r9, r9, r11, 26     | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r9, r8, r5    | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r8, r8, r11            | xor-ror r9, r9, r11, 14     | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r9, r8, r6    | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r8, r8, r11            | xor-ror r9, r9, r11, 20     | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r9, r8, r7    | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r8, r11            | xor-rol r8, r9, r11, 4      | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    st r8, message-8(r10)      | st r9, message-4(r10)       | bne r10, r0, loop_2         | nop                         | nop                          | nop                          | nop                          | nop
    st r8, iv                  | st r9, iv+4                 | nop                         | nop                         | nop                          | nop                          | nop                          | nop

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
    ld r1, constant_3f3f3f3f   | ld r2, constant_55555555   | ld r3, constant_ff00ff      | ld r4, constant_33333333    | ld r5, constant_ffff        | ld r6, constant_f0f0f0f     | ld r7, iv                   | ld r8, iv+4
    xor r9, 0, 0               | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
loop_2:
    ld r10, message(r9)        | ld r11, message+4(r9)      | add r9, r9, 8               | ld r12, round_keys          | ld r13, round_keys+4        | ld r14, round_keys+8        | ld r15, round_keys+12       | ld r16, round_keys+16
    xor r7, r11, r8            | xor-ror r8, r10, r7, 4     | ld r10, round_keys+20       | ld r11, round_keys+24       | ld r17, round_keys+28       | nop                         | nop                         | nop
    xor-and r18, r8, r7, r6    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor r7, r7, r18            | xor-ror r8, r8, r18, 12    | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor-and r18, r8, r7, r5    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor r7, r7, r18            | xor-ror r8, r8, r18, 18    | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor-and r18, r8, r7, r4    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor r7, r7, r18            | xor-ror r8, r8, r18, 6     | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor-and r18, r8, r7, r3    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor r7, r7, r18            | xor-ror r8, r8, r18, 25    | ld r18, round_keys+32       | ld r19, round_keys+36       | nop                         | nop                         | nop                         | nop
    xor-and r20, r8, r7, r2    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor-rol r7, r8, r20, 2     | xor-rol r8, r7, r20, 1     | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r8, r1             | ror-and r8, r8, 4, r1      | xor r20, r7, 0              | xor-xor r21, r8, 0, 0       | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r12, t0.0 | xor-sbox r8, r7, r12, t1.1 | xor-sbox r12, r7, r12, t2.2 | xor-sbox r13, r7, r12, t3.3 | xor-sbox r22, r8, r13, t0.0 | xor-sbox r23, r8, r13, t1.1 | xor-sbox r24, r8, r13, t2.2 | xor-sbox r25, r8, r13, t3.3
    xor-xor r7, r12, r13, r24  | xor-xor r8, r7, r8, r20    | xor-xor r12, r22, r25, r23  | ld r13, round_keys+40       | ld r20, round_keys+44       | nop                         | nop                         | nop
    xor-xor r7, r8, r12, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r12, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r14, t0.0 | xor-sbox r8, r7, r14, t1.1 | xor-sbox r14, r7, r14, t2.2 | xor-sbox r15, r7, r14, t3.3 | xor-sbox r22, r8, r15, t0.0 | xor-sbox r23, r8, r15, t1.1 | xor-sbox r24, r8, r15, t2.2 | xor-sbox r25, r8, r15, t3.3
    xor-xor r7, r14, r15, r24  | xor-xor r8, r7, r8, r21    | xor-xor r14, r22, r25, r23  | ld r15, round_keys+48       | ld r21, round_keys+52       | nop                         | nop                         | nop
    xor-xor r7, r8, r14, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r14, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r16, t0.0 | xor-sbox r8, r7, r16, t1.1 | xor-sbox r10, r7, r16, t2.2 | xor-sbox r16, r7, r16, t3.3 | xor-sbox r22, r8, r10, t0.0 | xor-sbox r23, r8, r10, t1.1 | xor-sbox r24, r8, r10, t2.2 | xor-sbox r25, r8, r10, t3.3
    xor-xor r7, r10, r16, r24  | xor-xor r8, r7, r8, r12    | xor-xor r10, r22, r25, r23  | ld r12, round_keys+56       | ld r16, round_keys+60       | nop                         | nop                         | nop
    xor-xor r7, r8, r10, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r10, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r11, t0.0 | xor-sbox r8, r7, r11, t1.1 | xor-sbox r11, r7, r11, t2.2 | xor-sbox r17, r7, r11, t3.3 | xor-sbox r22, r8, r17, t0.0 | xor-sbox r23, r8, r17, t1.1 | xor-sbox r24, r8, r17, t2.2 | xor-sbox r25, r8, r17, t3.3
    xor-xor r7, r11, r17, r24  | xor-xor r8, r7, r8, r14    | xor-xor r11, r22, r25, r23  | ld r14, round_keys+64       | ld r17, round_keys+68       | nop                         | nop                         | nop
    xor-xor r7, r8, r11, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r11, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r18, t0.0 | xor-sbox r8, r7, r18, t1.1 | xor-sbox r18, r7, r18, t2.2 | xor-sbox r19, r7, r18, t3.3 | xor-sbox r22, r8, r19, t0.0 | xor-sbox r23, r8, r19, t1.1 | xor-sbox r24, r8, r19, t2.2 | xor-sbox r25, r8, r19, t3.3
    xor-xor r7, r18, r19, r24  | xor-xor r8, r7, r8, r10    | xor-xor r10, r22, r25, r23  | ld r18, round_keys+72       | ld r19, round_keys+76       | nop                         | nop                         | nop
    xor-xor r7, r8, r10, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r10, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r13, t0.0 | xor-sbox r8, r7, r13, t1.1 | xor-sbox r13, r7, r13, t2.2 | xor-sbox r20, r7, r13, t3.3 | xor-sbox r22, r8, r20, t0.0 | xor-sbox r23, r8, r20, t1.1 | xor-sbox r24, r8, r20, t2.2 | xor-sbox r25, r8, r20, t3.3
    xor-xor r7, r13, r20, r24  | xor-xor r8, r7, r8, r11    | xor-xor r11, r22, r25, r23  | ld r13, round_keys+80       | ld r20, round_keys+84       | nop                         | nop                         | nop
    xor-xor r7, r8, r11, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r11, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r15, t0.0 | xor-sbox r8, r7, r15, t1.1 | xor-sbox r15, r7, r15, t2.2 | xor-sbox r21, r7, r15, t3.3 | xor-sbox r22, r8, r21, t0.0 | xor-sbox r23, r8, r21, t1.1 | xor-sbox r24, r8, r21, t2.2 | xor-sbox r25, r8, r21, t3.3
    xor-xor r7, r15, r21, r24  | xor-xor r8, r7, r8, r10    | xor-xor r10, r22, r25, r23  | ld r15, round_keys+88       | ld r21, round_keys+92       | nop                         | nop                         | nop
    xor-xor r7, r8, r10, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r10, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r12, t0.0 | xor-sbox r8, r7, r12, t1.1 | xor-sbox r12, r7, r12, t2.2 | xor-sbox r16, r7, r12, t3.3 | xor-sbox r22, r8, r16, t0.0 | xor-sbox r23, r8, r16, t1.1 | xor-sbox r24, r8, r16, t2.2 | xor-sbox r25, r8, r16, t3.3
    xor-xor r7, r12, r16, r24  | xor-xor r8, r7, r8, r11    | xor-xor r11, r22, r25, r23  | ld r12, round_keys+96       | ld r16, round_keys+100      | nop                         | nop                         | nop
    xor-xor r7, r8, r11, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r11, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r14, t0.0 | xor-sbox r8, r7, r14, t1.1 | xor-sbox r14, r7, r14, t2.2 | xor-sbox r17, r7, r14, t3.3 | xor-sbox r22, r8, r17, t0.0 | xor-sbox r23, r8, r17, t1.1 | xor-sbox r24, r8, r17, t2.2 | xor-sbox r25, r8, r17, t3.3
    xor-xor r7, r14, r17, r24  | xor-xor r8, r7, r8, r10    | xor-xor r10, r22, r25, r23  | ld r14, round_keys+104      | ld r17, round_keys+108      | nop                         | nop                         | nop
    xor-xor r7, r8, r10, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r10, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r18, t0.0 | xor-sbox r8, r7, r18, t1.1 | xor-sbox r18, r7, r18, t2.2 | xor-sbox r19, r7, r18, t3.3 | xor-sbox r22, r8, r19, t0.0 | xor-sbox r23, r8, r19, t1.1 | xor-sbox r24, r8, r19, t2.2 | xor-sbox r25, r8, r19, t3.3
    xor-xor r7, r18, r19, r24  | xor-xor r8, r7, r8, r11    | xor-xor r11, r22, r25, r23  | ld r18, round_keys+112      | ld r19, round_keys+116      | nop                         | nop                         | nop
    xor-xor r7, r8, r11, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r11, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r13, t0.0 | xor-sbox r8, r7, r13, t1.1 | xor-sbox r13, r7, r13, t2.2 | xor-sbox r20, r7, r13, t3.3 | xor-sbox r22, r8, r20, t0.0 | xor-sbox r23, r8, r20, t1.1 | xor-sbox r24, r8, r20, t2.2 | xor-sbox r25, r8, r20, t3.3
    xor-xor r7, r13, r20, r24  | xor-xor r8, r7, r8, r10    | xor-xor r10, r22, r25, r23  | ld r13, round_keys+120      | ld r20, round_keys+124      | nop                         | nop                         | nop
    xor-xor r7, r8, r10, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r10, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r15, t0.0 | xor-sbox r8, r7, r15, t1.1 | xor-sbox r15, r7, r15, t2.2 | xor-sbox r21, r7, r15, t3.3 | xor-sbox r22, r8, r21, t0.0 | xor-sbox r23, r8, r21, t1.1 | xor-sbox r24, r8, r21, t2.2 | xor-sbox r25, r8, r21, t3.3
    xor-xor r7, r15, r21, r24  | xor-xor r8, r7, r8, r11    | xor-xor r11, r22, r25, r23  | nop                         | nop                         | nop                         | nop                         | nop
    xor-xor r7, r8, r11, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r11, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r12, t0.0 | xor-sbox r8, r7, r12, t1.1 | xor-sbox r12, r7, r12, t2.2 | xor-sbox r15, r7, r12, t3.3 | xor-sbox r16, r8, r16, t0.0 | xor-sbox r21, r8, r16, t1.1 | xor-sbox r22, r8, r16, t2.2 | xor-sbox r23, r8, r16, t3.3
    xor-xor r7, r12, r15, r22  | xor-xor r8, r7, r8, r10    | xor-xor r10, r16, r23, r21  | nop                         | nop                         | nop                         | nop                         | nop
    xor-xor r7, r8, r10, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r10, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r14, t0.0 | xor-sbox r8, r7, r14, t1.1 | xor-sbox r12, r7, r14, t2.2 | xor-sbox r14, r7, r14, t3.3 | xor-sbox r15, r8, r17, t0.0 | xor-sbox r16, r8, r17, t1.1 | xor-sbox r17, r8, r17, t2.2 | xor-sbox r21, r8, r17, t3.3
    xor-xor r7, r12, r14, r17  | xor-xor r8, r7, r8, r11    | xor-xor r11, r15, r21, r16  | nop                         | nop                         | nop                         | nop                         | nop
    xor-xor r7, r8, r11, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-xor r11, r7, 0, 0       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r18, t0.0 | xor-sbox r8, r7, r18, t1.1 | xor-sbox r12, r7, r18, t2.2 | xor-sbox r14, r7, r18, t3.3 | xor-sbox r15, r8, r19, t0.0 | xor-sbox r16, r8, r19, t1.1 | xor-sbox r17, r8, r19, t2.2 | xor-sbox r18, r8, r19, t3.3
    xor-xor r7, r12, r14, r17  | xor-xor r8, r7, r8, r10    | xor-xor r10, r15, r18, r16  | nop                         | nop                         | nop                         | nop                         | nop
    xor-xor r7, r8, r10, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    and r7, r7, r1             | ror-and r8, r7, 4, r1      | xor-ror r10, r7, 0, 1       | nop                         | nop                         | nop                         | nop                         | nop
    xor-sbox r7, r7, r13, t0.0 | xor-sbox r8, r7, r13, t1.1 | xor-sbox r12, r7, r13, t2.2 | xor-sbox r13, r7, r13, t3.3 | xor-sbox r14, r8, r20, t0.0 | xor-sbox r15, r8, r20, t1.1 | xor-sbox r16, r8, r20, t2.2 | xor-sbox r17, r8, r20, t3.3
    xor-xor r7, r12, r13, r16  | xor-xor r8, r7, r8, r11    | xor-xor r11, r14, r17, r15  | nop                         | nop                         | nop                         | nop                         | nop
    xor-xor r7, r8, r11, r7    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    ror r7, r7, 2              | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor-and r8, r7, r10, r2    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor r7, r10, r8            | xor-ror r8, r7, r8, 7      | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor-and r10, r8, r7, r3    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor r7, r7, r10            | xor-ror r8, r8, r10, 26    | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor-and r10, r8, r7, r4    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor r7, r7, r10            | xor-ror r8, r8, r10, 14    | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor-and r10, r8, r7, r5    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor r7, r7, r10            | xor-ror r8, r8, r10, 20    | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor-and r10, r8, r7, r6    | nop                        | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    xor r8, r7, r10            | xor-rol r7, r8, r10, 4     | nop                         | nop                         | nop                         | nop                         | nop                         | nop
    st r7, message-8(r9)       | st r8, message-4(r9)       | bne r9, r0, loop_2          | nop                         | nop                         | nop                         | nop                         | nop
    st r7, iv                  | st r8, iv+4                | nop                         | nop                         | nop                         | nop                         | nop                         | nop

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
    li r1, -120                  | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555     | ld r4, constant_ff00ff       | ld r5, constant_33333333     | ld r6, constant_ffff         | ld r7, constant_f0f0f0f      | ld r8, iv
    ld r9, iv+4                  | xor r10, 0, 0                | nop                          | nop                          | nop                          | nop                          | nop                          | nop
loop_2:
    ld r11, message(r10)         | ld r12, message+4(r10)       | xor r13, r1, 0               | nop                          | nop                          | nop                          | nop                          | nop
    ror r14, r11, 4              | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r15, r14, r12, r7    | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r14, r12, r15            | xor-ror r15, r14, r15, 12    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r16, r15, r14, r6    | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r14, r14, r16            | xor-ror r15, r15, r16, 18    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r16, r15, r14, r5    | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r14, r14, r16            | xor-ror r15, r15, r16, 6     | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r16, r15, r14, r4    | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r14, r14, r16            | xor-ror r15, r15, r16, 25    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r16, r15, r14, r3    | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-rol r14, r15, r16, 2     | xor-rol r15, r14, r16, 1     | nop                          | nop                          | nop                          | nop                          | nop                          | nop
rounds_14:
    .rounds 1 bound 4
    ld r14, round_keys+120(r13)  | ld r16, round_keys+124(r13)  | and r17, r15, r2             | ror-and r18, r15, 4, r2      | xor r19, r14, 0              | nop                          | nop                          | nop
    xor-sbox r14, r17, r14, t0.0 | xor-sbox r16, r17, r14, t1.1 | xor-sbox r17, r17, r14, t2.2 | xor-sbox r18, r17, r14, t3.3 | xor-sbox r20, r18, r16, t0.0 | xor-sbox r21, r18, r16, t1.1 | xor-sbox r22, r18, r16, t2.2 | xor-sbox r23, r18, r16, t3.3
    xor-xor r14, r17, r18, r22   | xor-xor r16, r14, r16, r19   | xor-xor r17, r20, r23, r21   | nop                          | nop                          | nop                          | nop                          | nop
    add r13, r13, 8              | xor-xor r15, r16, r17, r14   | xor r14, r15, 0              | bne r13, 0, rounds_14        | nop                          | nop                          | nop                          | nop
    add r10, r10, 8              | ror r13, r14, 1              | ror r14, r15, 2              | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r15, r14, r13, r3    | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 7     | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r15, r14, r13, r4    | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 26    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r15, r14, r13, r5    | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 14    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r15, r14, r13, r6    | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r13, r13, r15            | xor-ror r14, r14, r15, 20    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r15, r14, r13, r7    | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-rol r12, r14, r15, 4     | xor-xor r13, r13, r15, r9    | xor r9, r12, 0               | nop                          | nop                          | nop                          | nop                          | nop
    xor r11, r12, r8             | st r13, message-4(r10)       | xor r8, r11, 0               | nop                          | nop                          | nop                          | nop                          | nop
    st r11, message-8(r10)       | bne r10, r0, loop_2          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    st r8, iv                    | st r9, iv+4                  | nop                          | nop                          | nop                          | nop                          | nop                          | nop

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
    li r1, -120                | ld r2, constant_3f3f3f3f    | ld r3, constant_55555555    | ld r4, constant_ff00ff      | ld r5, constant_33333333     | ld r6, constant_ffff         | ld r7, constant_f0f0f0f      | xor r8, 0, 0
loop_1:
    ld r9, message(r8)         | ld r10, message+4(r8)       | xor r11, r1, 0              | nop                         | nop                          | nop                          | nop                          | nop
    ror r9, r9, 4              | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r12, r9, r10, r7   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r10, r12           | xor-ror r10, r9, r12, 12    | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r12, r10, r9, r6   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r12            | xor-ror r10, r10, r12, 18   | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r12, r10, r9, r5   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r12            | xor-ror r10, r10, r12, 6    | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r12, r10, r9, r4   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r12            | xor-ror r10, r10, r12, 25   | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r12, r10, r9, r3   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-rol r9, r10, r12, 2    | xor-rol r10, r9, r12, 1     | nop                         | nop                         | nop                          | nop                          | nop                          | nop
rounds_13:
    .rounds 1 bound 4
    ld r9, round_keys+120(r11) | ld r12, round_keys+124(r11) | and r13, r10, r2            | ror-and r14, r10, 4, r2     | xor r15, r9, 0               | nop                          | nop                          | nop
    xor-sbox r9, r13, r9, t0.0 | xor-sbox r12, r13, r9, t1.1 | xor-sbox r13, r13, r9, t2.2 | xor-sbox r14, r13, r9, t3.3 | xor-sbox r16, r14, r12, t0.0 | xor-sbox r17, r14, r12, t1.1 | xor-sbox r18, r14, r12, t2.2 | xor-sbox r19, r14, r12, t3.3
    xor-xor r9, r13, r14, r18  | xor-xor r12, r9, r12, r15   | xor-xor r13, r16, r19, r17  | nop                         | nop                          | nop                          | nop                          | nop
    add r11, r11, 8            | xor-xor r10, r12, r13, r9   | xor r9, r10, 0              | bne r11, 0, rounds_13       | nop                          | nop                          | nop                          | nop
    add r8, r8, 8              | ror r9, r9, 1               | ror r10, r10, 2             | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r10, r9, r3   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r11            | xor-ror r10, r10, r11, 7    | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r10, r9, r4   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r11            | xor-ror r10, r10, r11, 26   | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r10, r9, r5   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r11            | xor-ror r10, r10, r11, 14   | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r10, r9, r6   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r11            | xor-ror r10, r10, r11, 20   | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r10, r9, r7   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r11            | xor-rol r10, r10, r11, 4    | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    st r10, message-8(r8)      | st r9, message-4(r8)        | bne r8, r0, loop_1          | nop                         | nop                          | nop                          | nop                          | nop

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
    li r1, -120                | ld r2, constant_3f3f3f3f    | ld r3, constant_55555555    | ld r4, constant_ff00ff      | ld r5, constant_33333333     | ld r6, constant_ffff         | ld r7, constant_f0f0f0f      | xor r8, 0, 0
loop_1:
    ld r9, message(r8)         | ld r10, message+4(r8)       | xor r11, r1, 0              | nop                         | nop                          | nop                          | nop                          | nop
    ror r9, r9, 4              | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r12, r9, r10, r7   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r10, r12           | xor-ror r10, r9, r12, 12    | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r12, r10, r9, r6   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r12            | xor-ror r10, r10, r12, 18   | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r12, r10, r9, r5   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r12            | xor-ror r10, r10, r12, 6    | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r12, r10, r9, r4   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r12            | xor-ror r10, r10, r12, 25   | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r12, r10, r9, r3   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-rol r9, r10, r12, 2    | xor-rol r10, r9, r12, 1     | nop                         | nop                         | nop                          | nop                          | nop                          | nop
rounds_13:
    .rounds 1 bound 4
    ld r9, round_keys+120(r11) | ld r12, round_keys+124(r11) | and r13, r10, r2            | ror-and r14, r10, 4, r2     | xor r15, r9, 0               | nop                          | nop                          | nop
    xor-sbox r9, r13, r9, t0.0 | xor-sbox r12, r13, r9, t1.1 | xor-sbox r13, r13, r9, t2.2 | xor-sbox r14, r13, r9, t3.3 | xor-sbox r16, r14, r12, t0.0 | xor-sbox r17, r14, r12, t1.1 | xor-sbox r18, r14, r12, t2.2 | xor-sbox r19, r14, r12, t3.3
    xor-xor r9, r13, r14, r18  | xor-xor r12, r9, r12, r15   | xor-xor r13, r16, r19, r17  | nop                         | nop                          | nop                          | nop                          | nop
    add r11, r11, 8            | xor-xor r10, r12, r13, r9   | xor r9, r10, 0              | bne r11, 0, rounds_13       | nop                          | nop                          | nop                          | nop
    add r8, r8, 8              | ror r9, r9, 1               | ror r10, r10, 2             | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r10, r9, r3   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r11            | xor-ror r10, r10, r11, 7    | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r10, r9, r4   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r11            | xor-ror r10, r10, r11, 26   | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r10, r9, r5   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r11            | xor-ror r10, r10, r11, 14   | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r10, r9, r6   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r11            | xor-ror r10, r10, r11, 20   | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor-and r11, r10, r9, r7   | nop                         | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    xor r9, r9, r11            | xor-rol r10, r10, r11, 4    | nop                         | nop                         | nop                          | nop                          | nop                          | nop
    st r10, message-8(r8)      | st r9, message-4(r8)        | bne r8, r0, loop_1          | nop                         | nop                          | nop                          | nop                          | nop
