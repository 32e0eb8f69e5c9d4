; 3des on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 384              | li r2, 128               | ld r3, constant_3f3f3f3f | ld r4, constant_55555555
    ld r5, constant_ff00ff  | ld r6, constant_33333333 | ld r7, constant_ffff     | ld r8, constant_f0f0f0f
    ld r9, iv               | ld r10, iv+4             | xor r11, 0, 0            | nop
loop_3:
    ld r12, message(r11)    | ld r13, message+4(r11)   | xor r14, 0, 0            | nop
    xor r9, r12, r9         | xor r10, r13, r10        | nop                      | nop
    ror r9, r9, 4           | nop                      | nop                      | nop
    xor r12, r9, r10        | nop                      | nop                      | nop
    and r12, r12, r8        | nop                      | nop                      | nop
    xor r9, r9, r12         | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 12          | nop                      | nop                      | nop
    xor r12, r9, r10        | nop                      | nop                      | nop
    and r12, r12, r7        | nop                      | nop                      | nop
    xor r9, r9, r12         | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 18          | nop                      | nop                      | nop
    xor r12, r9, r10        | nop                      | nop                      | nop
    and r12, r12, r6        | nop                      | nop                      | nop
    xor r9, r9, r12         | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 6           | nop                      | nop                      | nop
    xor r12, r9, r10        | nop                      | nop                      | nop
    and r12, r12, r5        | nop                      | nop                      | nop
    xor r9, r9, r12         | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 25          | nop                      | nop                      | nop
    xor r12, r9, r10        | nop                      | nop                      | nop
    and r12, r12, r4        | nop                      | nop                      | nop
    xor r9, r9, r12         | xor r10, r10, r12        | nop                      | nop
    rol r9, r9, 2           | rol r10, r10, 1          | nop                      | nop
loop_26:
    xor r9, 0, 0            | xor r10, r14, 0          | xor r12, r9, 0           | xor r13, r10, 0
rounds_27:
    .rounds 1 bound 8
    ld r15, round_keys(r10) | and r16, r13, r3         | ror r17, r13, 4          | ld r18, round_keys+4(r10)
    xor r15, r16, r15       | and r16, r17, r3         | add r9, r9, 1            | add r10, r10, 8
    sbox r16, r15, t0.0     | sbox r17, r15, t1.1      | sbox r18, r15, t2.2      | xor r19, r16, r18
    sbox r12, r19, t0.0     | sbox r16, r19, t1.1      | sbox r20, r19, t2.2      | xor r21, r16, r12
    xor r12, r21, r12       | xor r15, r17, r16        | xor r16, r18, r20        | sbox r17, r15, t3.3
    xor r13, r12, r15       | xor r12, r13, 0          | nop                      | sbox r15, r19, t3.3
    xor r13, r17, r15       | xor r15, r13, r16        | nop                      | nop
    xor r13, r15, r13       | bne r9, 16, rounds_27    | nop                      | nop
    add r14, r14, r2        | xor r9, r13, 0           | xor r10, r12, 0          | nop
    bne r14, r1, loop_26    | nop                      | nop                      | nop
    add r11, r11, 8         | ror r9, r10, 1           | ror r10, r9, 2           | nop
    xor r12, r10, r9        | nop                      | nop                      | nop
    and r12, r12, r4        | nop                      | nop                      | nop
    xor r9, r10, r12        | xor r10, r9, r12         | nop                      | nop
    ror r9, r9, 7           | nop                      | nop                      | nop
    xor r12, r9, r10        | nop                      | nop                      | nop
    and r12, r12, r5        | nop                      | nop                      | nop
    xor r9, r9, r12         | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 26          | nop                      | nop                      | nop
    xor r12, r9, r10        | nop                      | nop                      | nop
    and r12, r12, r6        | nop                      | nop                      | nop
    xor r9, r9, r12         | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 14          | nop                      | nop                      | nop
    xor r12, r9, r10        | nop                      | nop                      | nop
    and r12, r12, r7        | nop                      | nop                      | nop
    xor r9, r9, r12         | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 20          | nop                      | nop                      | nop
    xor r12, r9, r10        | nop                      | nop                      | nop
    and r12, r12, r8        | nop                      | nop                      | nop
    xor r9, r9, r12         | xor r10, r10, r12        | nop                      | nop
    rol r9, r9, 4           | st r10, message-4(r11)   | nop                      | nop
    st r9, message-8(r11)   | bne r11, r0, loop_3      | nop                      | nop
    st r9, iv               | st r10, iv+4             | nop                      | nop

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
    ld r1, constant_3f3f3f3f | ld r2, constant_55555555 | ld r3, constant_ff00ff | ld r4, constant_33333333
    ld r5, constant_ffff     | ld r6, constant_f0f0f0f  | ld r7, iv              | ld r8, iv+4
    xor r9, 0, 0             | nop                      | nop                    | nop
