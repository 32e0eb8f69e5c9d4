; des on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, -112                 | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333    | ld r6, constant_ffff         | ld r7, constant_f0f0f0f      | ld r8, iv
    ld r9, iv+4                 | xor r10, 0, 0                | nop                          | nop
loop_3:
    ld r11, message(r10)        | ld r12, message+4(r10)       | ld r13, round_keys           | ld r14, round_keys+8
    xor r8, r12, r9             | xor-ror r9, r11, r8, 4       | ld r11, round_keys+12        | ld r12, round_keys+4
    xor-and r15, r9, r8, r7     | xor r16, r1, 0               | nop                          | nop
    xor r8, r8, r15             | xor-ror r9, r9, r15, 12      | nop                          | nop
    xor-and r15, r9, r8, r6     | nop                          | nop                          | nop
    xor r8, r8, r15             | xor-ror r9, r9, r15, 18      | nop                          | nop
    xor-and r15, r9, r8, r5     | nop                          | nop                          | nop
    xor r8, r8, r15             | xor-ror r9, r9, r15, 6       | nop                          | nop
    xor-and r15, r9, r8, r4     | nop                          | nop                          | nop
    xor r8, r8, r15             | xor-ror r9, r9, r15, 25      | nop                          | nop
    xor-and r15, r9, r8, r3     | nop                          | nop                          | nop
    xor-rol r8, r9, r15, 2      | xor-rol r9, r8, r15, 1       | nop                          | nop
    and-xor r13, r9, r2, r13    | ror r15, r9, 4               | ror-and r17, r9, 4, r2       | nop
    sbox r12, r13, t0.0         | xor-sbox r15, r17, r12, t1.1 | and-xor r17, r15, r2, r12    | xor-sbox r18, r17, r12, t3.3
    sbox-xor r8, r17, r12, t0.0 | sbox-xor r12, r13, r15, t1.1 | sbox-xor r15, r17, r8, t2.2  | sbox-xor r17, r13, r18, t3.3
    xor r8, r17, r12            | xor-xor r12, r17, r12, r15   | sbox-xor r13, r13, r8, t2.2  | nop
    xor-xor r8, r15, r8, r13    | xor-and r12, r13, r12, r2    | xor-ror r13, r13, r12, 4     | nop
    xor r11, r12, r14           | and-xor r12, r13, r2, r11    | xor-sbox r13, r12, r14, t2.2 | xor-sbox r14, r12, r14, t3.3
    sbox-xor r9, r12, r13, t0.0 | sbox-xor r13, r12, r14, t1.1 | sbox-xor r14, r12, r9, t2.2  | nop
rounds_22:
    .rounds 2 bound 8
    sbox-xor r9, r11, r13, t0.0 | sbox-xor r11, r11, r14, t1.1 | add r16, r16, 16             | sbox-xor r12, r12, r9, t3.3
    ld r9, round_keys+112(r16)  | ld r11, round_keys+120(r16)  | ld r12, round_keys+124(r16)  | xor-xor r13, r12, r11, r9
    ld r9, round_keys+116(r16)  | and-xor r14, r13, r2, r9     | ror r15, r13, 4              | ror-and r17, r13, 4, r2
    sbox r9, r14, t0.0          | xor-sbox r15, r17, r9, t1.1  | and-xor r17, r15, r2, r9     | xor-sbox r18, r17, r9, t3.3
    sbox-xor r8, r17, r9, t0.0  | sbox-xor r9, r14, r15, t1.1  | sbox-xor r15, r17, r8, t2.2  | sbox-xor r17, r14, r18, t3.3
    xor r8, r17, r9             | xor-xor r9, r17, r9, r15     | sbox-xor r14, r14, r8, t2.2  | nop
    xor-xor r8, r15, r8, r14    | xor-and r9, r14, r9, r2      | xor-ror r14, r14, r9, 4      | nop
    xor r11, r9, r11            | and-xor r12, r14, r2, r12    | xor-sbox r9, r9, r11, t2.2   | xor-sbox r14, r9, r11, t3.3
    sbox-xor r9, r12, r9, t0.0  | sbox-xor r13, r12, r14, t1.1 | sbox-xor r14, r12, r13, t2.2 | bne r16, 0, rounds_22
    sbox-xor r9, r11, r13, t0.0 | sbox-xor r11, r11, r14, t1.1 | add r10, r10, 8              | sbox-xor r12, r12, r9, t3.3
    xor-xor r8, r12, r11, r9    | ror r9, r8, 1                | nop                          | nop
    ror r8, r8, 2               | nop                          | nop                          | nop
    xor-and r11, r8, r9, r3     | nop                          | nop                          | nop
    xor r8, r9, r11             | xor-ror r9, r8, r11, 7       | nop                          | nop
    xor-and r11, r9, r8, r4     | nop                          | nop                          | nop
    xor r8, r8, r11             | xor-ror r9, r9, r11, 26      | nop                          | nop
    xor-and r11, r9, r8, r5     | nop                          | nop                          | nop
    xor r8, r8, r11             | xor-ror r9, r9, r11, 14      | nop                          | nop
    xor-and r11, r9, r8, r6     | nop                          | nop                          | nop
    xor r8, r8, r11             | xor-ror r9, r9, r11, 20      | nop                          | nop
    xor-and r11, r9, r8, r7     | nop                          | nop                          | nop
    xor r9, r8, r11             | xor-rol r8, r9, r11, 4       | nop                          | nop
    st r8, message-8(r10)       | st r9, message-4(r10)        | bne r10, r0, loop_3          | nop
    st r8, iv                   | st r9, iv+4                  | nop                          | nop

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
    ld r1, constant_3f3f3f3f    | ld r2, constant_55555555     | ld r3, constant_ff00ff       | ld r4, constant_33333333
    ld r5, constant_ffff        | ld r6, constant_f0f0f0f      | ld r7, iv                    | ld r8, iv+4
    xor r9, 0, 0                | nop                          | nop                          | nop
