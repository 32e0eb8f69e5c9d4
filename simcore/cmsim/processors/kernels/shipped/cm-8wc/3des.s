; 3des on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher 3des
.block 8

.kernel cbc encrypt
.context iv 8
.table exchanges_from_4
    .word 0x00000004, 0x0f0f0f0f, 0x0000000c, 0x0000ffff, 0x00000012, 0x33333333, 0x00000006, 0x00ff00ff
    .word 0x00000019, 0x55555555
.context round_keys 384
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
.table exchanges_from_1
    .word 0x00000002, 0x55555555, 0x00000007, 0x00ff00ff, 0x0000001a, 0x33333333, 0x0000000e, 0x0000ffff
    .word 0x00000014, 0x0f0f0f0f
    li r1, 384                      | li r2, 128                       | li r3, -15                   | ld r4, constant_3f3f3f3f     | li r5, -32                   | ld r6, iv                    | ld r7, iv+4                  | xor r8, 0, 0
loop_1:
    ld r9, message(r8)              | ld r10, message+4(r8)            | xor r11, r5, 0               | nop                          | nop                          | nop                          | nop                          | nop
    xor r6, r9, r6                  | xor r7, r10, r7                  | nop                          | nop                          | nop                          | nop                          | nop                          | nop
loop_3:
    ld r9, exchanges_from_4+32(r11) | ld r10, exchanges_from_4+36(r11) | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r6, r6, r9                  | ror-xor r9, r6, r9, r7           | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    add r11, r11, 8                 | and-xor r6, r9, r10, r6          | and-xor r7, r9, r10, r7      | bne r11, 0, loop_3           | nop                          | nop                          | nop                          | nop
    rol r6, r6, 2                   | rol r7, r7, 1                    | xor r9, 0, 0                 | nop                          | nop                          | nop                          | nop                          | nop
loop_7:
    xor r6, r3, 0                   | xor r7, r9, 0                    | xor r10, r7, 0               | xor r11, r6, 0               | nop                          | nop                          | nop                          | nop
rounds_8:
    .rounds 1 bound 4
    ld r11, round_keys(r7)          | ld r12, round_keys+4(r7)         | and r13, r10, r4             | ror-and r14, r10, 4, r4      | xor r15, r11, 0              | nop                          | nop                          | nop
    xor-sbox r11, r13, r11, t0.0    | xor-sbox r12, r13, r11, t1.1     | xor-sbox r13, r13, r11, t2.2 | xor-sbox r14, r13, r11, t3.3 | xor-sbox r16, r14, r12, t0.0 | xor-sbox r17, r14, r12, t1.1 | xor-sbox r18, r14, r12, t2.2 | xor-sbox r19, r14, r12, t3.3
    xor-xor r11, r14, r19, r11      | xor-xor r12, r12, r18, r13       | xor-xor r13, r16, r17, r15   | nop                          | nop                          | nop                          | nop                          | nop
    add r6, r6, 1                   | add r7, r7, 8                    | xor-xor r10, r12, r13, r11   | xor r11, r10, 0              | bne r6, 0, rounds_8          | nop                          | nop                          | nop
    add r9, r9, r2                  | xor r6, r10, 0                   | xor r7, r11, 0               | nop                          | nop                          | nop                          | nop                          | nop
    bne r9, r1, loop_7              | nop                              | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r9, r7, 1                   | xor r6, r5, 0                    | xor r7, r6, 0                | nop                          | nop                          | nop                          | nop                          | nop
loop_15:
    ld r10, exchanges_from_1+32(r6) | ld r11, exchanges_from_1+36(r6)  | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r7, r7, r10                 | ror-xor r10, r7, r10, r9         | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    add r6, r6, 8                   | and-xor r7, r10, r11, r7         | and-xor r9, r10, r11, r9     | bne r6, 0, loop_15           | nop                          | nop                          | nop                          | nop
    add r8, r8, 8                   | rol r6, r7, 4                    | xor r7, r9, 0                | nop                          | nop                          | nop                          | nop                          | nop
    st r6, message-8(r8)            | st r9, message-4(r8)             | bne r8, r0, loop_1           | nop                          | nop                          | nop                          | nop                          | nop
    st r6, iv                       | st r7, iv+4                      | nop                          | nop                          | nop                          | nop                          | nop                          | nop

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
    ld r1, constant_3f3f3f3f     | ld r2, constant_55555555     | ld r3, constant_ff00ff       | ld r4, constant_33333333     | ld r5, constant_ffff         | ld r6, constant_f0f0f0f      | ld r7, iv                    | ld r8, iv+4
    xor r9, 0, 0                 | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