loop_3:
    ld r10, message(r9)      | ld r11, message+4(r9)    | add r9, r9, 8          | ld r12, round_keys
    xor r7, r10, r7          | xor r8, r11, r8          | ld r10, round_keys+4   | ld r11, round_keys+12
    ror r7, r7, 4            | ld r13, round_keys+8     | nop                    | nop
    xor r14, r7, r8          | nop                      | nop                    | nop
    and r14, r14, r6         | nop                      | nop                    | nop
    xor r7, r7, r14          | xor r8, r8, r14          | nop                    | nop
    ror r7, r7, 12           | ld r14, round_keys+16    | nop                    | nop
    xor r15, r7, r8          | nop                      | nop                    | nop
    and r15, r15, r5         | ld r16, round_keys+20    | nop                    | nop
    xor r7, r7, r15          | xor r8, r8, r15          | nop                    | nop
    ror r7, r7, 18           | nop                      | nop                    | nop
    xor r15, r7, r8          | nop                      | nop                    | nop
    and r15, r15, r4         | nop                      | nop                    | nop
    xor r7, r7, r15          | xor r8, r8, r15          | nop                    | nop
    ror r7, r7, 6            | nop                      | nop                    | nop
    xor r15, r7, r8          | nop                      | nop                    | nop
    and r15, r15, r3         | nop                      | nop                    | nop
    xor r7, r7, r15          | xor r8, r8, r15          | nop                    | nop
    ror r7, r7, 25           | nop                      | nop                    | nop
    xor r15, r7, r8          | nop                      | nop                    | nop
    and r15, r15, r2         | nop                      | nop                    | nop
    xor r7, r7, r15          | xor r8, r8, r15          | nop                    | nop
    rol r7, r7, 2            | rol r8, r8, 1            | ld r15, round_keys+28  | ld r17, round_keys+24
    and r18, r8, r1          | ror r19, r8, 4           | nop                    | nop
    xor r12, r18, r12        | and r18, r19, r1         | nop                    | nop
    xor r10, r18, r10        | sbox r18, r12, t1.1      | sbox r19, r12, t2.2    | sbox r20, r12, t3.3
    xor r7, r7, r20          | xor r18, r18, r19        | sbox r19, r10, t2.2    | sbox r20, r10, t3.3
    sbox r10, r10, t0.0      | sbox r18, r10, t1.1      | xor r20, r20, r18      | nop
    sbox r7, r12, t0.0       | xor r10, r19, r20        | xor r12, r10, r7       | nop
    xor r7, r18, r10         | xor r10, r7, r12         | nop                    | nop
    xor r7, r7, r10          | ld r10, round_keys+32    | nop                    | nop
    and r12, r7, r1          | ror r18, r7, 4           | ld r19, round_keys+36  | nop
    xor r12, r12, r13        | and r13, r18, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r13, r12, t1.1      | xor r18, r13, r11      | sbox r20, r12, t3.3
    sbox r8, r18, t0.0       | xor r11, r11, r8         | sbox r12, r12, t2.2    | sbox r21, r18, t3.3
    xor r8, r8, r13          | sbox r12, r18, t1.1      | sbox r13, r18, t2.2    | xor r18, r12, r20
    xor r8, r21, r8          | xor r11, r11, r18        | nop                    | nop
    xor r8, r12, r8          | xor r11, r13, r11        | nop                    | nop
    xor r8, r8, r11          | ld r11, round_keys+44    | ld r12, round_keys+40  | nop
    and r13, r8, r1          | ror r18, r8, 4           | nop                    | nop
    xor r13, r13, r14        | and r14, r18, r1         | nop                    | nop
    xor r14, r14, r16        | sbox r16, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r7, r7, r20          | xor r16, r16, r18        | sbox r18, r14, t2.2    | sbox r20, r14, t3.3
    sbox r14, r14, t0.0      | sbox r16, r14, t1.1      | xor r20, r20, r16      | nop
    sbox r7, r13, t0.0       | xor r13, r18, r20        | xor r14, r14, r7       | nop
    xor r7, r16, r13         | xor r13, r7, r14         | nop                    | nop
    xor r7, r7, r13          | ld r13, round_keys+48    | nop                    | nop
    and r14, r7, r1          | ror r16, r7, 4           | ld r18, round_keys+52  | nop
    xor r14, r14, r17        | and r16, r16, r1         | nop                    | nop
    sbox r15, r14, t0.0      | sbox r16, r14, t1.1      | xor r17, r16, r15      | sbox r20, r14, t3.3
    sbox r8, r17, t0.0       | xor r14, r15, r8         | sbox r15, r14, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r15, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r15, r20
    xor r8, r21, r8          | xor r14, r14, r17        | nop                    | nop
    xor r8, r15, r8          | xor r14, r16, r14        | nop                    | nop
    xor r8, r8, r14          | ld r14, round_keys+60    | ld r15, round_keys+56  | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r10, r16, r10        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r19        | sbox r17, r10, t1.1      | sbox r19, r10, t2.2    | sbox r20, r10, t3.3
    xor r7, r7, r20          | xor r17, r17, r19        | sbox r19, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r10, t0.0       | xor r10, r19, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r10         | xor r10, r7, r16         | nop                    | nop
    xor r7, r7, r10          | ld r10, round_keys+64    | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | ld r19, round_keys+68  | nop
    xor r12, r16, r12        | and r16, r17, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r16, r12, t1.1      | xor r17, r16, r11      | sbox r20, r12, t3.3
    sbox r8, r17, t0.0       | xor r11, r11, r8         | sbox r12, r12, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r12, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r12, r20
    xor r8, r21, r8          | xor r11, r11, r17        | nop                    | nop
    xor r8, r12, r8          | xor r11, r16, r11        | nop                    | nop
    xor r8, r8, r11          | ld r11, round_keys+76    | ld r12, round_keys+72  | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r13, r16, r13        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r18        | sbox r17, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r7, r7, r20          | xor r17, r17, r18        | sbox r18, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r13, t0.0       | xor r13, r18, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r13         | xor r13, r7, r16         | nop                    | nop
    xor r7, r7, r13          | ld r13, round_keys+80    | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | ld r18, round_keys+84  | nop
    xor r15, r16, r15        | and r16, r17, r1         | nop                    | nop
    sbox r14, r15, t0.0      | sbox r16, r15, t1.1      | xor r17, r16, r14      | sbox r20, r15, t3.3
    sbox r8, r17, t0.0       | xor r14, r14, r8         | sbox r15, r15, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r15, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r15, r20
    xor r8, r21, r8          | xor r14, r14, r17        | nop                    | nop
    xor r8, r15, r8          | xor r14, r16, r14        | nop                    | nop
    xor r8, r8, r14          | ld r14, round_keys+92    | ld r15, round_keys+88  | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r10, r16, r10        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r19        | sbox r17, r10, t1.1      | sbox r19, r10, t2.2    | sbox r20, r10, t3.3
    xor r7, r7, r20          | xor r17, r17, r19        | sbox r19, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r10, t0.0       | xor r10, r19, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r10         | xor r10, r7, r16         | nop                    | nop
    xor r7, r7, r10          | ld r10, round_keys+96    | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | ld r19, round_keys+100 | nop
    xor r12, r16, r12        | and r16, r17, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r16, r12, t1.1      | xor r17, r16, r11      | sbox r20, r12, t3.3
    sbox r8, r17, t0.0       | xor r11, r11, r8         | sbox r12, r12, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r12, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r12, r20
    xor r8, r21, r8          | xor r11, r11, r17        | nop                    | nop
    xor r8, r12, r8          | xor r11, r16, r11        | nop                    | nop
    xor r8, r8, r11          | ld r11, round_keys+108   | ld r12, round_keys+104 | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r13, r16, r13        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r18        | sbox r17, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r7, r7, r20          | xor r17, r17, r18        | sbox r18, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r13, t0.0       | xor r13, r18, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r13         | xor r13, r7, r16         | nop                    | nop
    xor r7, r7, r13          | ld r13, round_keys+112   | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | ld r18, round_keys+116 | nop
    xor r15, r16, r15        | and r16, r17, r1         | nop                    | nop
    sbox r14, r15, t0.0      | sbox r16, r15, t1.1      | xor r17, r16, r14      | sbox r20, r15, t3.3
    sbox r8, r17, t0.0       | xor r14, r14, r8         | sbox r15, r15, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r15, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r15, r20
    xor r8, r21, r8          | xor r14, r14, r17        | nop                    | nop
    xor r8, r15, r8          | xor r14, r16, r14        | nop                    | nop
    xor r8, r8, r14          | ld r14, round_keys+124   | ld r15, round_keys+120 | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r10, r16, r10        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r19        | sbox r17, r10, t1.1      | sbox r19, r10, t2.2    | sbox r20, r10, t3.3
    xor r7, r7, r20          | xor r17, r17, r19        | sbox r19, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r10, t0.0       | xor r10, r19, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r10         | xor r10, r7, r16         | nop                    | nop
    xor r7, r7, r10          | ld r10, round_keys+128   | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | ld r19, round_keys+132 | nop
    xor r12, r16, r12        | and r16, r17, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r16, r12, t1.1      | xor r17, r16, r11      | sbox r20, r12, t3.3
    sbox r8, r17, t0.0       | xor r11, r11, r8         | sbox r12, r12, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r12, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r12, r20
    xor r8, r21, r8          | xor r11, r11, r17        | nop                    | nop
    xor r8, r12, r8          | xor r11, r16, r11        | nop                    | nop
    xor r8, r8, r11          | ld r11, round_keys+140   | ld r12, round_keys+136 | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r13, r16, r13        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r18        | sbox r17, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r7, r7, r20          | xor r17, r17, r18        | sbox r18, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r13, t0.0       | xor r13, r18, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r13         | xor r13, r7, r16         | nop                    | nop
    xor r7, r7, r13          | ld r13, round_keys+144   | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | and r18, r7, r1        | ror r20, r7, 4
    xor r10, r16, r15        | and r15, r17, r1         | xor r16, r18, r10      | and r17, r20, r1
    sbox r14, r10, t0.0      | sbox r15, r10, t1.1      | xor r18, r15, r14      | sbox r20, r10, t3.3
    sbox r8, r18, t0.0       | xor r10, r14, r8         | sbox r14, r10, t2.2    | sbox r21, r18, t3.3
    xor r8, r8, r15          | sbox r14, r18, t1.1      | sbox r15, r18, t2.2    | xor r18, r14, r20
    xor r8, r21, r8          | sbox r10, r16, t1.1      | xor r17, r10, r18      | xor r18, r17, r19
    xor r8, r14, r8          | xor r14, r15, r17        | sbox r15, r16, t2.2    | sbox r17, r16, t3.3
    xor r8, r8, r14          | xor r10, r10, r15        | sbox r14, r18, t2.2    | sbox r15, r18, t3.3
    sbox r8, r18, t0.0       | sbox r10, r18, t1.1      | xor r15, r8, r17       | xor r17, r15, r10
    sbox r8, r16, t0.0       | xor r14, r14, r17        | xor r15, r8, r15       | ld r16, round_keys+148
    xor r8, r10, r14         | xor r10, r8, r15         | ld r14, round_keys+156 | ld r15, round_keys+152
    xor r8, r8, r10          | ld r10, round_keys+160   | nop                    | nop
    and r17, r8, r1          | ror r18, r8, 4           | ld r19, round_keys+164 | nop
    xor r12, r17, r12        | and r17, r18, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r17, r12, t1.1      | xor r18, r17, r11      | sbox r20, r12, t3.3
    sbox r7, r18, t0.0       | xor r11, r11, r7         | sbox r12, r12, t2.2    | sbox r21, r18, t3.3
    xor r7, r7, r17          | sbox r12, r18, t1.1      | sbox r17, r18, t2.2    | xor r18, r12, r20
    xor r7, r21, r7          | xor r11, r11, r18        | nop                    | nop
    xor r7, r12, r7          | xor r11, r17, r11        | nop                    | nop
    xor r7, r7, r11          | ld r11, round_keys+172   | ld r12, round_keys+168 | nop
    and r17, r7, r1          | ror r18, r7, 4           | nop                    | nop
    xor r13, r17, r13        | and r17, r18, r1         | nop                    | nop
    xor r16, r17, r16        | sbox r17, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r8, r8, r20          | xor r17, r17, r18        | sbox r18, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r8, r13, t0.0       | xor r13, r18, r20        | xor r16, r16, r8       | nop
    xor r8, r17, r13         | xor r13, r8, r16         | nop                    | nop
    xor r8, r8, r13          | ld r13, round_keys+176   | nop                    | nop
    and r16, r8, r1          | ror r17, r8, 4           | ld r18, round_keys+180 | nop
    xor r15, r16, r15        | and r16, r17, r1         | nop                    | nop
    sbox r14, r15, t0.0      | sbox r16, r15, t1.1      | xor r17, r16, r14      | sbox r20, r15, t3.3
    sbox r7, r17, t0.0       | xor r14, r14, r7         | sbox r15, r15, t2.2    | sbox r21, r17, t3.3
    xor r7, r7, r16          | sbox r15, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r15, r20
    xor r7, r21, r7          | xor r14, r14, r17        | nop                    | nop
    xor r7, r15, r7          | xor r14, r16, r14        | nop                    | nop
    xor r7, r7, r14          | ld r14, round_keys+188   | ld r15, round_keys+184 | nop
    and r16, r7, r1          | ror r17, r7, 4           | nop                    | nop
    xor r10, r16, r10        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r19        | sbox r17, r10, t1.1      | sbox r19, r10, t2.2    | sbox r20, r10, t3.3
    xor r8, r8, r20          | xor r17, r17, r19        | sbox r19, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r8, r10, t0.0       | xor r10, r19, r20        | xor r16, r16, r8       | nop
    xor r8, r17, r10         | xor r10, r8, r16         | nop                    | nop
    xor r8, r8, r10          | ld r10, round_keys+192   | nop                    | nop
    and r16, r8, r1          | ror r17, r8, 4           | ld r19, round_keys+196 | nop
    xor r12, r16, r12        | and r16, r17, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r16, r12, t1.1      | xor r17, r16, r11      | sbox r20, r12, t3.3
    sbox r7, r17, t0.0       | xor r11, r11, r7         | sbox r12, r12, t2.2    | sbox r21, r17, t3.3
    xor r7, r7, r16          | sbox r12, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r12, r20
    xor r7, r21, r7          | xor r11, r11, r17        | nop                    | nop
    xor r7, r12, r7          | xor r11, r16, r11        | nop                    | nop
    xor r7, r7, r11          | ld r11, round_keys+204   | ld r12, round_keys+200 | nop
    and r16, r7, r1          | ror r17, r7, 4           | nop                    | nop
    xor r13, r16, r13        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r18        | sbox r17, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r8, r8, r20          | xor r17, r17, r18        | sbox r18, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r8, r13, t0.0       | xor r13, r18, r20        | xor r16, r16, r8       | nop
    xor r8, r17, r13         | xor r13, r8, r16         | nop                    | nop
    xor r8, r8, r13          | ld r13, round_keys+208   | nop                    | nop
    and r16, r8, r1          | ror r17, r8, 4           | ld r18, round_keys+212 | nop
    xor r15, r16, r15        | and r16, r17, r1         | nop                    | nop
    sbox r14, r15, t0.0      | sbox r16, r15, t1.1      | xor r17, r16, r14      | sbox r20, r15, t3.3
    sbox r7, r17, t0.0       | xor r14, r14, r7         | sbox r15, r15, t2.2    | sbox r21, r17, t3.3
    xor r7, r7, r16          | sbox r15, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r15, r20
    xor r7, r21, r7          | xor r14, r14, r17        | nop                    | nop
    xor r7, r15, r7          | xor r14, r16, r14        | nop                    | nop
    xor r7, r7, r14          | ld r14, round_keys+220   | ld r15, round_keys+216 | nop
    and r16, r7, r1          | ror r17, r7, 4           | nop                    | nop
    xor r10, r16, r10        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r19        | sbox r17, r10, t1.1      | sbox r19, r10, t2.2    | sbox r20, r10, t3.3
    xor r8, r8, r20          | xor r17, r17, r19        | sbox r19, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r8, r10, t0.0       | xor r10, r19, r20        | xor r16, r16, r8       | nop
    xor r8, r17, r10         | xor r10, r8, r16         | nop                    | nop
    xor r8, r8, r10          | ld r10, round_keys+224   | nop                    | nop
    and r16, r8, r1          | ror r17, r8, 4           | ld r19, round_keys+228 | nop
    xor r12, r16, r12        | and r16, r17, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r16, r12, t1.1      | xor r17, r16, r11      | sbox r20, r12, t3.3
    sbox r7, r17, t0.0       | xor r11, r11, r7         | sbox r12, r12, t2.2    | sbox r21, r17, t3.3
    xor r7, r7, r16          | sbox r12, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r12, r20
    xor r7, r21, r7          | xor r11, r11, r17        | nop                    | nop
    xor r7, r12, r7          | xor r11, r16, r11        | nop                    | nop
    xor r7, r7, r11          | ld r11, round_keys+236   | ld r12, round_keys+232 | nop
    and r16, r7, r1          | ror r17, r7, 4           | nop                    | nop
    xor r13, r16, r13        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r18        | sbox r17, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r8, r8, r20          | xor r17, r17, r18        | sbox r18, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r8, r13, t0.0       | xor r13, r18, r20        | xor r16, r16, r8       | nop
    xor r8, r17, r13         | xor r13, r8, r16         | nop                    | nop
    xor r8, r8, r13          | ld r13, round_keys+240   | nop                    | nop
    and r16, r8, r1          | ror r17, r8, 4           | ld r18, round_keys+244 | nop
    xor r15, r16, r15        | and r16, r17, r1         | nop                    | nop
    sbox r14, r15, t0.0      | sbox r16, r15, t1.1      | xor r17, r16, r14      | sbox r20, r15, t3.3
    sbox r7, r17, t0.0       | xor r14, r14, r7         | sbox r15, r15, t2.2    | sbox r21, r17, t3.3
    xor r7, r7, r16          | sbox r15, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r15, r20
    xor r7, r21, r7          | xor r14, r14, r17        | nop                    | nop
    xor r7, r15, r7          | xor r14, r16, r14        | nop                    | nop
    xor r7, r7, r14          | ld r14, round_keys+252   | ld r15, round_keys+248 | nop
    and r16, r7, r1          | ror r17, r7, 4           | nop                    | nop
    xor r10, r16, r10        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r19        | sbox r17, r10, t1.1      | sbox r19, r10, t2.2    | sbox r20, r10, t3.3
    xor r8, r8, r20          | xor r17, r17, r19        | sbox r19, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r8, r10, t0.0       | xor r10, r19, r20        | xor r16, r16, r8       | nop
    xor r8, r17, r10         | xor r10, r8, r16         | nop                    | nop
    xor r8, r8, r10          | ld r10, round_keys+256   | nop                    | nop
    and r16, r8, r1          | ror r17, r8, 4           | ld r19, round_keys+260 | nop
    xor r12, r16, r12        | and r16, r17, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r16, r12, t1.1      | xor r17, r16, r11      | sbox r20, r12, t3.3
    sbox r7, r17, t0.0       | xor r11, r11, r7         | sbox r12, r12, t2.2    | sbox r21, r17, t3.3
    xor r7, r7, r16          | sbox r12, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r12, r20
    xor r7, r21, r7          | xor r11, r11, r17        | nop                    | nop
    xor r7, r12, r7          | xor r11, r16, r11        | nop                    | nop
    xor r7, r7, r11          | ld r11, round_keys+268   | ld r12, round_keys+264 | nop
    and r16, r7, r1          | ror r17, r7, 4           | nop                    | nop
    xor r13, r16, r13        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r18        | sbox r17, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r8, r8, r20          | xor r17, r17, r18        | sbox r18, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r8, r13, t0.0       | xor r13, r18, r20        | xor r16, r16, r8       | nop
    xor r8, r17, r13         | xor r13, r8, r16         | nop                    | nop
    xor r8, r8, r13          | ld r13, round_keys+272   | nop                    | nop
    and r16, r8, r1          | ror r17, r8, 4           | and r18, r8, r1        | ror r20, r8, 4
    xor r10, r16, r15        | and r15, r17, r1         | xor r16, r18, r10      | and r17, r20, r1
    sbox r14, r10, t0.0      | sbox r15, r10, t1.1      | xor r18, r15, r14      | sbox r20, r10, t3.3
    sbox r7, r18, t0.0       | xor r10, r14, r7         | sbox r14, r10, t2.2    | sbox r21, r18, t3.3
    xor r7, r7, r15          | sbox r14, r18, t1.1      | sbox r15, r18, t2.2    | xor r18, r14, r20
    xor r7, r21, r7          | sbox r10, r16, t1.1      | xor r17, r10, r18      | xor r18, r17, r19
    xor r7, r14, r7          | xor r14, r15, r17        | sbox r15, r16, t2.2    | sbox r17, r16, t3.3
    xor r7, r7, r14          | xor r10, r10, r15        | sbox r14, r18, t2.2    | sbox r15, r18, t3.3
    sbox r7, r18, t0.0       | sbox r10, r18, t1.1      | xor r15, r7, r17       | xor r17, r15, r10
    sbox r7, r16, t0.0       | xor r14, r14, r17        | xor r15, r7, r15       | ld r16, round_keys+276
    xor r7, r10, r14         | xor r10, r7, r15         | ld r14, round_keys+284 | ld r15, round_keys+280
    xor r7, r7, r10          | ld r10, round_keys+288   | nop                    | nop
    and r17, r7, r1          | ror r18, r7, 4           | ld r19, round_keys+292 | nop
    xor r12, r17, r12        | and r17, r18, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r17, r12, t1.1      | xor r18, r17, r11      | sbox r20, r12, t3.3
    sbox r8, r18, t0.0       | xor r11, r11, r8         | sbox r12, r12, t2.2    | sbox r21, r18, t3.3
    xor r8, r8, r17          | sbox r12, r18, t1.1      | sbox r17, r18, t2.2    | xor r18, r12, r20
    xor r8, r21, r8          | xor r11, r11, r18        | nop                    | nop
    xor r8, r12, r8          | xor r11, r17, r11        | nop                    | nop
    xor r8, r8, r11          | ld r11, round_keys+300   | ld r12, round_keys+296 | nop
    and r17, r8, r1          | ror r18, r8, 4           | nop                    | nop
    xor r13, r17, r13        | and r17, r18, r1         | nop                    | nop
    xor r16, r17, r16        | sbox r17, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r7, r7, r20          | xor r17, r17, r18        | sbox r18, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r13, t0.0       | xor r13, r18, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r13         | xor r13, r7, r16         | nop                    | nop
    xor r7, r7, r13          | ld r13, round_keys+304   | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | ld r18, round_keys+308 | nop
    xor r15, r16, r15        | and r16, r17, r1         | nop                    | nop
    sbox r14, r15, t0.0      | sbox r16, r15, t1.1      | xor r17, r16, r14      | sbox r20, r15, t3.3
    sbox r8, r17, t0.0       | xor r14, r14, r8         | sbox r15, r15, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r15, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r15, r20
    xor r8, r21, r8          | xor r14, r14, r17        | nop                    | nop
    xor r8, r15, r8          | xor r14, r16, r14        | nop                    | nop
    xor r8, r8, r14          | ld r14, round_keys+316   | ld r15, round_keys+312 | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r10, r16, r10        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r19        | sbox r17, r10, t1.1      | sbox r19, r10, t2.2    | sbox r20, r10, t3.3
    xor r7, r7, r20          | xor r17, r17, r19        | sbox r19, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r10, t0.0       | xor r10, r19, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r10         | xor r10, r7, r16         | nop                    | nop
    xor r7, r7, r10          | ld r10, round_keys+320   | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | ld r19, round_keys+324 | nop
    xor r12, r16, r12        | and r16, r17, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r16, r12, t1.1      | xor r17, r16, r11      | sbox r20, r12, t3.3
    sbox r8, r17, t0.0       | xor r11, r11, r8         | sbox r12, r12, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r12, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r12, r20
    xor r8, r21, r8          | xor r11, r11, r17        | nop                    | nop
    xor r8, r12, r8          | xor r11, r16, r11        | nop                    | nop
    xor r8, r8, r11          | ld r11, round_keys+332   | ld r12, round_keys+328 | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r13, r16, r13        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r18        | sbox r17, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r7, r7, r20          | xor r17, r17, r18        | sbox r18, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r13, t0.0       | xor r13, r18, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r13         | xor r13, r7, r16         | nop                    | nop
    xor r7, r7, r13          | ld r13, round_keys+336   | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | ld r18, round_keys+340 | nop
    xor r15, r16, r15        | and r16, r17, r1         | nop                    | nop
    sbox r14, r15, t0.0      | sbox r16, r15, t1.1      | xor r17, r16, r14      | sbox r20, r15, t3.3
    sbox r8, r17, t0.0       | xor r14, r14, r8         | sbox r15, r15, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r15, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r15, r20
    xor r8, r21, r8          | xor r14, r14, r17        | nop                    | nop
    xor r8, r15, r8          | xor r14, r16, r14        | nop                    | nop
    xor r8, r8, r14          | ld r14, round_keys+348   | ld r15, round_keys+344 | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r10, r16, r10        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r19        | sbox r17, r10, t1.1      | sbox r19, r10, t2.2    | sbox r20, r10, t3.3
    xor r7, r7, r20          | xor r17, r17, r19        | sbox r19, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r10, t0.0       | xor r10, r19, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r10         | xor r10, r7, r16         | nop                    | nop
    xor r7, r7, r10          | ld r10, round_keys+352   | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | ld r19, round_keys+356 | nop
    xor r12, r16, r12        | and r16, r17, r1         | nop                    | nop
    sbox r11, r12, t0.0      | sbox r16, r12, t1.1      | xor r17, r16, r11      | sbox r20, r12, t3.3
    sbox r8, r17, t0.0       | xor r11, r11, r8         | sbox r12, r12, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r12, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r12, r20
    xor r8, r21, r8          | xor r11, r11, r17        | nop                    | nop
    xor r8, r12, r8          | xor r11, r16, r11        | nop                    | nop
    xor r8, r8, r11          | ld r11, round_keys+364   | ld r12, round_keys+360 | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r13, r16, r13        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r18        | sbox r17, r13, t1.1      | sbox r18, r13, t2.2    | sbox r20, r13, t3.3
    xor r7, r7, r20          | xor r17, r17, r18        | sbox r18, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r13, t0.0       | xor r13, r18, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r13         | xor r13, r7, r16         | nop                    | nop
    xor r7, r7, r13          | ld r13, round_keys+368   | nop                    | nop
    and r16, r7, r1          | ror r17, r7, 4           | ld r18, round_keys+372 | nop
    xor r15, r16, r15        | and r16, r17, r1         | nop                    | nop
    sbox r14, r15, t0.0      | sbox r16, r15, t1.1      | xor r17, r16, r14      | sbox r20, r15, t3.3
    sbox r8, r17, t0.0       | xor r14, r14, r8         | sbox r15, r15, t2.2    | sbox r21, r17, t3.3
    xor r8, r8, r16          | sbox r15, r17, t1.1      | sbox r16, r17, t2.2    | xor r17, r15, r20
    xor r8, r21, r8          | xor r14, r14, r17        | nop                    | nop
    xor r8, r15, r8          | xor r14, r16, r14        | nop                    | nop
    xor r8, r8, r14          | ld r14, round_keys+380   | ld r15, round_keys+376 | nop
    and r16, r8, r1          | ror r17, r8, 4           | nop                    | nop
    xor r10, r16, r10        | and r16, r17, r1         | nop                    | nop
    xor r16, r16, r19        | sbox r17, r10, t1.1      | sbox r19, r10, t2.2    | sbox r20, r10, t3.3
    xor r7, r7, r20          | xor r17, r17, r19        | sbox r19, r16, t2.2    | sbox r20, r16, t3.3
    sbox r16, r16, t0.0      | sbox r17, r16, t1.1      | xor r20, r20, r17      | nop
    sbox r7, r10, t0.0       | xor r10, r19, r20        | xor r16, r16, r7       | nop
    xor r7, r17, r10         | xor r10, r7, r16         | nop                    | nop
    xor r7, r7, r10          | nop                      | nop                    | nop
    and r10, r7, r1          | ror r16, r7, 4           | nop                    | nop
    xor r10, r10, r12        | and r12, r16, r1         | nop                    | nop
    sbox r11, r10, t0.0      | sbox r12, r10, t1.1      | xor r16, r12, r11      | sbox r17, r10, t3.3
    sbox r8, r16, t0.0       | xor r10, r11, r8         | sbox r11, r10, t2.2    | sbox r19, r16, t3.3
    xor r8, r8, r12          | sbox r11, r16, t1.1      | sbox r12, r16, t2.2    | xor r16, r11, r17
    xor r8, r19, r8          | xor r10, r10, r16        | nop                    | nop
    xor r8, r11, r8          | xor r10, r12, r10        | nop                    | nop
    xor r8, r8, r10          | nop                      | nop                    | nop
    and r10, r8, r1          | ror r11, r8, 4           | nop                    | nop
    xor r10, r10, r13        | and r11, r11, r1         | nop                    | nop
    xor r11, r11, r18        | sbox r12, r10, t1.1      | sbox r13, r10, t2.2    | sbox r16, r10, t3.3
    xor r7, r7, r16          | xor r12, r12, r13        | sbox r13, r11, t2.2    | sbox r16, r11, t3.3
    sbox r11, r11, t0.0      | sbox r12, r11, t1.1      | xor r16, r16, r12      | nop
    sbox r7, r10, t0.0       | xor r10, r13, r16        | xor r11, r11, r7       | nop
    xor r7, r12, r10         | xor r10, r7, r11         | nop                    | nop
    xor r7, r7, r10          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r10, r7, 4           | ror r11, r7, 1         | nop
    xor r7, r7, r15          | and r10, r10, r1         | nop                    | nop
    sbox r10, r7, t0.0       | sbox r12, r7, t1.1       | xor r13, r10, r14      | sbox r14, r7, t3.3
    sbox r7, r13, t0.0       | xor r8, r10, r8          | sbox r10, r7, t2.2     | sbox r15, r13, t3.3
    xor r7, r7, r12          | sbox r10, r13, t1.1      | sbox r12, r13, t2.2    | xor r13, r10, r14
    xor r7, r15, r7          | xor r8, r8, r13          | nop                    | nop
    xor r7, r10, r7          | xor r8, r12, r8          | nop                    | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    ror r7, r7, 2            | nop                      | nop                    | nop
    xor r8, r7, r11          | nop                      | nop                    | nop
    and r8, r8, r2           | nop                      | nop                    | nop
    xor r7, r7, r8           | xor r8, r11, r8          | nop                    | nop
    ror r7, r7, 7            | nop                      | nop                    | nop
    xor r10, r7, r8          | nop                      | nop                    | nop
    and r10, r10, r3         | nop                      | nop                    | nop
    xor r7, r7, r10          | xor r8, r8, r10          | nop                    | nop
    ror r7, r7, 26           | nop                      | nop                    | nop
    xor r10, r7, r8          | nop                      | nop                    | nop
    and r10, r10, r4         | nop                      | nop                    | nop
    xor r7, r7, r10          | xor r8, r8, r10          | nop                    | nop
    ror r7, r7, 14           | nop                      | nop                    | nop
    xor r10, r7, r8          | nop                      | nop                    | nop
    and r10, r10, r5         | nop                      | nop                    | nop
    xor r7, r7, r10          | xor r8, r8, r10          | nop                    | nop
    ror r7, r7, 20           | nop                      | nop                    | nop
    xor r10, r7, r8          | nop                      | nop                    | nop
    and r10, r10, r6         | nop                      | nop                    | nop
    xor r7, r7, r10          | xor r8, r8, r10          | nop                    | nop
    rol r7, r7, 4            | st r8, message-4(r9)     | nop                    | nop
    st r7, message-8(r9)     | bne r9, r0, loop_3       | nop                    | nop
    st r7, iv                | st r8, iv+4              | nop                    | nop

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
    li r1, 384              | li r2, 128               | ld r3, constant_3f3f3f3f | ld r4, constant_55555555
    ld r5, constant_ff00ff  | ld r6, constant_33333333 | ld r7, constant_ffff     | ld r8, constant_f0f0f0f
    ld r9, iv               | ld r10, iv+4             | xor r11, 0, 0            | nop