loop_3:
    ld r10, message(r9)         | ld r11, message+4(r9)        | add r9, r9, 8                | ld r12, round_keys
    xor r7, r11, r8             | xor-ror r8, r10, r7, 4       | ld r10, round_keys+8         | ld r11, round_keys+12
    xor-and r13, r8, r7, r6     | ld r14, round_keys+4         | ld r15, round_keys+16        | ld r16, round_keys+24
    xor r7, r7, r13             | xor-ror r8, r8, r13, 12      | ld r13, round_keys+28        | ld r17, round_keys+20
    xor-and r18, r8, r7, r5     | nop                          | nop                          | nop
    xor r7, r7, r18             | xor-ror r8, r8, r18, 18      | nop                          | nop
    xor-and r18, r8, r7, r4     | nop                          | nop                          | nop
    xor r7, r7, r18             | xor-ror r8, r8, r18, 6       | ld r18, round_keys+32        | ld r19, round_keys+40
    xor-and r20, r8, r7, r3     | ld r21, round_keys+44        | ld r22, round_keys+36        | nop
    xor r7, r7, r20             | xor-ror r8, r8, r20, 25      | nop                          | nop
    xor-and r20, r8, r7, r2     | nop                          | nop                          | nop
    xor-rol r7, r8, r20, 2      | xor-rol r8, r7, r20, 1       | nop                          | nop
    and-xor r12, r8, r1, r12    | ror r20, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r14, r12, t0.0         | xor-sbox r20, r23, r14, t1.1 | and-xor r23, r20, r1, r14    | xor-sbox r24, r23, r14, t3.3
    sbox-xor r7, r23, r14, t0.0 | sbox-xor r14, r12, r20, t1.1 | sbox-xor r20, r23, r7, t2.2  | sbox-xor r23, r12, r24, t3.3
    xor r7, r23, r14            | xor-xor r12, r23, r14, r20   | sbox-xor r14, r12, r7, t2.2  | nop
    xor-xor r7, r20, r7, r14    | xor-and r12, r14, r12, r1    | xor-ror r14, r14, r12, 4     | nop
    xor r10, r12, r10           | and-xor r11, r14, r1, r11    | xor-sbox r12, r12, r10, t2.2 | xor-sbox r14, r12, r10, t3.3
    sbox-xor r8, r11, r12, t0.0 | sbox-xor r12, r11, r14, t1.1 | sbox-xor r14, r11, r8, t2.2  | ld r20, round_keys+48
    sbox-xor r8, r10, r12, t0.0 | sbox-xor r10, r10, r14, t1.1 | ld r11, round_keys+56        | sbox-xor r12, r11, r8, t3.3
    xor-xor r8, r12, r10, r8    | ld r10, round_keys+60        | ld r12, round_keys+52        | nop
    and-xor r14, r8, r1, r15    | ror r15, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r15, r14, t0.0         | xor-sbox r17, r23, r17, t1.1 | and-xor r23, r15, r1, r17    | xor-sbox r24, r23, r17, t3.3
    sbox-xor r7, r23, r15, t0.0 | sbox-xor r15, r14, r17, t1.1 | sbox-xor r17, r23, r7, t2.2  | sbox-xor r23, r14, r24, t3.3
    xor r7, r23, r15            | xor-xor r14, r23, r15, r17   | sbox-xor r15, r14, r7, t2.2  | nop
    xor-xor r7, r17, r7, r15    | xor-and r14, r15, r14, r1    | xor-ror r15, r15, r14, 4     | nop
    xor r13, r14, r16           | and-xor r14, r15, r1, r13    | xor-sbox r15, r14, r16, t2.2 | xor-sbox r16, r14, r16, t3.3
    sbox-xor r8, r14, r15, t0.0 | sbox-xor r15, r14, r16, t1.1 | sbox-xor r16, r14, r8, t2.2  | ld r17, round_keys+64
    sbox-xor r8, r13, r15, t0.0 | sbox-xor r13, r13, r16, t1.1 | ld r14, round_keys+72        | sbox-xor r15, r14, r8, t3.3
    xor-xor r8, r15, r13, r8    | ld r13, round_keys+76        | ld r15, round_keys+68        | nop
    and-xor r16, r8, r1, r18    | ror r18, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r18, r16, t0.0         | xor-sbox r22, r23, r22, t1.1 | and-xor r23, r18, r1, r22    | xor-sbox r24, r23, r22, t3.3
    sbox-xor r7, r23, r18, t0.0 | sbox-xor r18, r16, r22, t1.1 | sbox-xor r22, r23, r7, t2.2  | sbox-xor r23, r16, r24, t3.3
    xor r7, r23, r18            | xor-xor r16, r23, r18, r22   | sbox-xor r18, r16, r7, t2.2  | nop
    xor-xor r7, r22, r7, r18    | xor-and r16, r18, r16, r1    | xor-ror r18, r18, r16, 4     | nop
    xor r16, r16, r19           | and-xor r18, r18, r1, r21    | xor-sbox r19, r16, r19, t2.2 | xor-sbox r21, r16, r19, t3.3
    sbox-xor r8, r18, r19, t0.0 | sbox-xor r19, r18, r21, t1.1 | sbox-xor r21, r18, r8, t2.2  | ld r22, round_keys+80
    sbox-xor r8, r16, r19, t0.0 | sbox-xor r16, r16, r21, t1.1 | ld r18, round_keys+88        | sbox-xor r19, r18, r8, t3.3
    xor-xor r8, r19, r16, r8    | ld r16, round_keys+92        | ld r19, round_keys+84        | nop
    and-xor r20, r8, r1, r20    | ror r21, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r12, r20, t0.0         | xor-sbox r21, r23, r12, t1.1 | and-xor r23, r21, r1, r12    | xor-sbox r24, r23, r12, t3.3
    sbox-xor r7, r23, r12, t0.0 | sbox-xor r12, r20, r21, t1.1 | sbox-xor r21, r23, r7, t2.2  | sbox-xor r23, r20, r24, t3.3
    xor r7, r23, r12            | xor-xor r12, r23, r12, r21   | sbox-xor r20, r20, r7, t2.2  | nop
    xor-xor r7, r21, r7, r20    | xor-and r12, r20, r12, r1    | xor-ror r20, r20, r12, 4     | nop
    xor r10, r12, r11           | and-xor r11, r20, r1, r10    | xor-sbox r12, r12, r11, t2.2 | xor-sbox r20, r12, r11, t3.3
    sbox-xor r8, r11, r12, t0.0 | sbox-xor r12, r11, r20, t1.1 | sbox-xor r20, r11, r8, t2.2  | ld r21, round_keys+96
    sbox-xor r8, r10, r12, t0.0 | sbox-xor r10, r10, r20, t1.1 | ld r11, round_keys+104       | sbox-xor r12, r11, r8, t3.3
    xor-xor r8, r12, r10, r8    | ld r10, round_keys+108       | ld r12, round_keys+100       | nop
    and-xor r17, r8, r1, r17    | ror r20, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r15, r17, t0.0         | xor-sbox r20, r23, r15, t1.1 | and-xor r23, r20, r1, r15    | xor-sbox r24, r23, r15, t3.3
    sbox-xor r7, r23, r15, t0.0 | sbox-xor r15, r17, r20, t1.1 | sbox-xor r20, r23, r7, t2.2  | sbox-xor r23, r17, r24, t3.3
    xor r7, r23, r15            | xor-xor r15, r23, r15, r20   | sbox-xor r17, r17, r7, t2.2  | nop
    xor-xor r7, r20, r7, r17    | xor-and r15, r17, r15, r1    | xor-ror r17, r17, r15, 4     | nop
    xor r13, r15, r14           | and-xor r14, r17, r1, r13    | xor-sbox r15, r15, r14, t2.2 | xor-sbox r17, r15, r14, t3.3
    sbox-xor r8, r14, r15, t0.0 | sbox-xor r15, r14, r17, t1.1 | sbox-xor r17, r14, r8, t2.2  | ld r20, round_keys+112
    sbox-xor r8, r13, r15, t0.0 | sbox-xor r13, r13, r17, t1.1 | ld r14, round_keys+120       | sbox-xor r15, r14, r8, t3.3
    xor-xor r8, r15, r13, r8    | ld r13, round_keys+124       | ld r15, round_keys+116       | nop
    and-xor r17, r8, r1, r22    | ror r22, r8, 4               | ror-and r23, r8, 4, r1       | nop
    sbox r19, r17, t0.0         | xor-sbox r22, r23, r19, t1.1 | and-xor r23, r22, r1, r19    | xor-sbox r24, r23, r19, t3.3
    sbox-xor r7, r23, r19, t0.0 | sbox-xor r19, r17, r22, t1.1 | sbox-xor r22, r23, r7, t2.2  | sbox-xor r23, r17, r24, t3.3
    xor r7, r23, r19            | xor-xor r17, r23, r19, r22   | sbox-xor r19, r17, r7, t2.2  | nop
    xor-xor r7, r22, r7, r19    | xor-and r17, r19, r17, r1    | xor-ror r19, r19, r17, 4     | nop
    xor r16, r17, r18           | and-xor r17, r19, r1, r16    | xor-sbox r18, r17, r18, t2.2 | xor-sbox r19, r17, r18, t3.3
    sbox-xor r8, r17, r18, t0.0 | sbox-xor r18, r17, r19, t1.1 | sbox-xor r19, r17, r8, t2.2  | nop
    sbox-xor r8, r16, r18, t0.0 | sbox-xor r16, r16, r19, t1.1 | nop                          | sbox-xor r17, r17, r8, t3.3
    xor-xor r8, r17, r16, r8    | nop                          | nop                          | nop
    and-xor r16, r8, r1, r21    | ror r17, r8, 4               | ror-and r18, r8, 4, r1       | nop
    sbox r12, r16, t0.0         | xor-sbox r17, r18, r12, t1.1 | and-xor r18, r17, r1, r12    | xor-sbox r19, r18, r12, t3.3
    sbox-xor r7, r18, r12, t0.0 | sbox-xor r12, r16, r17, t1.1 | sbox-xor r17, r18, r7, t2.2  | sbox-xor r18, r16, r19, t3.3
    xor r7, r18, r12            | xor-xor r12, r18, r12, r17   | sbox-xor r16, r16, r7, t2.2  | nop
    xor-xor r7, r17, r7, r16    | xor-and r12, r16, r12, r1    | xor-ror r16, r16, r12, 4     | nop
    xor r10, r12, r11           | and-xor r11, r16, r1, r10    | xor-sbox r12, r12, r11, t2.2 | xor-sbox r16, r12, r11, t3.3
    sbox-xor r8, r11, r12, t0.0 | sbox-xor r12, r11, r16, t1.1 | sbox-xor r16, r11, r8, t2.2  | nop
    sbox-xor r8, r10, r12, t0.0 | sbox-xor r10, r10, r16, t1.1 | nop                          | sbox-xor r11, r11, r8, t3.3
    xor-xor r8, r11, r10, r8    | nop                          | nop                          | nop
    and-xor r10, r8, r1, r20    | ror r11, r8, 4               | ror-and r12, r8, 4, r1       | nop
    sbox r11, r10, t0.0         | xor-sbox r12, r12, r15, t1.1 | and-xor r15, r11, r1, r15    | xor-sbox r16, r12, r15, t3.3
    sbox-xor r7, r15, r11, t0.0 | sbox-xor r11, r10, r12, t1.1 | sbox-xor r12, r15, r7, t2.2  | sbox-xor r15, r10, r16, t3.3
    xor r7, r15, r11            | xor-xor r10, r15, r11, r12   | sbox-xor r11, r10, r7, t2.2  | nop
    xor-xor r7, r12, r7, r11    | xor-and r10, r11, r10, r1    | xor-ror r11, r11, r10, 4     | nop
    xor r10, r10, r14           | and-xor r11, r11, r1, r13    | xor-sbox r12, r10, r14, t2.2 | xor-sbox r13, r10, r14, t3.3
    sbox-xor r7, r11, r12, t0.0 | sbox-xor r8, r11, r13, t1.1  | sbox-xor r12, r11, r8, t2.2  | ror r13, r7, 1
    sbox-xor r7, r10, r8, t0.0  | sbox-xor r8, r10, r12, t1.1  | nop                          | sbox-xor r10, r11, r7, t3.3
    xor-xor r7, r10, r8, r7     | nop                          | nop                          | nop
    ror r7, r7, 2               | nop                          | nop                          | nop
    xor-and r8, r7, r13, r2     | nop                          | nop                          | nop
    xor r7, r13, r8             | xor-ror r8, r7, r8, 7        | nop                          | nop
    xor-and r10, r8, r7, r3     | nop                          | nop                          | nop
    xor r7, r7, r10             | xor-ror r8, r8, r10, 26      | nop                          | nop
    xor-and r10, r8, r7, r4     | nop                          | nop                          | nop
    xor r7, r7, r10             | xor-ror r8, r8, r10, 14      | nop                          | nop
    xor-and r10, r8, r7, r5     | nop                          | nop                          | nop
    xor r7, r7, r10             | xor-ror r8, r8, r10, 20      | nop                          | nop
    xor-and r10, r8, r7, r6     | nop                          | nop                          | nop
    xor r8, r7, r10             | xor-rol r7, r8, r10, 4       | nop                          | nop
    st r7, message-8(r9)        | st r8, message-4(r9)         | bne r9, r0, loop_3           | nop
    st r7, iv                   | st r8, iv+4                  | nop                          | nop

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
    li r1, -112                  | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333     | ld r6, constant_ffff         | ld r7, constant_f0f0f0f      | ld r8, iv
    ld r9, iv+4                  | xor r10, 0, 0                | nop                          | nop