loop_2:
    ld r10, message(r9)          | ld r11, message+4(r9)        | add r9, r9, 8                | ld r12, round_keys           | ld r13, round_keys+4         | ld r14, round_keys+8         | ld r15, round_keys+12        | ld r16, round_keys+16
    xor r7, r11, r8              | xor-ror r8, r10, r7, 4       | ld r10, round_keys+20        | ld r11, round_keys+24        | ld r17, round_keys+28        | nop                          | nop                          | nop
    xor-and r18, r8, r7, r6      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r7, r7, r18              | xor-ror r8, r8, r18, 12      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r18, r8, r7, r5      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r7, r7, r18              | xor-ror r8, r8, r18, 18      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r18, r8, r7, r4      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r7, r7, r18              | xor-ror r8, r8, r18, 6       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r18, r8, r7, r3      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r7, r7, r18              | xor-ror r8, r8, r18, 25      | ld r18, round_keys+32        | ld r19, round_keys+36        | nop                          | nop                          | nop                          | nop
    xor-and r20, r8, r7, r2      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-rol r7, r8, r20, 2       | xor-rol r8, r7, r20, 1       | ld r20, round_keys+40        | nop                          | nop                          | nop                          | nop                          | nop
    and r21, r8, r1              | ror-and r22, r8, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r12, r21, r12, t0.0 | xor-sbox r13, r21, r12, t1.1 | xor-sbox r21, r21, r12, t2.2 | xor-sbox r22, r21, r12, t3.3 | xor-sbox r23, r22, r13, t0.0 | xor-sbox r24, r22, r13, t1.1 | xor-sbox r25, r22, r13, t2.2 | xor-sbox r26, r22, r13, t3.3
    xor-xor r7, r12, r25, r24    | xor r12, r22, r26            | xor-xor r13, r22, r26, r23   | xor-xor r21, r13, r21, r7    | ld r22, round_keys+44        | nop                          | nop                          | nop
    xor-xor r7, r23, r12, r7     | xor-xor r12, r7, r13, r21    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r7, r21, r7, r1      | ror-and r13, r12, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r7, r7, r14, t0.0   | xor-sbox r13, r7, r14, t1.1  | xor-sbox r14, r7, r14, t2.2  | xor-sbox r15, r7, r14, t3.3  | xor-sbox r21, r13, r15, t0.0 | xor-sbox r23, r13, r15, t1.1 | xor-sbox r24, r13, r15, t2.2 | xor-sbox r25, r13, r15, t3.3
    xor-xor r7, r23, r15, r25    | xor-xor r8, r8, r14, r24     | xor-xor r13, r21, r13, r7    | ld r14, round_keys+48        | ld r15, round_keys+52        | ld r21, round_keys+56        | nop                          | nop
    xor-xor r7, r7, r8, r13      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r13, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r16, t0.0   | xor-sbox r10, r8, r16, t1.1  | xor-sbox r13, r8, r16, t2.2  | xor-sbox r16, r8, r16, t3.3  | xor-sbox r23, r13, r10, t0.0 | xor-sbox r24, r13, r10, t1.1 | xor-sbox r25, r13, r10, t2.2 | xor-sbox r26, r13, r10, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r16, r26            | xor-xor r12, r16, r26, r23   | xor-xor r13, r10, r13, r12   | ld r16, round_keys+60        | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r12, r13    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r13, r8, r1      | ror-and r12, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r11, t0.0   | xor-sbox r11, r8, r11, t1.1  | xor-sbox r12, r8, r11, t2.2  | xor-sbox r13, r8, r11, t3.3  | xor-sbox r17, r12, r17, t0.0 | xor-sbox r23, r12, r17, t1.1 | xor-sbox r24, r12, r17, t2.2 | xor-sbox r25, r12, r17, t3.3
    xor-xor r7, r23, r13, r25    | xor-xor r8, r7, r12, r24     | xor-xor r11, r17, r11, r8    | ld r12, round_keys+64        | ld r13, round_keys+68        | ld r17, round_keys+72        | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r18, t0.0   | xor-sbox r11, r8, r18, t1.1  | xor-sbox r18, r8, r18, t2.2  | xor-sbox r19, r8, r18, t3.3  | xor-sbox r23, r11, r19, t0.0 | xor-sbox r24, r11, r19, t1.1 | xor-sbox r25, r11, r19, t2.2 | xor-sbox r26, r11, r19, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r19, r26            | xor-xor r11, r19, r26, r23   | xor-xor r18, r11, r18, r10   | ld r19, round_keys+76        | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r18    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r18, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r20, t0.0   | xor-sbox r11, r8, r20, t1.1  | xor-sbox r18, r8, r20, t2.2  | xor-sbox r20, r8, r20, t3.3  | xor-sbox r22, r11, r22, t0.0 | xor-sbox r23, r11, r22, t1.1 | xor-sbox r24, r11, r22, t2.2 | xor-sbox r25, r11, r22, t3.3
    xor-xor r7, r23, r20, r25    | xor-xor r8, r7, r18, r24     | xor-xor r11, r22, r11, r8    | ld r18, round_keys+80        | ld r20, round_keys+84        | ld r22, round_keys+88        | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r14, t0.0   | xor-sbox r11, r8, r14, t1.1  | xor-sbox r14, r8, r14, t2.2  | xor-sbox r15, r8, r14, t3.3  | xor-sbox r23, r11, r15, t0.0 | xor-sbox r24, r11, r15, t1.1 | xor-sbox r25, r11, r15, t2.2 | xor-sbox r26, r11, r15, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r15, r26            | xor-xor r11, r15, r26, r23   | xor-xor r14, r11, r14, r10   | ld r15, round_keys+92        | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r14    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r14, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r21, t0.0   | xor-sbox r11, r8, r21, t1.1  | xor-sbox r14, r8, r21, t2.2  | xor-sbox r16, r8, r21, t3.3  | xor-sbox r21, r11, r16, t0.0 | xor-sbox r23, r11, r16, t1.1 | xor-sbox r24, r11, r16, t2.2 | xor-sbox r25, r11, r16, t3.3
    xor-xor r7, r23, r16, r25    | xor-xor r8, r7, r14, r24     | xor-xor r11, r21, r11, r8    | ld r14, round_keys+96        | ld r16, round_keys+100       | ld r21, round_keys+104       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r12, t0.0   | xor-sbox r11, r8, r12, t1.1  | xor-sbox r12, r8, r12, t2.2  | xor-sbox r13, r8, r12, t3.3  | xor-sbox r23, r11, r13, t0.0 | xor-sbox r24, r11, r13, t1.1 | xor-sbox r25, r11, r13, t2.2 | xor-sbox r26, r11, r13, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r13, r26            | xor-xor r11, r13, r26, r23   | xor-xor r12, r11, r12, r10   | ld r13, round_keys+108       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r12    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r12, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r17, t0.0   | xor-sbox r11, r8, r17, t1.1  | xor-sbox r12, r8, r17, t2.2  | xor-sbox r17, r8, r17, t3.3  | xor-sbox r19, r11, r19, t0.0 | xor-sbox r23, r11, r19, t1.1 | xor-sbox r24, r11, r19, t2.2 | xor-sbox r25, r11, r19, t3.3
    xor-xor r7, r23, r17, r25    | xor-xor r8, r7, r12, r24     | xor-xor r11, r19, r11, r8    | ld r12, round_keys+112       | ld r17, round_keys+116       | ld r19, round_keys+120       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r18, t0.0   | xor-sbox r11, r8, r18, t1.1  | xor-sbox r18, r8, r18, t2.2  | xor-sbox r20, r8, r18, t3.3  | xor-sbox r23, r11, r20, t0.0 | xor-sbox r24, r11, r20, t1.1 | xor-sbox r25, r11, r20, t2.2 | xor-sbox r26, r11, r20, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r20, r26            | xor-xor r11, r20, r26, r23   | xor-xor r18, r11, r18, r10   | ld r20, round_keys+124       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r18    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r18, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r22, t0.0   | xor-sbox r11, r8, r22, t1.1  | xor-sbox r15, r8, r22, t2.2  | xor-sbox r18, r8, r22, t3.3  | xor-sbox r22, r11, r15, t0.0 | xor-sbox r23, r11, r15, t1.1 | xor-sbox r24, r11, r15, t2.2 | xor-sbox r25, r11, r15, t3.3
    xor-xor r7, r23, r18, r25    | xor-xor r8, r7, r15, r24     | xor-xor r11, r22, r11, r8    | ld r15, round_keys+128       | ld r18, round_keys+132       | ld r22, round_keys+136       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r14, t0.0   | xor-sbox r11, r8, r14, t1.1  | xor-sbox r14, r8, r14, t2.2  | xor-sbox r16, r8, r14, t3.3  | xor-sbox r23, r11, r16, t0.0 | xor-sbox r24, r11, r16, t1.1 | xor-sbox r25, r11, r16, t2.2 | xor-sbox r26, r11, r16, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r16, r26            | xor-xor r11, r16, r26, r23   | xor-xor r14, r11, r14, r10   | ld r16, round_keys+140       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r14    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r14, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r21, t0.0   | xor-sbox r11, r8, r21, t1.1  | xor-sbox r13, r8, r21, t2.2  | xor-sbox r14, r8, r21, t3.3  | xor-sbox r21, r11, r13, t0.0 | xor-sbox r23, r11, r13, t1.1 | xor-sbox r24, r11, r13, t2.2 | xor-sbox r25, r11, r13, t3.3
    xor-xor r7, r23, r14, r25    | xor-xor r8, r7, r13, r24     | xor-xor r11, r21, r11, r8    | ld r13, round_keys+144       | ld r14, round_keys+148       | ld r21, round_keys+152       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r12, t0.0   | xor-sbox r11, r8, r12, t1.1  | xor-sbox r12, r8, r12, t2.2  | xor-sbox r17, r8, r12, t3.3  | xor-sbox r23, r11, r17, t0.0 | xor-sbox r24, r11, r17, t1.1 | xor-sbox r25, r11, r17, t2.2 | xor-sbox r26, r11, r17, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r17, r26            | xor-xor r11, r17, r26, r23   | xor-xor r12, r11, r12, r10   | ld r17, round_keys+156       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r12    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r12, r8, r1      | ror-and r11, r10, 4, r1      | and r12, r10, r1             | ror-and r23, r10, 4, r1      | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r19, t0.0   | xor-sbox r11, r8, r19, t1.1  | xor-sbox r19, r8, r19, t2.2  | xor-sbox r20, r8, r19, t3.3  | xor-sbox r24, r11, r20, t0.0 | xor-sbox r25, r11, r20, t1.1 | xor-sbox r26, r11, r20, t2.2 | xor-sbox r27, r11, r20, t3.3
    xor-sbox r7, r12, r15, t0.0  | xor-xor r8, r25, r20, r27    | xor-xor r11, r7, r19, r26    | xor-xor r12, r24, r11, r8    | xor-sbox r15, r23, r18, t0.0 | xor-sbox r19, r12, r15, t1.1 | xor-sbox r20, r12, r15, t2.2 | xor-sbox r24, r12, r15, t3.3
    xor-xor r8, r8, r11, r12     | ld r11, round_keys+160       | ld r12, round_keys+168       | ld r18, round_keys+164       | nop                          | xor-sbox r23, r23, r18, t1.1 | xor-sbox r25, r23, r18, t2.2 | xor-sbox r26, r23, r18, t3.3
    xor-xor r7, r7, r25, r23     | xor r8, r24, r26             | xor-xor r19, r24, r26, r15   | xor-xor r20, r19, r20, r8    | ld r23, round_keys+172       | nop                          | nop                          | nop
    xor-xor r7, r15, r8, r7      | xor-xor r8, r7, r19, r20     | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r7, r20, r7, r1      | ror-and r15, r8, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r7, r7, r22, t0.0   | xor-sbox r15, r7, r22, t1.1  | xor-sbox r16, r7, r22, t2.2  | xor-sbox r19, r7, r22, t3.3  | xor-sbox r20, r15, r16, t0.0 | xor-sbox r22, r15, r16, t1.1 | xor-sbox r24, r15, r16, t2.2 | xor-sbox r25, r15, r16, t3.3
    xor-xor r7, r22, r19, r25    | xor-xor r10, r10, r16, r24   | xor-xor r15, r20, r15, r7    | ld r16, round_keys+176       | ld r19, round_keys+180       | ld r20, round_keys+184       | nop                          | nop
    xor-xor r7, r7, r10, r15     | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r10, r7, r1              | ror-and r15, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r10, r10, r13, t0.0 | xor-sbox r13, r10, r13, t1.1 | xor-sbox r14, r10, r13, t2.2 | xor-sbox r15, r10, r13, t3.3 | xor-sbox r22, r15, r14, t0.0 | xor-sbox r24, r15, r14, t1.1 | xor-sbox r25, r15, r14, t2.2 | xor-sbox r26, r15, r14, t3.3
    xor-xor r8, r10, r25, r24    | xor r10, r15, r26            | xor-xor r13, r15, r26, r22   | xor-xor r14, r13, r14, r8    | ld r15, round_keys+188       | nop                          | nop                          | nop
    xor-xor r8, r22, r10, r8     | xor-xor r10, r8, r13, r14    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r14, r8, r1      | ror-and r13, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r21, t0.0   | xor-sbox r13, r8, r21, t1.1  | xor-sbox r14, r8, r21, t2.2  | xor-sbox r17, r8, r21, t3.3  | xor-sbox r21, r13, r17, t0.0 | xor-sbox r22, r13, r17, t1.1 | xor-sbox r24, r13, r17, t2.2 | xor-sbox r25, r13, r17, t3.3
    xor-xor r7, r22, r17, r25    | xor-xor r8, r7, r14, r24     | xor-xor r13, r21, r13, r8    | ld r14, round_keys+192       | ld r17, round_keys+196       | ld r21, round_keys+200       | nop                          | nop
    xor-xor r7, r7, r8, r13      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r13, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r11, t0.0   | xor-sbox r11, r8, r11, t1.1  | xor-sbox r13, r8, r11, t2.2  | xor-sbox r18, r8, r11, t3.3  | xor-sbox r22, r13, r18, t0.0 | xor-sbox r24, r13, r18, t1.1 | xor-sbox r25, r13, r18, t2.2 | xor-sbox r26, r13, r18, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r18, r26            | xor-xor r11, r18, r26, r22   | xor-xor r13, r11, r13, r10   | ld r18, round_keys+204       | nop                          | nop                          | nop
    xor-xor r8, r22, r10, r8     | xor-xor r10, r8, r11, r13    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r13, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r12, t0.0   | xor-sbox r11, r8, r12, t1.1  | xor-sbox r12, r8, r12, t2.2  | xor-sbox r13, r8, r12, t3.3  | xor-sbox r22, r11, r23, t0.0 | xor-sbox r23, r11, r23, t1.1 | xor-sbox r24, r11, r23, t2.2 | xor-sbox r25, r11, r23, t3.3
    xor-xor r7, r23, r13, r25    | xor-xor r8, r7, r12, r24     | xor-xor r11, r22, r11, r8    | ld r12, round_keys+208       | ld r13, round_keys+212       | ld r22, round_keys+216       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r16, t0.0   | xor-sbox r11, r8, r16, t1.1  | xor-sbox r16, r8, r16, t2.2  | xor-sbox r19, r8, r16, t3.3  | xor-sbox r23, r11, r19, t0.0 | xor-sbox r24, r11, r19, t1.1 | xor-sbox r25, r11, r19, t2.2 | xor-sbox r26, r11, r19, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r19, r26            | xor-xor r11, r19, r26, r23   | xor-xor r16, r11, r16, r10   | ld r19, round_keys+220       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r16    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r16, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r20, t0.0   | xor-sbox r11, r8, r20, t1.1  | xor-sbox r15, r8, r20, t2.2  | xor-sbox r16, r8, r20, t3.3  | xor-sbox r20, r11, r15, t0.0 | xor-sbox r23, r11, r15, t1.1 | xor-sbox r24, r11, r15, t2.2 | xor-sbox r25, r11, r15, t3.3
    xor-xor r7, r23, r16, r25    | xor-xor r8, r7, r15, r24     | xor-xor r11, r20, r11, r8    | ld r15, round_keys+224       | ld r16, round_keys+228       | ld r20, round_keys+232       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r14, t0.0   | xor-sbox r11, r8, r14, t1.1  | xor-sbox r14, r8, r14, t2.2  | xor-sbox r17, r8, r14, t3.3  | xor-sbox r23, r11, r17, t0.0 | xor-sbox r24, r11, r17, t1.1 | xor-sbox r25, r11, r17, t2.2 | xor-sbox r26, r11, r17, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r17, r26            | xor-xor r11, r17, r26, r23   | xor-xor r14, r11, r14, r10   | ld r17, round_keys+236       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r14    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r14, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r21, t0.0   | xor-sbox r11, r8, r21, t1.1  | xor-sbox r14, r8, r21, t2.2  | xor-sbox r18, r8, r21, t3.3  | xor-sbox r21, r11, r18, t0.0 | xor-sbox r23, r11, r18, t1.1 | xor-sbox r24, r11, r18, t2.2 | xor-sbox r25, r11, r18, t3.3
    xor-xor r7, r23, r18, r25    | xor-xor r8, r7, r14, r24     | xor-xor r11, r21, r11, r8    | ld r14, round_keys+240       | ld r18, round_keys+244       | ld r21, round_keys+248       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r12, t0.0   | xor-sbox r11, r8, r12, t1.1  | xor-sbox r12, r8, r12, t2.2  | xor-sbox r13, r8, r12, t3.3  | xor-sbox r23, r11, r13, t0.0 | xor-sbox r24, r11, r13, t1.1 | xor-sbox r25, r11, r13, t2.2 | xor-sbox r26, r11, r13, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r13, r26            | xor-xor r11, r13, r26, r23   | xor-xor r12, r11, r12, r10   | ld r13, round_keys+252       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r12    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r12, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r22, t0.0   | xor-sbox r11, r8, r22, t1.1  | xor-sbox r12, r8, r22, t2.2  | xor-sbox r19, r8, r22, t3.3  | xor-sbox r22, r11, r19, t0.0 | xor-sbox r23, r11, r19, t1.1 | xor-sbox r24, r11, r19, t2.2 | xor-sbox r25, r11, r19, t3.3
    xor-xor r7, r23, r19, r25    | xor-xor r8, r7, r12, r24     | xor-xor r11, r22, r11, r8    | ld r12, round_keys+256       | ld r19, round_keys+260       | ld r22, round_keys+264       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r15, t0.0   | xor-sbox r11, r8, r15, t1.1  | xor-sbox r15, r8, r15, t2.2  | xor-sbox r16, r8, r15, t3.3  | xor-sbox r23, r11, r16, t0.0 | xor-sbox r24, r11, r16, t1.1 | xor-sbox r25, r11, r16, t2.2 | xor-sbox r26, r11, r16, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r16, r26            | xor-xor r11, r16, r26, r23   | xor-xor r15, r11, r15, r10   | ld r16, round_keys+268       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r15    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r15, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r20, t0.0   | xor-sbox r11, r8, r20, t1.1  | xor-sbox r15, r8, r20, t2.2  | xor-sbox r17, r8, r20, t3.3  | xor-sbox r20, r11, r17, t0.0 | xor-sbox r23, r11, r17, t1.1 | xor-sbox r24, r11, r17, t2.2 | xor-sbox r25, r11, r17, t3.3
    xor-xor r7, r23, r17, r25    | xor-xor r8, r7, r15, r24     | xor-xor r11, r20, r11, r8    | ld r15, round_keys+272       | ld r17, round_keys+276       | ld r20, round_keys+280       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r14, t0.0   | xor-sbox r11, r8, r14, t1.1  | xor-sbox r14, r8, r14, t2.2  | xor-sbox r18, r8, r14, t3.3  | xor-sbox r23, r11, r18, t0.0 | xor-sbox r24, r11, r18, t1.1 | xor-sbox r25, r11, r18, t2.2 | xor-sbox r26, r11, r18, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r18, r26            | xor-xor r11, r18, r26, r23   | xor-xor r14, r11, r14, r10   | ld r18, round_keys+284       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r14    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r14, r8, r1      | ror-and r11, r10, 4, r1      | and r14, r10, r1             | ror-and r23, r10, 4, r1      | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r21, t0.0   | xor-sbox r11, r8, r21, t1.1  | xor-sbox r13, r8, r21, t2.2  | xor-sbox r21, r8, r21, t3.3  | xor-sbox r24, r11, r13, t0.0 | xor-sbox r25, r11, r13, t1.1 | xor-sbox r26, r11, r13, t2.2 | xor-sbox r27, r11, r13, t3.3
    xor-sbox r7, r14, r12, t0.0  | xor-xor r8, r25, r21, r27    | xor-xor r11, r7, r13, r26    | xor-xor r12, r24, r11, r8    | xor-sbox r13, r23, r19, t0.0 | xor-sbox r14, r14, r12, t1.1 | xor-sbox r21, r14, r12, t2.2 | xor-sbox r24, r14, r12, t3.3
    xor-xor r8, r8, r11, r12     | ld r11, round_keys+288       | ld r12, round_keys+296       | ld r19, round_keys+292       | nop                          | xor-sbox r23, r23, r19, t1.1 | xor-sbox r25, r23, r19, t2.2 | xor-sbox r26, r23, r19, t3.3
    xor-xor r7, r7, r25, r23     | xor r8, r24, r26             | xor-xor r14, r24, r26, r13   | xor-xor r21, r14, r21, r8    | ld r23, round_keys+300       | nop                          | nop                          | nop
    xor-xor r7, r13, r8, r7      | xor-xor r8, r7, r14, r21     | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r7, r21, r7, r1      | ror-and r13, r8, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r7, r7, r22, t0.0   | xor-sbox r13, r7, r22, t1.1  | xor-sbox r14, r7, r22, t2.2  | xor-sbox r16, r7, r22, t3.3  | xor-sbox r21, r13, r16, t0.0 | xor-sbox r22, r13, r16, t1.1 | xor-sbox r24, r13, r16, t2.2 | xor-sbox r25, r13, r16, t3.3
    xor-xor r7, r22, r16, r25    | xor-xor r10, r10, r14, r24   | xor-xor r13, r21, r13, r7    | ld r14, round_keys+304       | ld r16, round_keys+308       | ld r21, round_keys+312       | nop                          | nop
    xor-xor r7, r7, r10, r13     | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r10, r7, r1              | ror-and r13, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r10, r10, r15, t0.0 | xor-sbox r13, r10, r15, t1.1 | xor-sbox r15, r10, r15, t2.2 | xor-sbox r17, r10, r15, t3.3 | xor-sbox r22, r13, r17, t0.0 | xor-sbox r24, r13, r17, t1.1 | xor-sbox r25, r13, r17, t2.2 | xor-sbox r26, r13, r17, t3.3
    xor-xor r8, r10, r25, r24    | xor r10, r17, r26            | xor-xor r13, r17, r26, r22   | xor-xor r15, r13, r15, r8    | ld r17, round_keys+316       | nop                          | nop                          | nop
    xor-xor r8, r22, r10, r8     | xor-xor r10, r8, r13, r15    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r15, r8, r1      | ror-and r13, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r20, t0.0   | xor-sbox r13, r8, r20, t1.1  | xor-sbox r15, r8, r20, t2.2  | xor-sbox r18, r8, r20, t3.3  | xor-sbox r20, r13, r18, t0.0 | xor-sbox r22, r13, r18, t1.1 | xor-sbox r24, r13, r18, t2.2 | xor-sbox r25, r13, r18, t3.3
    xor-xor r7, r22, r18, r25    | xor-xor r8, r7, r15, r24     | xor-xor r13, r20, r13, r8    | ld r15, round_keys+320       | ld r18, round_keys+324       | ld r20, round_keys+328       | nop                          | nop
    xor-xor r7, r7, r8, r13      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r13, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r11, t0.0   | xor-sbox r11, r8, r11, t1.1  | xor-sbox r13, r8, r11, t2.2  | xor-sbox r19, r8, r11, t3.3  | xor-sbox r22, r13, r19, t0.0 | xor-sbox r24, r13, r19, t1.1 | xor-sbox r25, r13, r19, t2.2 | xor-sbox r26, r13, r19, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r19, r26            | xor-xor r11, r19, r26, r22   | xor-xor r13, r11, r13, r10   | ld r19, round_keys+332       | nop                          | nop                          | nop
    xor-xor r8, r22, r10, r8     | xor-xor r10, r8, r11, r13    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r13, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r12, t0.0   | xor-sbox r11, r8, r12, t1.1  | xor-sbox r12, r8, r12, t2.2  | xor-sbox r13, r8, r12, t3.3  | xor-sbox r22, r11, r23, t0.0 | xor-sbox r23, r11, r23, t1.1 | xor-sbox r24, r11, r23, t2.2 | xor-sbox r25, r11, r23, t3.3
    xor-xor r7, r23, r13, r25    | xor-xor r8, r7, r12, r24     | xor-xor r11, r22, r11, r8    | ld r12, round_keys+336       | ld r13, round_keys+340       | ld r22, round_keys+344       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r14, t0.0   | xor-sbox r11, r8, r14, t1.1  | xor-sbox r14, r8, r14, t2.2  | xor-sbox r16, r8, r14, t3.3  | xor-sbox r23, r11, r16, t0.0 | xor-sbox r24, r11, r16, t1.1 | xor-sbox r25, r11, r16, t2.2 | xor-sbox r26, r11, r16, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r16, r26            | xor-xor r11, r16, r26, r23   | xor-xor r14, r11, r14, r10   | ld r16, round_keys+348       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r14    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r14, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r21, t0.0   | xor-sbox r11, r8, r21, t1.1  | xor-sbox r14, r8, r21, t2.2  | xor-sbox r17, r8, r21, t3.3  | xor-sbox r21, r11, r17, t0.0 | xor-sbox r23, r11, r17, t1.1 | xor-sbox r24, r11, r17, t2.2 | xor-sbox r25, r11, r17, t3.3
    xor-xor r7, r23, r17, r25    | xor-xor r8, r7, r14, r24     | xor-xor r11, r21, r11, r8    | ld r14, round_keys+352       | ld r17, round_keys+356       | ld r21, round_keys+360       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r15, t0.0   | xor-sbox r11, r8, r15, t1.1  | xor-sbox r15, r8, r15, t2.2  | xor-sbox r18, r8, r15, t3.3  | xor-sbox r23, r11, r18, t0.0 | xor-sbox r24, r11, r18, t1.1 | xor-sbox r25, r11, r18, t2.2 | xor-sbox r26, r11, r18, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r18, r26            | xor-xor r11, r18, r26, r23   | xor-xor r15, r11, r15, r10   | ld r18, round_keys+364       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r15    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r15, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r20, t0.0   | xor-sbox r11, r8, r20, t1.1  | xor-sbox r15, r8, r20, t2.2  | xor-sbox r19, r8, r20, t3.3  | xor-sbox r20, r11, r19, t0.0 | xor-sbox r23, r11, r19, t1.1 | xor-sbox r24, r11, r19, t2.2 | xor-sbox r25, r11, r19, t3.3
    xor-xor r7, r23, r19, r25    | xor-xor r8, r7, r15, r24     | xor-xor r11, r20, r11, r8    | ld r15, round_keys+368       | ld r19, round_keys+372       | ld r20, round_keys+376       | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r12, t0.0   | xor-sbox r11, r8, r12, t1.1  | xor-sbox r12, r8, r12, t2.2  | xor-sbox r13, r8, r12, t3.3  | xor-sbox r23, r11, r13, t0.0 | xor-sbox r24, r11, r13, t1.1 | xor-sbox r25, r11, r13, t2.2 | xor-sbox r26, r11, r13, t3.3
    xor-xor r8, r8, r25, r24     | xor r10, r13, r26            | xor-xor r11, r13, r26, r23   | xor-xor r12, r11, r12, r10   | ld r13, round_keys+380       | nop                          | nop                          | nop
    xor-xor r8, r23, r10, r8     | xor-xor r10, r8, r11, r12    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r12, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r22, t0.0   | xor-sbox r11, r8, r22, t1.1  | xor-sbox r12, r8, r22, t2.2  | xor-sbox r16, r8, r22, t3.3  | xor-sbox r22, r11, r16, t0.0 | xor-sbox r23, r11, r16, t1.1 | xor-sbox r24, r11, r16, t2.2 | xor-sbox r25, r11, r16, t3.3
    xor-xor r7, r23, r16, r25    | xor-xor r8, r7, r12, r24     | xor-xor r11, r22, r11, r8    | nop                          | nop                          | nop                          | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r14, t0.0   | xor-sbox r11, r8, r14, t1.1  | xor-sbox r12, r8, r14, t2.2  | xor-sbox r14, r8, r14, t3.3  | xor-sbox r16, r11, r17, t0.0 | xor-sbox r17, r11, r17, t1.1 | xor-sbox r22, r11, r17, t2.2 | xor-sbox r23, r11, r17, t3.3
    xor-xor r8, r8, r22, r17     | xor r10, r14, r23            | xor-xor r11, r14, r23, r16   | xor-xor r12, r11, r12, r10   | nop                          | nop                          | nop                          | nop
    xor-xor r8, r16, r10, r8     | xor-xor r10, r8, r11, r12    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r12, r8, r1      | ror-and r11, r10, 4, r1      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r21, t0.0   | xor-sbox r11, r8, r21, t1.1  | xor-sbox r12, r8, r21, t2.2  | xor-sbox r14, r8, r21, t3.3  | xor-sbox r16, r11, r18, t0.0 | xor-sbox r17, r11, r18, t1.1 | xor-sbox r18, r11, r18, t2.2 | xor-sbox r21, r11, r18, t3.3
    xor-xor r7, r17, r14, r21    | xor-xor r8, r7, r12, r18     | xor-xor r11, r16, r11, r8    | nop                          | nop                          | nop                          | nop                          | nop
    xor-xor r7, r7, r8, r11      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    and r8, r7, r1               | ror-and r11, r7, 4, r1       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r15, t0.0   | xor-sbox r11, r8, r15, t1.1  | xor-sbox r12, r8, r15, t2.2  | xor-sbox r14, r8, r15, t3.3  | xor-sbox r15, r11, r19, t0.0 | xor-sbox r16, r11, r19, t1.1 | xor-sbox r17, r11, r19, t2.2 | xor-sbox r18, r11, r19, t3.3
    xor-xor r8, r8, r17, r16     | xor r10, r14, r18            | xor-xor r11, r14, r18, r15   | xor-xor r12, r11, r12, r10   | nop                          | nop                          | nop                          | nop
    xor-xor r8, r15, r10, r8     | xor-xor r10, r8, r11, r12    | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r12, r8, r1      | ror-and r10, r10, 4, r1      | ror r11, r10, 1              | nop                          | nop                          | nop                          | nop                          | nop
    xor-sbox r8, r8, r20, t0.0   | xor-sbox r10, r8, r20, t1.1  | xor-sbox r12, r8, r20, t2.2  | xor-sbox r13, r8, r20, t3.3  | xor-sbox r14, r10, r13, t0.0 | xor-sbox r15, r10, r13, t1.1 | xor-sbox r16, r10, r13, t2.2 | xor-sbox r17, r10, r13, t3.3
    xor-xor r7, r15, r13, r17    | xor-xor r8, r7, r12, r16     | xor-xor r10, r14, r10, r8    | nop                          | nop                          | nop                          | nop                          | nop
    xor-xor r7, r7, r8, r10      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r7, r7, 2                | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r8, r7, r11, r2      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r7, r11, r8              | xor-ror r8, r7, r8, 7        | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r10, r8, r7, r3      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 26      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r10, r8, r7, r4      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 14      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r10, r8, r7, r5      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r7, r7, r10              | xor-ror r8, r8, r10, 20      | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor-and r10, r8, r7, r6      | nop                          | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    xor r8, r7, r10              | xor-rol r7, r8, r10, 4       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    st r7, message-8(r9)         | st r8, message-4(r9)         | bne r9, r0, loop_2           | nop                          | nop                          | nop                          | nop                          | nop
    st r7, iv                    | st r8, iv+4                  | nop                          | nop                          | nop                          | nop                          | nop                          | nop