loop_3:
    ld r12, message(r11)    | ld r13, message+4(r11)   | xor r14, 0, 0            | nop
    ror r15, r12, 4         | nop                      | nop                      | nop
    xor r16, r15, r13       | nop                      | nop                      | nop
    and r16, r16, r8        | nop                      | nop                      | nop
    xor r15, r15, r16       | xor r16, r13, r16        | nop                      | nop
    ror r15, r15, 12        | nop                      | nop                      | nop
    xor r17, r15, r16       | nop                      | nop                      | nop
    and r17, r17, r7        | nop                      | nop                      | nop
    xor r15, r15, r17       | xor r16, r16, r17        | nop                      | nop
    ror r15, r15, 18        | nop                      | nop                      | nop
    xor r17, r15, r16       | nop                      | nop                      | nop
    and r17, r17, r6        | nop                      | nop                      | nop
    xor r15, r15, r17       | xor r16, r16, r17        | nop                      | nop
    ror r15, r15, 6         | nop                      | nop                      | nop
    xor r17, r15, r16       | nop                      | nop                      | nop
    and r17, r17, r5        | nop                      | nop                      | nop
    xor r15, r15, r17       | xor r16, r16, r17        | nop                      | nop
    ror r15, r15, 25        | nop                      | nop                      | nop
    xor r17, r15, r16       | nop                      | nop                      | nop
    and r17, r17, r4        | nop                      | nop                      | nop
    xor r15, r15, r17       | xor r16, r16, r17        | nop                      | nop
    rol r15, r15, 2         | rol r16, r16, 1          | nop                      | nop