loop_3:
    ld r11, message(r10)         | ld r12, message+4(r10)       | ld r13, round_keys           | ld r14, round_keys+8
    ror r15, r11, 4              | ld r16, round_keys+12        | ld r17, round_keys+4         | xor r18, r1, 0
    xor-and r19, r15, r12, r7    | nop                          | nop                          | nop
    xor r15, r12, r19            | xor-ror r19, r15, r19, 12    | nop                          | nop
    xor-and r20, r19, r15, r6    | nop                          | nop                          | nop
    xor r15, r15, r20            | xor-ror r19, r19, r20, 18    | nop                          | nop
    xor-and r20, r19, r15, r5    | nop                          | nop                          | nop
    xor r15, r15, r20            | xor-ror r19, r19, r20, 6     | nop                          | nop
    xor-and r20, r19, r15, r4    | nop                          | nop                          | nop
    xor r15, r15, r20            | xor-ror r19, r19, r20, 25    | nop                          | nop
    xor-and r20, r19, r15, r3    | nop                          | nop                          | nop
    xor-rol r15, r19, r20, 2     | xor-rol r19, r15, r20, 1     | nop                          | nop
    and-xor r13, r19, r2, r13    | ror r20, r19, 4              | ror-and r21, r19, 4, r2      | nop
    sbox r17, r13, t0.0          | xor-sbox r20, r21, r17, t1.1 | and-xor r21, r20, r2, r17    | xor-sbox r22, r21, r17, t3.3
    sbox-xor r15, r21, r17, t0.0 | sbox-xor r17, r13, r20, t1.1 | sbox-xor r20, r21, r15, t2.2 | sbox-xor r21, r13, r22, t3.3
    xor r13, r21, r17            | xor-xor r15, r21, r17, r20   | sbox-xor r17, r13, r15, t2.2 | nop
    xor-xor r13, r20, r13, r17   | xor-and r15, r17, r15, r2    | xor-ror r17, r17, r15, 4     | nop
    xor r14, r15, r14            | and-xor r15, r17, r2, r16    | xor-sbox r16, r15, r14, t2.2 | xor-sbox r17, r15, r14, t3.3
    sbox-xor r16, r15, r16, t0.0 | sbox-xor r17, r15, r17, t1.1 | sbox-xor r19, r15, r19, t2.2 | nop