.kernel cbc decrypt
.context iv 8
.table exchanges_from_4
    .word 0x00000004, 0x0f0f0f0f, 0x0000000c, 0x0000ffff, 0x00000012, 0x33333333, 0x00000006, 0x00ff00ff
    .word 0x00000019, 0x55555555
.context round_keys 384
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
.table exchanges_from_1
    .word 0x00000002, 0x55555555, 0x00000007, 0x00ff00ff, 0x0000001a, 0x33333333, 0x0000000e, 0x0000ffff
    .word 0x00000014, 0x0f0f0f0f
    li r1, 384                       | li r2, 128                       | li r3, -15                   | ld r4, constant_3f3f3f3f     | li r5, -32                   | ld r6, iv                    | ld r7, iv+4                  | xor r8, 0, 0
loop_1:
    ld r9, message(r8)               | ld r10, message+4(r8)            | xor r11, r5, 0               | nop                          | nop                          | nop                          | nop                          | nop
    xor r12, r9, 0                   | xor r13, r10, 0                  | nop                          | nop                          | nop                          | nop                          | nop                          | nop
loop_3:
    ld r14, exchanges_from_4+32(r11) | ld r15, exchanges_from_4+36(r11) | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r12, r12, r14                | ror-xor r14, r12, r14, r13       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    add r11, r11, 8                  | and-xor r12, r14, r15, r12       | and-xor r13, r14, r15, r13   | bne r11, 0, loop_3           | nop                          | nop                          | nop                          | nop
    rol r11, r12, 2                  | rol r12, r13, 1                  | xor r13, 0, 0                | nop                          | nop                          | nop                          | nop                          | nop