loop_25:
    xor r15, 0, 0           | xor r16, r14, 0          | xor r17, r15, 0          | xor r18, r16, 0
rounds_26:
    .rounds 1 bound 8
    ld r19, round_keys(r16) | and r20, r18, r3         | ror r21, r18, 4          | ld r22, round_keys+4(r16)
    xor r19, r20, r19       | and r20, r21, r3         | add r15, r15, 1          | add r16, r16, 8
    sbox r20, r19, t0.0     | sbox r21, r19, t1.1      | sbox r22, r19, t2.2      | xor r23, r20, r22
    sbox r17, r23, t0.0     | sbox r20, r23, t1.1      | sbox r24, r23, t2.2      | xor r25, r20, r17
    xor r17, r25, r17       | xor r19, r21, r20        | xor r20, r22, r24        | sbox r21, r19, t3.3
    xor r18, r17, r19       | xor r17, r18, 0          | nop                      | sbox r19, r23, t3.3
    xor r18, r21, r19       | xor r19, r18, r20        | nop                      | nop
    xor r18, r19, r18       | bne r15, 16, rounds_26   | nop                      | nop
    add r14, r14, r2        | xor r15, r18, 0          | xor r16, r17, 0          | nop
    bne r14, r1, loop_25    | nop                      | nop                      | nop
    add r11, r11, 8         | ror r14, r16, 1          | ror r15, r15, 2          | nop
    xor r16, r15, r14       | nop                      | nop                      | nop
    and r16, r16, r4        | nop                      | nop                      | nop
    xor r14, r15, r16       | xor r15, r14, r16        | nop                      | nop
    ror r14, r14, 7         | nop                      | nop                      | nop
    xor r16, r14, r15       | nop                      | nop                      | nop
    and r16, r16, r5        | nop                      | nop                      | nop
    xor r14, r14, r16       | xor r15, r15, r16        | nop                      | nop
    ror r14, r14, 26        | nop                      | nop                      | nop
    xor r16, r14, r15       | nop                      | nop                      | nop
    and r16, r16, r6        | nop                      | nop                      | nop
    xor r14, r14, r16       | xor r15, r15, r16        | nop                      | nop
    ror r14, r14, 14        | nop                      | nop                      | nop
    xor r16, r14, r15       | nop                      | nop                      | nop
    and r16, r16, r7        | nop                      | nop                      | nop
    xor r14, r14, r16       | xor r15, r15, r16        | nop                      | nop
    ror r14, r14, 20        | nop                      | nop                      | nop
    xor r16, r14, r15       | nop                      | nop                      | nop
    and r16, r16, r8        | nop                      | nop                      | nop
    xor r14, r14, r16       | xor r15, r15, r16        | nop                      | nop
    rol r13, r14, 4         | xor r14, r15, r10        | xor r10, r13, 0          | nop
    xor r12, r13, r9        | st r14, message-4(r11)   | xor r9, r12, 0           | nop
    st r12, message-8(r11)  | bne r11, r0, loop_3      | nop                      | nop
    st r9, iv               | st r10, iv+4             | nop                      | nop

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
    li r1, 384              | li r2, 128               | ld r3, constant_3f3f3f3f | ld r4, constant_55555555
    ld r5, constant_ff00ff  | ld r6, constant_33333333 | ld r7, constant_ffff     | ld r8, constant_f0f0f0f
    xor r9, 0, 0            | nop                      | nop                      | nop