rounds_22:
    .rounds 2 bound 8
    sbox-xor r14, r14, r17, t0.0 | sbox-xor r15, r14, r19, t1.1 | add r18, r18, 16             | sbox-xor r16, r15, r16, t3.3
    ld r14, round_keys+112(r18)  | ld r15, round_keys+120(r18)  | ld r16, round_keys+124(r18)  | xor-xor r17, r16, r15, r14
    ld r14, round_keys+116(r18)  | and-xor r19, r17, r2, r14    | ror r20, r17, 4              | ror-and r21, r17, 4, r2
    sbox r14, r19, t0.0          | xor-sbox r20, r21, r14, t1.1 | and-xor r21, r20, r2, r14    | xor-sbox r22, r21, r14, t3.3
    sbox-xor r13, r21, r14, t0.0 | sbox-xor r14, r19, r20, t1.1 | sbox-xor r20, r21, r13, t2.2 | sbox-xor r21, r19, r22, t3.3
    xor r13, r21, r14            | xor-xor r14, r21, r14, r20   | sbox-xor r19, r19, r13, t2.2 | nop
    xor-xor r13, r20, r13, r19   | xor-and r14, r19, r14, r2    | xor-ror r19, r19, r14, 4     | nop
    xor r14, r14, r15            | and-xor r15, r19, r2, r16    | xor-sbox r16, r14, r15, t2.2 | xor-sbox r19, r14, r15, t3.3
    sbox-xor r16, r15, r16, t0.0 | sbox-xor r17, r15, r19, t1.1 | sbox-xor r19, r15, r17, t2.2 | bne r18, 0, rounds_22
    sbox-xor r14, r14, r17, t0.0 | sbox-xor r15, r14, r19, t1.1 | add r10, r10, 8              | sbox-xor r16, r15, r16, t3.3
    xor-xor r13, r16, r15, r14   | ror r14, r13, 1              | nop                          | nop
    ror r13, r13, 2              | ror-xor r15, r13, 2, r14     | nop                          | nop
    and-xor r13, r15, r3, r13    | and-xor r14, r15, r3, r14    | nop                          | nop
    ror r13, r13, 7              | ror-xor r15, r13, 7, r14     | nop                          | nop
    and-xor r13, r15, r4, r13    | and-xor r14, r15, r4, r14    | nop                          | nop
    ror r13, r13, 26             | ror-xor r15, r13, 26, r14    | nop                          | nop
    and-xor r13, r15, r5, r13    | and-xor r14, r15, r5, r14    | nop                          | nop
    ror r13, r13, 14             | ror-xor r15, r13, 14, r14    | nop                          | nop
    and-xor r13, r15, r6, r13    | and-xor r14, r15, r6, r14    | nop                          | nop
    ror r13, r13, 20             | ror-xor r15, r13, 20, r14    | nop                          | nop
    and-xor r13, r15, r7, r13    | and-xor r14, r15, r7, r14    | nop                          | nop
    rol-xor r11, r13, 4, r8      | xor r12, r14, r9             | xor r8, r11, 0               | xor r9, r12, 0
    st r11, message-8(r10)       | st r12, message-4(r10)       | bne r10, r0, loop_3          | nop
    st r8, iv                    | st r9, iv+4                  | nop                          | nop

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
    li r1, -112                  | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333     | ld r6, constant_ffff         | ld r7, constant_f0f0f0f      | xor r8, 0, 0