loop_7:
    xor r11, r3, 0                   | xor r12, r13, 0                  | xor r14, r12, 0              | xor r15, r11, 0              | nop                          | nop                          | nop                          | nop
rounds_8:
    .rounds 1 bound 4
    ld r15, round_keys(r12)          | ld r16, round_keys+4(r12)        | and r17, r14, r4             | ror-and r18, r14, 4, r4      | xor r19, r15, 0              | nop                          | nop                          | nop
    xor-sbox r15, r17, r15, t0.0     | xor-sbox r16, r17, r15, t1.1     | xor-sbox r17, r17, r15, t2.2 | xor-sbox r18, r17, r15, t3.3 | xor-sbox r20, r18, r16, t0.0 | xor-sbox r21, r18, r16, t1.1 | xor-sbox r22, r18, r16, t2.2 | xor-sbox r23, r18, r16, t3.3
    xor-xor r15, r18, r23, r15       | xor-xor r16, r16, r22, r17       | xor-xor r17, r20, r21, r19   | nop                          | nop                          | nop                          | nop                          | nop
    add r11, r11, 1                  | add r12, r12, 8                  | xor-xor r14, r16, r17, r15   | xor r15, r14, 0              | bne r11, 0, rounds_8         | nop                          | nop                          | nop
    add r13, r13, r2                 | xor r11, r14, 0                  | xor r12, r15, 0              | nop                          | nop                          | nop                          | nop                          | nop
    bne r13, r1, loop_7              | nop                              | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r11, r12, 1                  | xor r12, r5, 0                   | xor r13, r11, 0              | nop                          | nop                          | nop                          | nop                          | nop