loop_3:
    ld r10, message(r9)     | ld r11, message+4(r9)    | xor r12, 0, 0            | nop
    ror r10, r10, 4         | nop                      | nop                      | nop
    xor r13, r10, r11       | nop                      | nop                      | nop
    and r13, r13, r8        | nop                      | nop                      | nop
    xor r10, r10, r13       | xor r11, r11, r13        | nop                      | nop
    ror r10, r10, 12        | nop                      | nop                      | nop
    xor r13, r10, r11       | nop                      | nop                      | nop
    and r13, r13, r7        | nop                      | nop                      | nop
    xor r10, r10, r13       | xor r11, r11, r13        | nop                      | nop
    ror r10, r10, 18        | nop                      | nop                      | nop
    xor r13, r10, r11       | nop                      | nop                      | nop
    and r13, r13, r6        | nop                      | nop                      | nop
    xor r10, r10, r13       | xor r11, r11, r13        | nop                      | nop
    ror r10, r10, 6         | nop                      | nop                      | nop
    xor r13, r10, r11       | nop                      | nop                      | nop
    and r13, r13, r5        | nop                      | nop                      | nop
    xor r10, r10, r13       | xor r11, r11, r13        | nop                      | nop
    ror r10, r10, 25        | nop                      | nop                      | nop
    xor r13, r10, r11       | nop                      | nop                      | nop
    and r13, r13, r4        | nop                      | nop                      | nop
    xor r10, r10, r13       | xor r11, r11, r13        | nop                      | nop
    rol r10, r10, 2         | rol r11, r11, 1          | nop                      | nop