loop_2:
    ld r9, message(r8)           | ld r10, message+4(r8)        | ld r11, round_keys           | ld r12, round_keys+8
    ror r9, r9, 4                | ld r13, round_keys+12        | ld r14, round_keys+4         | xor r15, r1, 0
    xor-and r16, r9, r10, r7     | nop                          | nop                          | nop
    xor r9, r10, r16             | xor-ror r10, r9, r16, 12     | nop                          | nop
    xor-and r16, r10, r9, r6     | nop                          | nop                          | nop
    xor r9, r9, r16              | xor-ror r10, r10, r16, 18    | nop                          | nop
    xor-and r16, r10, r9, r5     | nop                          | nop                          | nop
    xor r9, r9, r16              | xor-ror r10, r10, r16, 6     | nop                          | nop
    xor-and r16, r10, r9, r4     | nop                          | nop                          | nop
    xor r9, r9, r16              | xor-ror r10, r10, r16, 25    | nop                          | nop
    xor-and r16, r10, r9, r3     | nop                          | nop                          | nop
    xor-rol r9, r10, r16, 2      | xor-rol r10, r9, r16, 1      | nop                          | nop
    and-xor r11, r10, r2, r11    | ror r16, r10, 4              | ror-and r17, r10, 4, r2      | nop
    sbox r14, r11, t0.0          | xor-sbox r16, r17, r14, t1.1 | and-xor r17, r16, r2, r14    | xor-sbox r18, r17, r14, t3.3
    sbox-xor r9, r17, r14, t0.0  | sbox-xor r14, r11, r16, t1.1 | sbox-xor r16, r17, r9, t2.2  | sbox-xor r17, r11, r18, t3.3
    xor r9, r17, r14             | xor-xor r11, r17, r14, r16   | sbox-xor r14, r11, r9, t2.2  | nop
    xor-xor r9, r16, r9, r14     | xor-and r11, r14, r11, r2    | xor-ror r14, r14, r11, 4     | nop
    xor r11, r11, r12            | and-xor r12, r14, r2, r13    | xor-sbox r13, r11, r12, t2.2 | xor-sbox r14, r11, r12, t3.3
    sbox-xor r10, r12, r13, t0.0 | sbox-xor r13, r12, r14, t1.1 | sbox-xor r14, r12, r10, t2.2 | nop
