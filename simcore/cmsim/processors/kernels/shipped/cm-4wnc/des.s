; des on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 128               | ld r2, constant_3f3f3f3f | ld r3, constant_55555555 | ld r4, constant_ff00ff
    ld r5, constant_33333333 | ld r6, constant_ffff     | ld r7, constant_f0f0f0f  | ld r8, iv
    ld r9, iv+4              | xor r10, 0, 0            | nop                      | nop
loop_3:
    ld r11, message(r10)     | ld r12, message+4(r10)   | xor r13, 0, 0            | nop
    xor r8, r11, r8          | xor r9, r12, r9          | nop                      | nop
    ror r8, r8, 4            | nop                      | nop                      | nop
    xor r11, r8, r9          | nop                      | nop                      | nop
    and r11, r11, r7         | nop                      | nop                      | nop
    xor r8, r8, r11          | xor r9, r9, r11          | nop                      | nop
    ror r8, r8, 12           | nop                      | nop                      | nop
    xor r11, r8, r9          | nop                      | nop                      | nop
    and r11, r11, r6         | nop                      | nop                      | nop
    xor r8, r8, r11          | xor r9, r9, r11          | nop                      | nop
    ror r8, r8, 18           | nop                      | nop                      | nop
    xor r11, r8, r9          | nop                      | nop                      | nop
    and r11, r11, r5         | nop                      | nop                      | nop
    xor r8, r8, r11          | xor r9, r9, r11          | nop                      | nop
    ror r8, r8, 6            | nop                      | nop                      | nop
    xor r11, r8, r9          | nop                      | nop                      | nop
    and r11, r11, r4         | nop                      | nop                      | nop
    xor r8, r8, r11          | xor r9, r9, r11          | nop                      | nop
    ror r8, r8, 25           | nop                      | nop                      | nop
    xor r11, r8, r9          | nop                      | nop                      | nop
    and r11, r11, r3         | nop                      | nop                      | nop
    xor r8, r8, r11          | xor r9, r9, r11          | nop                      | nop
    rol r8, r8, 2            | rol r9, r9, 1            | nop                      | nop
rounds_26:
    .rounds 1 bound 8
    ld r11, round_keys(r13)  | and r12, r9, r2          | ror r14, r9, 4           | ld r15, round_keys+4(r13)
    xor r11, r12, r11        | and r12, r14, r2         | add r13, r13, 8          | nop
    sbox r12, r11, t0.0      | sbox r14, r11, t1.1      | sbox r15, r11, t2.2      | xor r16, r12, r15
    sbox r8, r16, t0.0       | sbox r12, r16, t1.1      | sbox r17, r16, t2.2      | xor r18, r12, r8
    xor r8, r18, r8          | xor r11, r14, r12        | xor r12, r15, r17        | sbox r14, r11, t3.3
    xor r9, r8, r11          | xor r8, r9, 0            | nop                      | sbox r11, r16, t3.3
    xor r9, r14, r11         | xor r11, r9, r12         | nop                      | nop
    xor r9, r11, r9          | bne r13, r1, rounds_26   | nop                      | nop
    add r10, r10, 8          | ror r8, r8, 1            | ror r9, r9, 2            | nop
    xor r11, r9, r8          | nop                      | nop                      | nop
    and r11, r11, r3         | nop                      | nop                      | nop
    xor r8, r9, r11          | xor r9, r8, r11          | nop                      | nop
    ror r8, r8, 7            | nop                      | nop                      | nop
    xor r11, r8, r9          | nop                      | nop                      | nop
    and r11, r11, r4         | nop                      | nop                      | nop
    xor r8, r8, r11          | xor r9, r9, r11          | nop                      | nop
    ror r8, r8, 26           | nop                      | nop                      | nop
    xor r11, r8, r9          | nop                      | nop                      | nop
    and r11, r11, r5         | nop                      | nop                      | nop
    xor r8, r8, r11          | xor r9, r9, r11          | nop                      | nop
    ror r8, r8, 14           | nop                      | nop                      | nop
    xor r11, r8, r9          | nop                      | nop                      | nop
    and r11, r11, r6         | nop                      | nop                      | nop
    xor r8, r8, r11          | xor r9, r9, r11          | nop                      | nop
    ror r8, r8, 20           | nop                      | nop                      | nop
    xor r11, r8, r9          | nop                      | nop                      | nop
    and r11, r11, r7         | nop                      | nop                      | nop
    xor r8, r8, r11          | xor r9, r9, r11          | nop                      | nop
    rol r8, r8, 4            | st r9, message-4(r10)    | nop                      | nop
    st r8, message-8(r10)    | bne r10, r0, loop_3      | nop                      | nop
    st r8, iv                | st r9, iv+4              | nop                      | nop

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
    ld r1, constant_3f3f3f3f | ld r2, constant_55555555 | ld r3, constant_ff00ff | ld r4, constant_33333333
    ld r5, constant_ffff     | ld r6, constant_f0f0f0f  | ld r7, iv              | ld r8, iv+4
    xor r9, 0, 0             | nop                      | nop                    | nop