loop_15:
    ld r14, exchanges_from_1+32(r12) | ld r15, exchanges_from_1+36(r12) | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r13, r13, r14                | ror-xor r14, r13, r14, r11       | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    add r12, r12, 8                  | and-xor r13, r14, r15, r13       | and-xor r11, r14, r15, r11   | bne r12, 0, loop_15          | nop                          | nop                          | nop                          | nop
    add r8, r8, 8                    | rol-xor r9, r13, 4, r6           | xor r10, r11, r7             | xor r6, r9, 0                | xor r7, r10, 0               | nop                          | nop                          | nop
    st r9, message-8(r8)             | st r10, message-4(r8)            | bne r8, r0, loop_1           | nop                          | nop                          | nop                          | nop                          | nop
    st r6, iv                        | st r7, iv+4                      | nop                          | nop                          | nop                          | nop                          | nop                          | nop

.kernel ecb encrypt
.table exchanges_from_4
    .word 0x00000004, 0x0f0f0f0f, 0x0000000c, 0x0000ffff, 0x00000012, 0x33333333, 0x00000006, 0x00ff00ff
    .word 0x00000019, 0x55555555
.context round_keys 384
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
.table exchanges_from_1
    .word 0x00000002, 0x55555555, 0x00000007, 0x00ff00ff, 0x0000001a, 0x33333333, 0x0000000e, 0x0000ffff
    .word 0x00000014, 0x0f0f0f0f
    li r1, 384                      | li r2, 128                      | li r3, -15                   | ld r4, constant_3f3f3f3f     | li r5, -32                   | xor r6, 0, 0                 | nop                          | nop