rounds_21:
    .rounds 2 bound 8
    sbox-xor r10, r11, r13, t0.0 | sbox-xor r11, r11, r14, t1.1 | add r15, r15, 16             | sbox-xor r12, r12, r10, t3.3
    ld r10, round_keys+112(r15)  | ld r11, round_keys+120(r15)  | ld r12, round_keys+124(r15)  | xor-xor r13, r12, r11, r10
    ld r10, round_keys+116(r15)  | and-xor r14, r13, r2, r10    | ror r16, r13, 4              | ror-and r17, r13, 4, r2
    sbox r10, r14, t0.0          | xor-sbox r16, r17, r10, t1.1 | and-xor r17, r16, r2, r10    | xor-sbox r18, r17, r10, t3.3
    sbox-xor r9, r17, r10, t0.0  | sbox-xor r10, r14, r16, t1.1 | sbox-xor r16, r17, r9, t2.2  | sbox-xor r17, r14, r18, t3.3
    xor r9, r17, r10             | xor-xor r10, r17, r10, r16   | sbox-xor r14, r14, r9, t2.2  | nop
    xor-xor r9, r16, r9, r14     | xor-and r10, r14, r10, r2    | xor-ror r14, r14, r10, 4     | nop
    xor r11, r10, r11            | and-xor r12, r14, r2, r12    | xor-sbox r10, r10, r11, t2.2 | xor-sbox r14, r10, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | sbox-xor r13, r12, r14, t1.1 | sbox-xor r14, r12, r13, t2.2 | bne r15, 0, rounds_21
    sbox-xor r10, r11, r13, t0.0 | sbox-xor r11, r11, r14, t1.1 | add r8, r8, 8                | sbox-xor r12, r12, r10, t3.3
    xor-xor r9, r12, r11, r10    | ror r10, r9, 1               | nop                          | nop
    ror r9, r9, 2                | nop                          | nop                          | nop
    xor-and r11, r9, r10, r3     | nop                          | nop                          | nop
    xor r9, r10, r11             | xor-ror r10, r9, r11, 7      | nop                          | nop
    xor-and r11, r10, r9, r4     | nop                          | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 26    | nop                          | nop
    xor-and r11, r10, r9, r5     | nop                          | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 14    | nop                          | nop
    xor-and r11, r10, r9, r6     | nop                          | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 20    | nop                          | nop
    xor-and r11, r10, r9, r7     | nop                          | nop                          | nop
    xor r9, r9, r11              | xor-rol r10, r10, r11, 4     | nop                          | nop
    st r10, message-8(r8)        | st r9, message-4(r8)         | bne r8, r0, loop_2           | nop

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
    li r1, -112                  | ld r2, constant_3f3f3f3f     | ld r3, constant_55555555     | ld r4, constant_ff00ff
    ld r5, constant_33333333     | ld r6, constant_ffff         | ld r7, constant_f0f0f0f      | xor r8, 0, 0