loop_3:
    ld r10, message(r9)      | ld r11, message+4(r9)    | add r9, r9, 8          | ld r12, round_keys
    xor r7, r10, r7          | xor r8, r11, r8          | ld r10, round_keys+4   | ld r11, round_keys+8
    ror r7, r7, 4            | ld r13, round_keys+12    | nop                    | nop
    xor r14, r7, r8          | nop                      | nop                    | nop
    and r14, r14, r6         | nop                      | nop                    | nop
    xor r7, r7, r14          | xor r8, r8, r14          | nop                    | nop
    ror r7, r7, 12           | nop                      | nop                    | nop
    xor r14, r7, r8          | nop                      | nop                    | nop
    and r14, r14, r5         | ld r15, round_keys+16    | ld r16, round_keys+20  | nop
    xor r7, r7, r14          | xor r8, r8, r14          | nop                    | nop
    ror r7, r7, 18           | nop                      | nop                    | nop
    xor r14, r7, r8          | nop                      | nop                    | nop
    and r14, r14, r4         | nop                      | nop                    | nop
    xor r7, r7, r14          | xor r8, r8, r14          | nop                    | nop
    ror r7, r7, 6            | nop                      | nop                    | nop
    xor r14, r7, r8          | nop                      | nop                    | nop
    and r14, r14, r3         | nop                      | nop                    | nop
    xor r7, r7, r14          | xor r8, r8, r14          | nop                    | nop
    ror r7, r7, 25           | nop                      | nop                    | nop
    xor r14, r7, r8          | nop                      | nop                    | nop
    and r14, r14, r2         | nop                      | nop                    | nop
    xor r7, r7, r14          | xor r8, r8, r14          | nop                    | nop
    rol r7, r7, 2            | rol r8, r8, 1            | nop                    | nop
    and r8, r8, r1           | ror r14, r8, 4           | xor r17, r8, 0         | ld r18, round_keys+24
    xor r8, r8, r12          | and r12, r14, r1         | ld r14, round_keys+28  | nop
    sbox r10, r8, t0.0       | xor r12, r12, r10        | sbox r19, r8, t2.2     | sbox r20, r8, t3.3
    sbox r7, r12, t0.0       | sbox r8, r8, t1.1        | xor r10, r10, r20      | xor r19, r7, r19
    xor r7, r7, r8           | sbox r8, r12, t1.1       | sbox r12, r12, t2.2    | sbox r20, r12, t3.3
    xor r7, r19, r7          | xor r8, r12, r10         | xor r10, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r10, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r10, r7, 0         | ld r12, round_keys+32
    xor r7, r7, r11          | and r8, r8, r1           | ld r11, round_keys+36  | nop
    sbox r8, r7, t0.0        | xor r13, r8, r13         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r13, t0.0       | sbox r8, r7, t1.1        | xor r17, r8, r20       | xor r19, r17, r19
    xor r7, r7, r8           | sbox r8, r13, t1.1       | sbox r13, r13, t2.2    | sbox r20, r13, t3.3
    xor r7, r19, r7          | xor r8, r13, r17         | xor r13, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r13, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r13, r7, 0         | ld r17, round_keys+40
    xor r7, r7, r15          | and r8, r8, r1           | ld r15, round_keys+44  | nop
    sbox r8, r7, t0.0        | xor r16, r8, r16         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r16, t0.0       | sbox r8, r7, t1.1        | xor r10, r8, r20       | xor r19, r10, r19
    xor r7, r7, r8           | sbox r8, r16, t1.1       | sbox r16, r16, t2.2    | sbox r20, r16, t3.3
    xor r7, r19, r7          | xor r8, r16, r10         | xor r10, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r10, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r10, r7, 0         | ld r16, round_keys+48
    xor r7, r7, r18          | and r8, r8, r1           | ld r18, round_keys+52  | nop
    sbox r8, r7, t0.0        | xor r14, r8, r14         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r14, t0.0       | sbox r8, r7, t1.1        | xor r13, r8, r20       | xor r19, r13, r19
    xor r7, r7, r8           | sbox r8, r14, t1.1       | sbox r14, r14, t2.2    | sbox r20, r14, t3.3
    xor r7, r19, r7          | xor r8, r14, r13         | xor r13, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r13, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r13, r7, 0         | ld r14, round_keys+56
    xor r7, r7, r12          | and r8, r8, r1           | ld r12, round_keys+60  | nop
    sbox r8, r7, t0.0        | xor r11, r8, r11         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r11, t0.0       | sbox r8, r7, t1.1        | xor r10, r8, r20       | xor r19, r10, r19
    xor r7, r7, r8           | sbox r8, r11, t1.1       | sbox r11, r11, t2.2    | sbox r20, r11, t3.3
    xor r7, r19, r7          | xor r8, r11, r10         | xor r10, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r10, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r10, r7, 0         | ld r11, round_keys+64
    xor r7, r7, r17          | and r8, r8, r1           | ld r17, round_keys+68  | nop
    sbox r8, r7, t0.0        | xor r15, r8, r15         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r15, t0.0       | sbox r8, r7, t1.1        | xor r13, r8, r20       | xor r19, r13, r19
    xor r7, r7, r8           | sbox r8, r15, t1.1       | sbox r15, r15, t2.2    | sbox r20, r15, t3.3
    xor r7, r19, r7          | xor r8, r15, r13         | xor r13, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r13, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r13, r7, 0         | ld r15, round_keys+72
    xor r7, r7, r16          | and r8, r8, r1           | ld r16, round_keys+76  | nop
    sbox r8, r7, t0.0        | xor r18, r8, r18         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r18, t0.0       | sbox r8, r7, t1.1        | xor r10, r8, r20       | xor r19, r10, r19
    xor r7, r7, r8           | sbox r8, r18, t1.1       | sbox r18, r18, t2.2    | sbox r20, r18, t3.3
    xor r7, r19, r7          | xor r8, r18, r10         | xor r10, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r10, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r10, r7, 0         | ld r18, round_keys+80
    xor r7, r7, r14          | and r8, r8, r1           | ld r14, round_keys+84  | nop
    sbox r8, r7, t0.0        | xor r12, r8, r12         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r12, t0.0       | sbox r8, r7, t1.1        | xor r13, r8, r20       | xor r19, r13, r19
    xor r7, r7, r8           | sbox r8, r12, t1.1       | sbox r12, r12, t2.2    | sbox r20, r12, t3.3
    xor r7, r19, r7          | xor r8, r12, r13         | xor r12, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r12, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r12, r7, 0         | ld r13, round_keys+88
    xor r7, r7, r11          | and r8, r8, r1           | ld r11, round_keys+92  | nop
    sbox r8, r7, t0.0        | xor r17, r8, r17         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r17, t0.0       | sbox r8, r7, t1.1        | xor r10, r8, r20       | xor r19, r10, r19
    xor r7, r7, r8           | sbox r8, r17, t1.1       | sbox r17, r17, t2.2    | sbox r20, r17, t3.3
    xor r7, r19, r7          | xor r8, r17, r10         | xor r10, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r10, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r10, r7, 0         | ld r17, round_keys+96
    xor r7, r7, r15          | and r8, r8, r1           | ld r15, round_keys+100 | nop
    sbox r8, r7, t0.0        | xor r16, r8, r16         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r16, t0.0       | sbox r8, r7, t1.1        | xor r12, r8, r20       | xor r19, r12, r19
    xor r7, r7, r8           | sbox r8, r16, t1.1       | sbox r16, r16, t2.2    | sbox r20, r16, t3.3
    xor r7, r19, r7          | xor r8, r16, r12         | xor r12, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r12, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r12, r7, 0         | ld r16, round_keys+104
    xor r7, r7, r18          | and r8, r8, r1           | ld r18, round_keys+108 | nop
    sbox r8, r7, t0.0        | xor r14, r8, r14         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r14, t0.0       | sbox r8, r7, t1.1        | xor r10, r8, r20       | xor r19, r10, r19
    xor r7, r7, r8           | sbox r8, r14, t1.1       | sbox r14, r14, t2.2    | sbox r20, r14, t3.3
    xor r7, r19, r7          | xor r8, r14, r10         | xor r10, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r10, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r10, r7, 0         | ld r14, round_keys+112
    xor r7, r7, r13          | and r8, r8, r1           | ld r13, round_keys+116 | nop
    sbox r8, r7, t0.0        | xor r11, r8, r11         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r11, t0.0       | sbox r8, r7, t1.1        | xor r12, r8, r20       | xor r19, r12, r19
    xor r7, r7, r8           | sbox r8, r11, t1.1       | sbox r11, r11, t2.2    | sbox r20, r11, t3.3
    xor r7, r19, r7          | xor r8, r11, r12         | xor r11, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r11, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r11, r7, 0         | ld r12, round_keys+120
    xor r7, r7, r17          | and r8, r8, r1           | ld r17, round_keys+124 | nop
    sbox r8, r7, t0.0        | xor r15, r8, r15         | sbox r19, r7, t2.2     | sbox r20, r7, t3.3
    sbox r7, r15, t0.0       | sbox r8, r7, t1.1        | xor r10, r8, r20       | xor r19, r10, r19
    xor r7, r7, r8           | sbox r8, r15, t1.1       | sbox r15, r15, t2.2    | sbox r20, r15, t3.3
    xor r7, r19, r7          | xor r8, r15, r10         | xor r10, r8, r20       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r10, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r10, r7, 0         | nop
    xor r7, r7, r16          | and r8, r8, r1           | nop                    | nop
    sbox r8, r7, t0.0        | xor r15, r8, r18         | sbox r16, r7, t2.2     | sbox r18, r7, t3.3
    sbox r7, r15, t0.0       | sbox r8, r7, t1.1        | xor r11, r8, r18       | xor r16, r11, r16
    xor r7, r7, r8           | sbox r8, r15, t1.1       | sbox r15, r15, t2.2    | sbox r18, r15, t3.3
    xor r7, r16, r7          | xor r8, r15, r11         | xor r11, r8, r18       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r11, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r11, r7, 0         | nop
    xor r7, r7, r14          | and r8, r8, r1           | nop                    | nop
    sbox r8, r7, t0.0        | xor r13, r8, r13         | sbox r14, r7, t2.2     | sbox r15, r7, t3.3
    sbox r7, r13, t0.0       | sbox r8, r7, t1.1        | xor r10, r8, r15       | xor r14, r10, r14
    xor r7, r7, r8           | sbox r8, r13, t1.1       | sbox r13, r13, t2.2    | sbox r15, r13, t3.3
    xor r7, r14, r7          | xor r8, r13, r10         | xor r10, r8, r15       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r10, r7          | nop                      | nop                    | nop
    and r7, r7, r1           | ror r8, r7, 4            | xor r10, r7, 0         | nop
    xor r7, r7, r12          | and r8, r8, r1           | ror r10, r10, 1        | nop
    sbox r8, r7, t0.0        | xor r12, r8, r17         | sbox r13, r7, t2.2     | sbox r14, r7, t3.3
    sbox r7, r12, t0.0       | sbox r8, r7, t1.1        | xor r11, r8, r14       | xor r13, r11, r13
    xor r7, r7, r8           | sbox r8, r12, t1.1       | sbox r12, r12, t2.2    | sbox r14, r12, t3.3
    xor r7, r13, r7          | xor r8, r12, r11         | xor r11, r8, r14       | nop
    xor r7, r7, r8           | nop                      | nop                    | nop
    xor r7, r11, r7          | nop                      | nop                    | nop
    ror r7, r7, 2            | nop                      | nop                    | nop
    xor r8, r7, r10          | nop                      | nop                    | nop
    and r8, r8, r2           | nop                      | nop                    | nop
    xor r7, r7, r8           | xor r8, r10, r8          | nop                    | nop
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
.context round_keys 128
.table constant_3f3f3f3f
    .word 0x3f3f3f3f