loop_25:
    xor r10, 0, 0           | xor r11, r12, 0          | xor r13, r10, 0          | xor r14, r11, 0
rounds_26:
    .rounds 1 bound 8
    ld r15, round_keys(r11) | and r16, r14, r3         | ror r17, r14, 4          | ld r18, round_keys+4(r11)
    xor r15, r16, r15       | and r16, r17, r3         | add r10, r10, 1          | add r11, r11, 8
    sbox r16, r15, t0.0     | sbox r17, r15, t1.1      | sbox r18, r15, t2.2      | xor r19, r16, r18
    sbox r13, r19, t0.0     | sbox r16, r19, t1.1      | sbox r20, r19, t2.2      | xor r21, r16, r13
    xor r13, r21, r13       | xor r15, r17, r16        | xor r16, r18, r20        | sbox r17, r15, t3.3
    xor r14, r13, r15       | xor r13, r14, 0          | nop                      | sbox r15, r19, t3.3
    xor r14, r17, r15       | xor r15, r14, r16        | nop                      | nop
    xor r14, r15, r14       | bne r10, 16, rounds_26   | nop                      | nop
    add r12, r12, r2        | xor r10, r14, 0          | xor r11, r13, 0          | nop
    bne r12, r1, loop_25    | nop                      | nop                      | nop
    add r9, r9, 8           | ror r10, r11, 1          | ror r11, r10, 2          | nop
    xor r12, r11, r10       | nop                      | nop                      | nop
    and r12, r12, r4        | nop                      | nop                      | nop
    xor r10, r11, r12       | xor r11, r10, r12        | nop                      | nop
    ror r10, r10, 7         | nop                      | nop                      | nop
    xor r12, r10, r11       | nop                      | nop                      | nop
    and r12, r12, r5        | nop                      | nop                      | nop
    xor r10, r10, r12       | xor r11, r11, r12        | nop                      | nop
    ror r10, r10, 26        | nop                      | nop                      | nop
    xor r12, r10, r11       | nop                      | nop                      | nop
    and r12, r12, r6        | nop                      | nop                      | nop
    xor r10, r10, r12       | xor r11, r11, r12        | nop                      | nop
    ror r10, r10, 14        | nop                      | nop                      | nop
    xor r12, r10, r11       | nop                      | nop                      | nop
    and r12, r12, r7        | nop                      | nop                      | nop
    xor r10, r10, r12       | xor r11, r11, r12        | nop                      | nop
    ror r10, r10, 20        | nop                      | nop                      | nop
    xor r12, r10, r11       | nop                      | nop                      | nop
    and r12, r12, r8        | nop                      | nop                      | nop
    xor r10, r10, r12       | xor r11, r11, r12        | nop                      | nop
    rol r10, r10, 4         | st r11, message-4(r9)    | nop                      | nop
    st r10, message-8(r9)   | bne r9, r0, loop_3       | nop                      | nop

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
    li r1, 384              | li r2, 128               | ld r3, constant_3f3f3f3f | ld r4, constant_55555555
    ld r5, constant_ff00ff  | ld r6, constant_33333333 | ld r7, constant_ffff     | ld r8, constant_f0f0f0f
    xor r9, 0, 0            | nop                      | nop                      | nop