loop_2:
    ld r9, message(r8)           | ld r10, message+4(r8)        | ld r11, round_keys           | ld r12, round_keys+8
    ror r9, r9, 4                | ld r13, round_keys+12        | ld r14, round_keys+4         | xor r15, r1, 0
    xor-and r16, r9, r10, r7     | nop                          | nop                          | nop
    xor r9, r10, r16             | xor-ror r10, r9, r16, 12     | nop                          | nop
    xor-and r16, r10, r9, r6     | nop                          | nop                          | nop
    xor r9, r9, r16              | xor-ror r10, r10, r16, 18    | nop                          | nop
    xor-and r16, r10, r9, r5     | nop                          | nop                          | nop
    xor r9, r9, r16              | xor-ror r10, r10, r16, 6     | nop                          | nop
    xor-and r16, r10, r9, r4     | nop                          | nop                          | nop
    xor r9, r9, r16              | xor-ror r10, r10, r16, 25    | nop                          | nop
    xor-and r16, r10, r9, r3     | nop                          | nop                          | nop
    xor-rol r9, r10, r16, 2      | xor-rol r10, r9, r16, 1      | nop                          | nop
    and-xor r11, r10, r2, r11    | ror r16, r10, 4              | ror-and r17, r10, 4, r2      | nop
    sbox r14, r11, t0.0          | xor-sbox r16, r17, r14, t1.1 | and-xor r17, r16, r2, r14    | xor-sbox r18, r17, r14, t3.3
    sbox-xor r9, r17, r14, t0.0  | sbox-xor r14, r11, r16, t1.1 | sbox-xor r16, r17, r9, t2.2  | sbox-xor r17, r11, r18, t3.3
    xor r9, r17, r14             | xor-xor r11, r17, r14, r16   | sbox-xor r14, r11, r9, t2.2  | nop
    xor-xor r9, r16, r9, r14     | xor-and r11, r14, r11, r2    | xor-ror r14, r14, r11, 4     | nop
    xor r11, r11, r12            | and-xor r12, r14, r2, r13    | xor-sbox r13, r11, r12, t2.2 | xor-sbox r14, r11, r12, t3.3
    sbox-xor r10, r12, r13, t0.0 | sbox-xor r13, r12, r14, t1.1 | sbox-xor r14, r12, r10, t2.2 | nop