.table boxes0 t0
.table boxes1 t1
.table boxes2 t2
.table boxes3 t3
    li r1, 128               | ld r2, constant_3f3f3f3f | ld r3, constant_55555555 | ld r4, constant_ff00ff
    ld r5, constant_33333333 | ld r6, constant_ffff     | ld r7, constant_f0f0f0f  | ld r8, iv
    ld r9, iv+4              | xor r10, 0, 0            | nop                      | nop
loop_3:
    ld r11, message(r10)     | ld r12, message+4(r10)   | xor r13, 0, 0            | nop
    ror r14, r11, 4          | nop                      | nop                      | nop
    xor r15, r14, r12        | nop                      | nop                      | nop
    and r15, r15, r7         | nop                      | nop                      | nop
    xor r14, r14, r15        | xor r15, r12, r15        | nop                      | nop
    ror r14, r14, 12         | nop                      | nop                      | nop
    xor r16, r14, r15        | nop                      | nop                      | nop
    and r16, r16, r6         | nop                      | nop                      | nop
    xor r14, r14, r16        | xor r15, r15, r16        | nop                      | nop
    ror r14, r14, 18         | nop                      | nop                      | nop
    xor r16, r14, r15        | nop                      | nop                      | nop
    and r16, r16, r5         | nop                      | nop                      | nop
    xor r14, r14, r16        | xor r15, r15, r16        | nop                      | nop
    ror r14, r14, 6          | nop                      | nop                      | nop
    xor r16, r14, r15        | nop                      | nop                      | nop
    and r16, r16, r4         | nop                      | nop                      | nop
    xor r14, r14, r16        | xor r15, r15, r16        | nop                      | nop
    ror r14, r14, 25         | nop                      | nop                      | nop
    xor r16, r14, r15        | nop                      | nop                      | nop
    and r16, r16, r3         | nop                      | nop                      | nop
    xor r14, r14, r16        | xor r15, r15, r16        | nop                      | nop
    rol r14, r14, 2          | rol r15, r15, 1          | nop                      | nop