loop_3:
    ld r10, message(r9)     | ld r11, message+4(r9)    | xor r12, 0, 0            | nop
    ror r10, r10, 4         | nop                      | nop                      | nop
    xor r13, r10, r11       | nop                      | nop                      | nop
    and r13, r13, r8        | nop                      | nop                      | nop
    xor r10, r10, r13       | xor r11, r11, r13        | nop                      | nop
    ror r10, r10, 12        | nop                      | nop                      | nop
    xor r13, r10, r11       | nop                      | nop                      | nop
    and r13, r13, r7        | nop                      | nop                      | nop
    xor r10, r10, r13       | xor r11, r11, r13        | nop                      | nop
    ror r10, r10, 18        | nop                      | nop                      | nop
    xor r13, r10, r11       | nop                      | nop                      | nop
    and r13, r13, r6        | nop                      | nop                      | nop
    xor r10, r10, r13       | xor r11, r11, r13        | nop                      | nop
    ror r10, r10, 6         | nop                      | nop                      | nop
    xor r13, r10, r11       | nop                      | nop                      | nop
    and r13, r13, r5        | nop                      | nop                      | nop
    xor r10, r10, r13       | xor r11, r11, r13        | nop                      | nop
    ror r10, r10, 25        | nop                      | nop                      | nop
    xor r13, r10, r11       | nop                      | nop                      | nop
    and r13, r13, r4        | nop                      | nop                      | nop
    xor r10, r10, r13       | xor r11, r11, r13        | nop                      | nop
    rol r10, r10, 2         | rol r11, r11, 1          | nop                      | nop