loop_1:
    ld r7, message(r6)              | ld r8, message+4(r6)            | xor r9, r5, 0                | nop                          | nop                          | nop                          | nop                          | nop
loop_2:
    ld r10, exchanges_from_4+32(r9) | ld r11, exchanges_from_4+36(r9) | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r7, r7, r10                 | ror-xor r10, r7, r10, r8        | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    add r9, r9, 8                   | and-xor r7, r10, r11, r7        | and-xor r8, r10, r11, r8     | bne r9, 0, loop_2            | nop                          | nop                          | nop                          | nop
    rol r7, r7, 2                   | rol r8, r8, 1                   | xor r9, 0, 0                 | nop                          | nop                          | nop                          | nop                          | nop
loop_6:
    xor r7, r3, 0                   | xor r8, r9, 0                   | xor r10, r8, 0               | xor r11, r7, 0               | nop                          | nop                          | nop                          | nop
rounds_7:
    .rounds 1 bound 4
    ld r11, round_keys(r8)          | ld r12, round_keys+4(r8)        | and r13, r10, r4             | ror-and r14, r10, 4, r4      | xor r15, r11, 0              | nop                          | nop                          | nop
    xor-sbox r11, r13, r11, t0.0    | xor-sbox r12, r13, r11, t1.1    | xor-sbox r13, r13, r11, t2.2 | xor-sbox r14, r13, r11, t3.3 | xor-sbox r16, r14, r12, t0.0 | xor-sbox r17, r14, r12, t1.1 | xor-sbox r18, r14, r12, t2.2 | xor-sbox r19, r14, r12, t3.3
    xor-xor r11, r14, r19, r11      | xor-xor r12, r12, r18, r13      | xor-xor r13, r16, r17, r15   | nop                          | nop                          | nop                          | nop                          | nop
    add r7, r7, 1                   | add r8, r8, 8                   | xor-xor r10, r12, r13, r11   | xor r11, r10, 0              | bne r7, 0, rounds_7          | nop                          | nop                          | nop
    add r9, r9, r2                  | xor r7, r10, 0                  | xor r8, r11, 0               | nop                          | nop                          | nop                          | nop                          | nop
    bne r9, r1, loop_6              | nop                             | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r7, r8, 1                   | xor r8, r5, 0                   | xor r9, r7, 0                | nop                          | nop                          | nop                          | nop                          | nop