rounds_21:
    .rounds 2 bound 8
    sbox-xor r10, r11, r13, t0.0 | sbox-xor r11, r11, r14, t1.1 | add r15, r15, 16             | sbox-xor r12, r12, r10, t3.3
    ld r10, round_keys+112(r15)  | ld r11, round_keys+120(r15)  | ld r12, round_keys+124(r15)  | xor-xor r13, r12, r11, r10
    ld r10, round_keys+116(r15)  | and-xor r14, r13, r2, r10    | ror r16, r13, 4              | ror-and r17, r13, 4, r2
    sbox r10, r14, t0.0          | xor-sbox r16, r17, r10, t1.1 | and-xor r17, r16, r2, r10    | xor-sbox r18, r17, r10, t3.3
    sbox-xor r9, r17, r10, t0.0  | sbox-xor r10, r14, r16, t1.1 | sbox-xor r16, r17, r9, t2.2  | sbox-xor r17, r14, r18, t3.3
    xor r9, r17, r10             | xor-xor r10, r17, r10, r16   | sbox-xor r14, r14, r9, t2.2  | nop
    xor-xor r9, r16, r9, r14     | xor-and r10, r14, r10, r2    | xor-ror r14, r14, r10, 4     | nop
    xor r11, r10, r11            | and-xor r12, r14, r2, r12    | xor-sbox r10, r10, r11, t2.2 | xor-sbox r14, r10, r11, t3.3
    sbox-xor r10, r12, r10, t0.0 | sbox-xor r13, r12, r14, t1.1 | sbox-xor r14, r12, r13, t2.2 | bne r15, 0, rounds_21
    sbox-xor r10, r11, r13, t0.0 | sbox-xor r11, r11, r14, t1.1 | add r8, r8, 8                | sbox-xor r12, r12, r10, t3.3
    xor-xor r9, r12, r11, r10    | ror r10, r9, 1               | nop                          | nop
    ror r9, r9, 2                | nop                          | nop                          | nop
    xor-and r11, r9, r10, r3     | nop                          | nop                          | nop
    xor r9, r10, r11             | xor-ror r10, r9, r11, 7      | nop                          | nop
    xor-and r11, r10, r9, r4     | nop                          | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 26    | nop                          | nop
    xor-and r11, r10, r9, r5     | nop                          | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 14    | nop                          | nop
    xor-and r11, r10, r9, r6     | nop                          | nop                          | nop
    xor r9, r9, r11              | xor-ror r10, r10, r11, 20    | nop                          | nop
    xor-and r11, r10, r9, r7     | nop                          | nop                          | nop
    xor r9, r9, r11              | xor-rol r10, r10, r11, 4     | nop                          | nop
    st r10, message-8(r8)        | st r9, message-4(r8)         | bne r8, r0, loop_2           | nop