rounds_25:
    .rounds 1 bound 8
    ld r16, round_keys(r13)  | and r17, r15, r2         | ror r18, r15, 4          | ld r19, round_keys+4(r13)
    xor r16, r17, r16        | and r17, r18, r2         | add r13, r13, 8          | nop
    sbox r17, r16, t0.0      | sbox r18, r16, t1.1      | sbox r19, r16, t2.2      | xor r20, r17, r19
    sbox r14, r20, t0.0      | sbox r17, r20, t1.1      | sbox r21, r20, t2.2      | xor r22, r17, r14
    xor r14, r22, r14        | xor r16, r18, r17        | xor r17, r19, r21        | sbox r18, r16, t3.3
    xor r15, r14, r16        | xor r14, r15, 0          | nop                      | sbox r16, r20, t3.3
    xor r15, r18, r16        | xor r16, r15, r17        | nop                      | nop
    xor r15, r16, r15        | bne r13, r1, rounds_25   | nop                      | nop
    add r10, r10, 8          | ror r13, r14, 1          | ror r14, r15, 2          | nop
    xor r15, r14, r13        | nop                      | nop                      | nop
    and r15, r15, r3         | nop                      | nop                      | nop
    xor r13, r14, r15        | xor r14, r13, r15        | nop                      | nop
    ror r13, r13, 7          | nop                      | nop                      | nop
    xor r15, r13, r14        | nop                      | nop                      | nop
    and r15, r15, r4         | nop                      | nop                      | nop
    xor r13, r13, r15        | xor r14, r14, r15        | nop                      | nop
    ror r13, r13, 26         | nop                      | nop                      | nop
    xor r15, r13, r14        | nop                      | nop                      | nop
    and r15, r15, r5         | nop                      | nop                      | nop
    xor r13, r13, r15        | xor r14, r14, r15        | nop                      | nop
    ror r13, r13, 14         | nop                      | nop                      | nop
    xor r15, r13, r14        | nop                      | nop                      | nop
    and r15, r15, r6         | nop                      | nop                      | nop
    xor r13, r13, r15        | xor r14, r14, r15        | nop                      | nop
    ror r13, r13, 20         | nop                      | nop                      | nop
    xor r15, r13, r14        | nop                      | nop                      | nop
    and r15, r15, r7         | nop                      | nop                      | nop
    xor r13, r13, r15        | xor r14, r14, r15        | nop                      | nop
    rol r12, r13, 4          | xor r13, r14, r9         | xor r9, r12, 0           | nop
    xor r11, r12, r8         | st r13, message-4(r10)   | xor r8, r11, 0           | nop
    st r11, message-8(r10)   | bne r10, r0, loop_3      | nop                      | nop
    st r8, iv                | st r9, iv+4              | nop                      | nop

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
    li r1, 128               | ld r2, constant_3f3f3f3f | ld r3, constant_55555555 | ld r4, constant_ff00ff
    ld r5, constant_33333333 | ld r6, constant_ffff     | ld r7, constant_f0f0f0f  | xor r8, 0, 0