loop_14:
    ld r10, exchanges_from_1+32(r8) | ld r11, exchanges_from_1+36(r8) | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r9, r9, r10                 | ror-xor r10, r9, r10, r7        | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    add r8, r8, 8                   | and-xor r9, r10, r11, r9        | and-xor r7, r10, r11, r7     | bne r8, 0, loop_14           | nop                          | nop                          | nop                          | nop
    add r6, r6, 8                   | rol r8, r9, 4                   | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    st r8, message-8(r6)            | st r7, message-4(r6)            | bne r6, r0, loop_1           | nop                          | nop                          | nop                          | nop                          | nop

.kernel ecb decrypt
.table exchanges_from_4
    .word 0x00000004, 0x0f0f0f0f, 0x0000000c, 0x0000ffff, 0x00000012, 0x33333333, 0x00000006, 0x00ff00ff
    .word 0x00000019, 0x55555555
.context round_keys 384
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
.table exchanges_from_1
    .word 0x00000002, 0x55555555, 0x00000007, 0x00ff00ff, 0x0000001a, 0x33333333, 0x0000000e, 0x0000ffff
    .word 0x00000014, 0x0f0f0f0f
    li r1, 384                      | li r2, 128                      | li r3, -15                   | ld r4, constant_3f3f3f3f     | li r5, -32                   | xor r6, 0, 0                 | nop                          | nop