loop_25:
    xor r10, 0, 0           | xor r11, r12, 0          | xor r13, r10, 0          | xor r14, r11, 0
rounds_26:
    .rounds 1 bound 8
    ld r15, round_keys(r11) | and r16, r14, r3         | ror r17, r14, 4          | ld r18, round_keys+4(r11)
    xor r15, r16, r15       | and r16, r17, r3         | add r10, r10, 1          | add r11, r11, 8
    sbox r16, r15, t0.0     | sbox r17, r15, t1.1      | sbox r18, r15, t2.2      | xor r19, r16, r18
    sbox r13, r19, t0.0     | sbox r16, r19, t1.1      | sbox r20, r19, t2.2      | xor r21, r16, r13
    xor r13, r21, r13       | xor r15, r17, r16        | xor r16, r18, r20        | sbox r17, r15, t3.3
    xor r14, r13, r15       | xor r13, r14, 0          | nop                      | sbox r15, r19, t3.3
    xor r14, r17, r15       | xor r15, r14, r16        | nop                      | nop
    xor r14, r15, r14       | bne r10, 16, rounds_26   | nop                      | nop
    add r12, r12, r2        | xor r10, r14, 0          | xor r11, r13, 0          | nop
    bne r12, r1, loop_25    | nop                      | nop                      | nop
    add r9, r9, 8           | ror r10, r11, 1          | ror r11, r10, 2          | nop
    xor r12, r11, r10       | nop                      | nop                      | nop
    and r12, r12, r4        | nop                      | nop                      | nop
    xor r10, r11, r12       | xor r11, r10, r12        | nop                      | nop
    ror r10, r10, 7         | nop                      | nop                      | nop
    xor r12, r10, r11       | nop                      | nop                      | nop
    and r12, r12, r5        | nop                      | nop                      | nop
    xor r10, r10, r12       | xor r11, r11, r12        | nop                      | nop
    ror r10, r10, 26        | nop                      | nop                      | nop
    xor r12, r10, r11       | nop                      | nop                      | nop
    and r12, r12, r6        | nop                      | nop                      | nop
    xor r10, r10, r12       | xor r11, r11, r12        | nop                      | nop
    ror r10, r10, 14        | nop                      | nop                      | nop
    xor r12, r10, r11       | nop                      | nop                      | nop
    and r12, r12, r7        | nop                      | nop                      | nop
    xor r10, r10, r12       | xor r11, r11, r12        | nop                      | nop
    ror r10, r10, 20        | nop                      | nop                      | nop
    xor r12, r10, r11       | nop                      | nop                      | nop
    and r12, r12, r8        | nop                      | nop                      | nop
    xor r10, r10, r12       | xor r11, r11, r12        | nop                      | nop
    rol r10, r10, 4         | st r11, message-4(r9)    | nop                      | nop
    st r10, message-8(r9)   | bne r9, r0, loop_3       | nop                      | nop