loop_2:
    ld r9, message(r8)       | ld r10, message+4(r8)    | xor r11, 0, 0            | nop
    ror r9, r9, 4            | nop                      | nop                      | nop
    xor r12, r9, r10         | nop                      | nop                      | nop
    and r12, r12, r7         | nop                      | nop                      | nop
    xor r9, r9, r12          | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 12           | nop                      | nop                      | nop
    xor r12, r9, r10         | nop                      | nop                      | nop
    and r12, r12, r6         | nop                      | nop                      | nop
    xor r9, r9, r12          | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 18           | nop                      | nop                      | nop
    xor r12, r9, r10         | nop                      | nop                      | nop
    and r12, r12, r5         | nop                      | nop                      | nop
    xor r9, r9, r12          | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 6            | nop                      | nop                      | nop
    xor r12, r9, r10         | nop                      | nop                      | nop
    and r12, r12, r4         | nop                      | nop                      | nop
    xor r9, r9, r12          | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 25           | nop                      | nop                      | nop
    xor r12, r9, r10         | nop                      | nop                      | nop
    and r12, r12, r3         | nop                      | nop                      | nop
    xor r9, r9, r12          | xor r10, r10, r12        | nop                      | nop
    rol r9, r9, 2            | rol r10, r10, 1          | nop                      | nop