loop_1:
    ld r7, message(r6)              | ld r8, message+4(r6)            | xor r9, r5, 0                | nop                          | nop                          | nop                          | nop                          | nop
loop_2:
    ld r10, exchanges_from_4+32(r9) | ld r11, exchanges_from_4+36(r9) | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r7, r7, r10                 | ror-xor r10, r7, r10, r8        | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    add r9, r9, 8                   | and-xor r7, r10, r11, r7        | and-xor r8, r10, r11, r8     | bne r9, 0, loop_2            | nop                          | nop                          | nop                          | nop
    rol r7, r7, 2                   | rol r8, r8, 1                   | xor r9, 0, 0                 | nop                          | nop                          | nop                          | nop                          | nop
loop_6:
    xor r7, r3, 0                   | xor r8, r9, 0                   | xor r10, r8, 0               | xor r11, r7, 0               | nop                          | nop                          | nop                          | nop
rounds_7:
    .rounds 1 bound 4
    ld r11, round_keys(r8)          | ld r12, round_keys+4(r8)        | and r13, r10, r4             | ror-and r14, r10, 4, r4      | xor r15, r11, 0              | nop                          | nop                          | nop
    xor-sbox r11, r13, r11, t0.0    | xor-sbox r12, r13, r11, t1.1    | xor-sbox r13, r13, r11, t2.2 | xor-sbox r14, r13, r11, t3.3 | xor-sbox r16, r14, r12, t0.0 | xor-sbox r17, r14, r12, t1.1 | xor-sbox r18, r14, r12, t2.2 | xor-sbox r19, r14, r12, t3.3
    xor-xor r11, r14, r19, r11      | xor-xor r12, r12, r18, r13      | xor-xor r13, r16, r17, r15   | nop                          | nop                          | nop                          | nop                          | nop
    add r7, r7, 1                   | add r8, r8, 8                   | xor-xor r10, r12, r13, r11   | xor r11, r10, 0              | bne r7, 0, rounds_7          | nop                          | nop                          | nop
    add r9, r9, r2                  | xor r7, r10, 0                  | xor r8, r11, 0               | nop                          | nop                          | nop                          | nop                          | nop
    bne r9, r1, loop_6              | nop                             | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r7, r8, 1                   | xor r8, r5, 0                   | xor r9, r7, 0                | nop                          | nop                          | nop                          | nop                          | nop
loop_14:
    ld r10, exchanges_from_1+32(r8) | ld r11, exchanges_from_1+36(r8) | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    ror r9, r9, r10                 | ror-xor r10, r9, r10, r7        | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    add r8, r8, 8                   | and-xor r9, r10, r11, r9        | and-xor r7, r10, r11, r7     | bne r8, 0, loop_14           | nop                          | nop                          | nop                          | nop
    add r6, r6, 8                   | rol r8, r9, 4                   | nop                          | nop                          | nop                          | nop                          | nop                          | nop
    st r8, message-8(r6)            | st r7, message-4(r6)            | bne r6, r0, loop_1           | nop                          | nop                          | nop                          | nop                          | nop