rounds_24:
    .rounds 1 bound 8
    ld r12, round_keys(r11)  | and r13, r10, r2         | ror r14, r10, 4          | ld r15, round_keys+4(r11)
    xor r12, r13, r12        | and r13, r14, r2         | add r11, r11, 8          | nop
    sbox r13, r12, t0.0      | sbox r14, r12, t1.1      | sbox r15, r12, t2.2      | xor r16, r13, r15
    sbox r9, r16, t0.0       | sbox r13, r16, t1.1      | sbox r17, r16, t2.2      | xor r18, r13, r9
    xor r9, r18, r9          | xor r12, r14, r13        | xor r13, r15, r17        | sbox r14, r12, t3.3
    xor r10, r9, r12         | xor r9, r10, 0           | nop                      | sbox r12, r16, t3.3
    xor r10, r14, r12        | xor r12, r10, r13        | nop                      | nop
    xor r10, r12, r10        | bne r11, r1, rounds_24   | nop                      | nop
    add r8, r8, 8            | ror r9, r9, 1            | ror r10, r10, 2          | nop
    xor r11, r10, r9         | nop                      | nop                      | nop
    and r11, r11, r3         | nop                      | nop                      | nop
    xor r9, r10, r11         | xor r10, r9, r11         | nop                      | nop
    ror r9, r9, 7            | nop                      | nop                      | nop
    xor r11, r9, r10         | nop                      | nop                      | nop
    and r11, r11, r4         | nop                      | nop                      | nop
    xor r9, r9, r11          | xor r10, r10, r11        | nop                      | nop
    ror r9, r9, 26           | nop                      | nop                      | nop
    xor r11, r9, r10         | nop                      | nop                      | nop
    and r11, r11, r5         | nop                      | nop                      | nop
    xor r9, r9, r11          | xor r10, r10, r11        | nop                      | nop
    ror r9, r9, 14           | nop                      | nop                      | nop
    xor r11, r9, r10         | nop                      | nop                      | nop
    and r11, r11, r6         | nop                      | nop                      | nop
    xor r9, r9, r11          | xor r10, r10, r11        | nop                      | nop
    ror r9, r9, 20           | nop                      | nop                      | nop
    xor r11, r9, r10         | nop                      | nop                      | nop
    and r11, r11, r7         | nop                      | nop                      | nop
    xor r9, r9, r11          | xor r10, r10, r11        | nop                      | nop
    rol r9, r9, 4            | st r10, message-4(r8)    | nop                      | nop
    st r9, message-8(r8)     | bne r8, r0, loop_2       | nop                      | nop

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
    li r1, 128               | ld r2, constant_3f3f3f3f | ld r3, constant_55555555 | ld r4, constant_ff00ff
    ld r5, constant_33333333 | ld r6, constant_ffff     | ld r7, constant_f0f0f0f  | xor r8, 0, 0
loop_2:
    ld r9, message(r8)       | ld r10, message+4(r8)    | xor r11, 0, 0            | nop
    ror r9, r9, 4            | nop                      | nop                      | nop
    xor r12, r9, r10         | nop                      | nop                      | nop
    and r12, r12, r7         | nop                      | nop                      | nop
    xor r9, r9, r12          | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 12           | nop                      | nop                      | nop
    xor r12, r9, r10         | nop                      | nop                      | nop
    and r12, r12, r6         | nop                      | nop                      | nop
    xor r9, r9, r12          | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 18           | nop                      | nop                      | nop
    xor r12, r9, r10         | nop                      | nop                      | nop
    and r12, r12, r5         | nop                      | nop                      | nop
    xor r9, r9, r12          | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 6            | nop                      | nop                      | nop
    xor r12, r9, r10         | nop                      | nop                      | nop
    and r12, r12, r4         | nop                      | nop                      | nop
    xor r9, r9, r12          | xor r10, r10, r12        | nop                      | nop
    ror r9, r9, 25           | nop                      | nop                      | nop
    xor r12, r9, r10         | nop                      | nop                      | nop
    and r12, r12, r3         | nop                      | nop                      | nop
    xor r9, r9, r12          | xor r10, r10, r12        | nop                      | nop
    rol r9, r9, 2            | rol r10, r10, 1          | nop                      | nop
rounds_24:
    .rounds 1 bound 8
    ld r12, round_keys(r11)  | and r13, r10, r2         | ror r14, r10, 4          | ld r15, round_keys+4(r11)
    xor r12, r13, r12        | and r13, r14, r2         | add r11, r11, 8          | nop
    sbox r13, r12, t0.0      | sbox r14, r12, t1.1      | sbox r15, r12, t2.2      | xor r16, r13, r15
    sbox r9, r16, t0.0       | sbox r13, r16, t1.1      | sbox r17, r16, t2.2      | xor r18, r13, r9
    xor r9, r18, r9          | xor r12, r14, r13        | xor r13, r15, r17        | sbox r14, r12, t3.3
    xor r10, r9, r12         | xor r9, r10, 0           | nop                      | sbox r12, r16, t3.3
    xor r10, r14, r12        | xor r12, r10, r13        | nop                      | nop
    xor r10, r12, r10        | bne r11, r1, rounds_24   | nop                      | nop
    add r8, r8, 8            | ror r9, r9, 1            | ror r10, r10, 2          | nop
    xor r11, r10, r9         | nop                      | nop                      | nop
    and r11, r11, r3         | nop                      | nop                      | nop
    xor r9, r10, r11         | xor r10, r9, r11         | nop                      | nop
    ror r9, r9, 7            | nop                      | nop                      | nop
    xor r11, r9, r10         | nop                      | nop                      | nop
    and r11, r11, r4         | nop                      | nop                      | nop
    xor r9, r9, r11          | xor r10, r10, r11        | nop                      | nop
    ror r9, r9, 26           | nop                      | nop                      | nop
    xor r11, r9, r10         | nop                      | nop                      | nop
    and r11, r11, r5         | nop                      | nop                      | nop
    xor r9, r9, r11          | xor r10, r10, r11        | nop                      | nop
    ror r9, r9, 14           | nop                      | nop                      | nop
    xor r11, r9, r10         | nop                      | nop                      | nop
    and r11, r11, r6         | nop                      | nop                      | nop
    xor r9, r9, r11          | xor r10, r10, r11        | nop                      | nop
    ror r9, r9, 20           | nop                      | nop                      | nop
    xor r11, r9, r10         | nop                      | nop                      | nop
    and r11, r11, r7         | nop                      | nop                      | nop
    xor r9, r9, r11          | xor r10, r10, r11        | nop                      | nop
    rol r9, r9, 4            | st r10, message-4(r8)    | nop                      | nop
    st r9, message-8(r8)     | bne r8, r0, loop_2       | nop                      | nop
