; aes-192 on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher aes-192
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 208
.table forward0 t0
.table forward1 t1
.table forward2 t2
.table forward3 t3
.table constant_ff00
    .word 0x0000ff00
.table constant_ff0000
    .word 0x00ff0000
.table constant_ff000000
    .word 0xff000000
    ld r1, constant_ff000000    | ld r2, constant_ff0000      | ld r3, constant_ff00        | li r4, 255
    li r5, 32                   | li r6, -128                 | ld r7, iv                   | ld r8, iv+4
    ld r9, iv+8                 | ld r10, iv+12               | xor r11, 0, 0               | nop
loop_3:
    ld r12, message(r11)        | ld r13, message+4(r11)      | ld r14, message+8(r11)      | ld r15, message+12(r11)
    xor r7, r12, r7             | xor r8, r13, r8             | xor r9, r14, r9             | xor r10, r15, r10
    ld r12, round_keys          | ld r13, round_keys+4        | ld r14, round_keys+8        | ld r15, round_keys+12
    xor r7, r7, r12             | xor r8, r8, r13             | xor r9, r9, r14             | xor r10, r10, r15
    ld r12, round_keys+16       | ld r13, round_keys+20       | ld r14, round_keys+24       | ld r15, round_keys+28
    sbox r16, r7, t0.0          | sbox r17, r9, t1.1          | sbox r18, r7, t2.2          | sbox r19, r9, t3.3
    xor r12, r12, r16           | xor r13, r13, r17           | xor r14, r14, r18           | xor r15, r15, r19
    sbox r16, r10, t0.0         | sbox r17, r8, t1.1          | sbox r18, r10, t2.2         | sbox r19, r8, t3.3
    xor r12, r12, r17           | xor r13, r13, r18           | xor r14, r14, r19           | xor r15, r15, r16
    sbox r7, r9, t0.0           | sbox r9, r7, t1.1           | sbox r16, r9, t2.2          | sbox r17, r7, t3.3
    xor r7, r12, r16            | xor r9, r13, r17            | xor r12, r14, r7            | xor r13, r15, r9
    sbox r8, r8, t0.0           | sbox r10, r10, t1.1         | sbox r14, r8, t2.2          | sbox r15, r10, t3.3
    xor r7, r7, r15             | xor r8, r9, r8              | xor r9, r12, r10            | xor r10, r13, r14
    xor r12, r6, 0              | nop                         | nop                         | nop
rounds_17:
    .rounds 2 bound 18
    sbox r13, r9, t0.0          | sbox r14, r8, t1.1          | sbox r15, r8, t2.2          | sbox r16, r10, t3.3
    sbox r14, r10, t0.0         | sbox r16, r9, t1.1          | ld r17, round_keys+160(r12) | xor r18, r14, r16
    sbox r19, r7, t0.0          | sbox r20, r7, t1.1          | sbox r21, r9, t2.2          | sbox r22, r7, t3.3
    sbox r19, r8, t0.0          | sbox r21, r10, t1.1         | xor r23, r19, r21           | ld r24, round_keys+184(r12)
    ld r8, round_keys+172(r12)  | xor r13, r17, r18           | xor r17, r13, r21           | sbox r18, r8, t3.3
    xor r7, r14, r20            | xor r8, r23, r13            | sbox r13, r7, t2.2          | xor r14, r8, r15
    ld r15, round_keys+168(r12) | sbox r20, r8, t1.1          | sbox r21, r8, t2.2          | ld r23, round_keys+188(r12)
    xor r9, r13, r18            | xor r13, r15, r17           | xor r15, r23, r20           | sbox r17, r9, t3.3
    sbox r8, r8, t0.0           | xor r9, r9, r13             | xor r13, r17, r14           | sbox r14, r8, t3.3
    sbox r7, r9, t0.0           | ld r10, round_keys+176(r12) | sbox r13, r10, t2.2         | xor r17, r7, r13
    xor r13, r16, r13           | ld r16, round_keys+180(r12) | sbox r18, r17, t2.2         | sbox r20, r17, t3.3
    xor r10, r10, r20           | sbox r16, r17, t1.1         | xor r18, r16, r18           | sbox r20, r9, t3.3
    ld r8, round_keys+164(r12)  | xor r10, r8, r10            | xor r14, r14, r18           | xor r16, r24, r16
    sbox r15, r17, t0.0         | xor r16, r21, r16           | sbox r17, r9, t2.2          | xor r18, r20, r15
    xor r8, r19, r13            | sbox r9, r9, t1.1           | xor r10, r8, r22            | xor r13, r17, r10
    xor r7, r8, r10             | xor r8, r9, r14             | xor r9, r7, r16             | xor r10, r15, r18
    sbox r7, r7, t0.0           | sbox r14, r7, t1.1          | sbox r15, r7, t2.2          | sbox r16, r7, t3.3
    xor r7, r14, r13            | xor r8, r7, r8              | xor r9, r16, r9             | xor r10, r15, r10
    add r12, r12, r5            | bne r12, 0, rounds_17       | nop                         | nop
    ld r12, round_keys+200      | ld r13, round_keys+192      | sbox r14, r7, t2.0          | ld r15, round_keys+196
    ld r14, round_keys+204      | and r16, r14, r4            | sbox r17, r8, t2.0          | sbox r18, r8, t3.1
    and r13, r17, r4            | xor r16, r13, r16           | sbox r17, r9, t2.0          | sbox r19, r9, t3.1
    and r17, r17, r4            | and r18, r18, r3            | sbox r20, r10, t2.0         | sbox r21, r10, t3.1
    sbox r13, r9, t0.2          | and r15, r20, r4            | xor r20, r15, r13           | sbox r22, r7, t3.1
    sbox r12, r10, t0.2         | and r17, r19, r3            | xor r19, r12, r17           | and r21, r21, r3
    sbox r14, r7, t0.2          | xor r15, r14, r15           | and r16, r22, r3            | xor r18, r16, r18
    sbox r10, r8, t0.2          | sbox r13, r10, t1.3         | and r17, r13, r2            | xor r20, r20, r17
    and r7, r12, r2             | sbox r12, r7, t1.3          | and r14, r14, r2            | xor r19, r19, r21
    and r8, r10, r2             | sbox r10, r8, t1.3          | xor r15, r15, r16           | xor r16, r18, r17
    xor r7, r20, r7             | sbox r9, r9, t1.3           | and r12, r13, r1            | and r13, r12, r1
    xor r8, r19, r14            | and r9, r10, r1             | xor r10, r15, r8            | and r14, r9, r1
    add r11, r11, 16            | xor r7, r16, r12            | xor r8, r7, r13             | xor r9, r8, r9
    xor r10, r10, r14           | st r7, message-16(r11)      | st r8, message-12(r11)      | st r9, message-8(r11)
    st r10, message-4(r11)      | bne r11, r0, loop_3         | nop                         | nop
    st r7, iv                   | st r8, iv+4                 | st r9, iv+8                 | st r10, iv+12

.kernel cbc encrypt unrolled
.context iv 16
.context round_keys 208
.table forward0 t0
.table forward1 t1
.table forward2 t2
.table forward3 t3
.table constant_ff00
    .word 0x0000ff00
.table constant_ff0000
    .word 0x00ff0000
.table constant_ff000000
    .word 0xff000000
    ld r1, constant_ff000000 | ld r2, constant_ff0000 | ld r3, constant_ff00   | li r4, 255
    ld r5, iv                | ld r6, iv+4            | ld r7, iv+8            | ld r8, iv+12
    xor r9, 0, 0             | nop                    | nop                    | nop
loop_3:
    ld r10, message+8(r9)    | ld r11, message+12(r9) | ld r12, message+4(r9)  | ld r13, round_keys+8
    xor r7, r10, r7          | xor r8, r11, r8        | ld r10, round_keys+12  | ld r11, message(r9)
    xor r6, r12, r6          | ld r7, round_keys+4    | xor r8, r7, r13        | xor r10, r8, r10
    xor r5, r11, r5          | ld r6, round_keys      | xor r7, r6, r7         | sbox r11, r8, t3.3
    sbox r5, r10, t0.0       | sbox r6, r10, t1.1     | xor r12, r5, r6        | sbox r13, r7, t3.3
    xor r5, r11, r5          | sbox r11, r8, t1.1     | sbox r14, r7, t2.2     | ld r15, round_keys+20
    sbox r5, r8, t0.0        | ld r14, round_keys+28  | ld r16, round_keys+24  | xor r17, r14, r5
    xor r6, r15, r11         | sbox r11, r12, t1.1    | sbox r13, r12, t2.2    | xor r15, r13, r6
    sbox r7, r7, t0.0        | sbox r8, r7, t1.1      | sbox r18, r8, t2.2     | sbox r19, r12, t3.3
    xor r5, r14, r17         | xor r13, r16, r5       | sbox r14, r10, t2.2    | xor r15, r13, r15
    sbox r8, r12, t0.0       | ld r10, round_keys+16  | xor r12, r8, r18       | sbox r16, r10, t3.3
    xor r5, r14, r7          | xor r6, r19, r6        | xor r7, r13, r15       | xor r11, r11, r5
    xor r5, r8, r12          | xor r6, r10, r16       | xor r8, r5, r6         | sbox r10, r7, t3.3
    sbox r5, r11, t0.0       | sbox r6, r11, t1.1     | xor r12, r5, r6        | sbox r13, r8, t3.3
    xor r5, r10, r5          | sbox r10, r7, t1.1     | sbox r14, r8, t2.2     | ld r15, round_keys+36
    sbox r5, r7, t0.0        | ld r14, round_keys+44  | ld r16, round_keys+40  | xor r17, r14, r5
    xor r6, r15, r10         | sbox r10, r12, t1.1    | sbox r13, r12, t2.2    | xor r15, r13, r6
    sbox r7, r8, t0.0        | sbox r8, r8, t1.1      | sbox r18, r7, t2.2     | sbox r19, r12, t3.3
    xor r5, r14, r17         | xor r13, r16, r5       | sbox r14, r11, t2.2    | xor r15, r13, r15
    sbox r8, r12, t0.0       | ld r11, round_keys+32  | xor r12, r8, r18       | sbox r16, r11, t3.3
    xor r5, r14, r7          | xor r6, r19, r6        | xor r7, r13, r15       | xor r10, r10, r5
    xor r5, r8, r12          | xor r6, r11, r16       | xor r8, r5, r6         | sbox r11, r7, t3.3
    sbox r5, r10, t0.0       | sbox r6, r10, t1.1     | xor r12, r5, r6        | sbox r13, r8, t3.3
    xor r5, r11, r5          | sbox r11, r7, t1.1     | sbox r14, r8, t2.2     | ld r15, round_keys+52
    sbox r5, r7, t0.0        | ld r14, round_keys+60  | ld r16, round_keys+56  | xor r17, r14, r5
    xor r6, r15, r11         | sbox r11, r12, t1.1    | sbox r13, r12, t2.2    | xor r15, r13, r6
    sbox r7, r8, t0.0        | sbox r8, r8, t1.1      | sbox r18, r7, t2.2     | sbox r19, r12, t3.3
    xor r5, r14, r17         | xor r13, r16, r5       | sbox r14, r10, t2.2    | xor r15, r13, r15
    sbox r8, r12, t0.0       | ld r10, round_keys+48  | xor r12, r8, r18       | sbox r16, r10, t3.3
    xor r5, r14, r7          | xor r6, r19, r6        | xor r7, r13, r15       | xor r11, r11, r5
    xor r5, r8, r12          | xor r6, r10, r16       | xor r8, r5, r6         | sbox r10, r7, t3.3
    sbox r5, r11, t0.0       | sbox r6, r11, t1.1     | xor r12, r5, r6        | sbox r13, r8, t3.3
    xor r5, r10, r5          | sbox r10, r7, t1.1     | sbox r14, r8, t2.2     | ld r15, round_keys+68
    sbox r5, r7, t0.0        | ld r14, round_keys+76  | ld r16, round_keys+72  | xor r17, r14, r5
    xor r6, r15, r10         | sbox r10, r12, t1.1    | sbox r13, r12, t2.2    | xor r15, r13, r6
    sbox r7, r8, t0.0        | sbox r8, r8, t1.1      | sbox r18, r7, t2.2     | sbox r19, r12, t3.3
    xor r5, r14, r17         | xor r13, r16, r5       | sbox r14, r11, t2.2    | xor r15, r13, r15
    sbox r8, r12, t0.0       | ld r11, round_keys+64  | xor r12, r8, r18       | sbox r16, r11, t3.3
    xor r5, r14, r7          | xor r6, r19, r6        | xor r7, r13, r15       | xor r10, r10, r5
    xor r5, r8, r12          | xor r6, r11, r16       | xor r8, r5, r6         | sbox r11, r7, t3.3
    sbox r5, r10, t0.0       | sbox r6, r10, t1.1     | xor r12, r5, r6        | sbox r13, r8, t3.3
    xor r5, r11, r5          | sbox r11, r7, t1.1     | sbox r14, r8, t2.2     | ld r15, round_keys+84
    sbox r5, r7, t0.0        | ld r14, round_keys+92  | ld r16, round_keys+88  | xor r17, r14, r5
    xor r6, r15, r11         | sbox r11, r12, t1.1    | sbox r13, r12, t2.2    | xor r15, r13, r6
    sbox r7, r8, t0.0        | sbox r8, r8, t1.1      | sbox r18, r7, t2.2     | sbox r19, r12, t3.3
    xor r5, r14, r17         | xor r13, r16, r5       | sbox r14, r10, t2.2    | xor r15, r13, r15
    sbox r8, r12, t0.0       | ld r10, round_keys+80  | xor r12, r8, r18       | sbox r16, r10, t3.3
    xor r5, r14, r7          | xor r6, r19, r6        | xor r7, r13, r15       | xor r11, r11, r5
    xor r5, r8, r12          | xor r6, r10, r16       | xor r8, r5, r6         | sbox r10, r7, t3.3
    sbox r5, r11, t0.0       | sbox r6, r11, t1.1     | xor r12, r5, r6        | sbox r13, r8, t3.3
    xor r5, r10, r5          | sbox r10, r7, t1.1     | sbox r14, r8, t2.2     | ld r15, round_keys+100
    sbox r5, r7, t0.0        | ld r14, round_keys+108 | ld r16, round_keys+104 | xor r17, r14, r5
    xor r6, r15, r10         | sbox r10, r12, t1.1    | sbox r13, r12, t2.2    | xor r15, r13, r6
    sbox r7, r8, t0.0        | sbox r8, r8, t1.1      | sbox r18, r7, t2.2     | sbox r19, r12, t3.3
    xor r5, r14, r17         | xor r13, r16, r5       | sbox r14, r11, t2.2    | xor r15, r13, r15
    sbox r8, r12, t0.0       | ld r11, round_keys+96  | xor r12, r8, r18       | sbox r16, r11, t3.3
    xor r5, r14, r7          | xor r6, r19, r6        | xor r7, r13, r15       | xor r10, r10, r5
    xor r5, r8, r12          | xor r6, r11, r16       | xor r8, r5, r6         | sbox r11, r7, t3.3
    sbox r5, r10, t0.0       | sbox r6, r10, t1.1     | xor r12, r5, r6        | sbox r13, r8, t3.3
    xor r5, r11, r5          | sbox r11, r7, t1.1     | sbox r14, r8, t2.2     | ld r15, round_keys+116
    sbox r5, r7, t0.0        | ld r14, round_keys+124 | ld r16, round_keys+120 | xor r17, r14, r5
    xor r6, r15, r11         | sbox r11, r12, t1.1    | sbox r13, r12, t2.2    | xor r15, r13, r6
    sbox r7, r8, t0.0        | sbox r8, r8, t1.1      | sbox r18, r7, t2.2     | sbox r19, r12, t3.3
    xor r5, r14, r17         | xor r13, r16, r5       | sbox r14, r10, t2.2    | xor r15, r13, r15
    sbox r8, r12, t0.0       | ld r10, round_keys+112 | xor r12, r8, r18       | sbox r16, r10, t3.3
    xor r5, r14, r7          | xor r6, r19, r6        | xor r7, r13, r15       | xor r11, r11, r5
    xor r5, r8, r12          | xor r6, r10, r16       | xor r8, r5, r6         | sbox r10, r7, t3.3
    sbox r5, r11, t0.0       | sbox r6, r11, t1.1     | xor r12, r5, r6        | sbox r13, r8, t3.3
    xor r5, r10, r5          | sbox r10, r7, t1.1     | sbox r14, r8, t2.2     | ld r15, round_keys+132
    sbox r5, r7, t0.0        | ld r14, round_keys+140 | ld r16, round_keys+136 | xor r17, r14, r5
    xor r6, r15, r10         | sbox r10, r12, t1.1    | sbox r13, r12, t2.2    | xor r15, r13, r6
    sbox r7, r8, t0.0        | sbox r8, r8, t1.1      | sbox r18, r7, t2.2     | sbox r19, r12, t3.3
    xor r5, r14, r17         | xor r13, r16, r5       | sbox r14, r11, t2.2    | xor r15, r13, r15
    sbox r8, r12, t0.0       | ld r11, round_keys+128 | xor r12, r8, r18       | sbox r16, r11, t3.3
    xor r5, r14, r7          | xor r6, r19, r6        | xor r7, r13, r15       | xor r10, r10, r5
    xor r5, r8, r12          | xor r6, r11, r16       | xor r8, r5, r6         | sbox r11, r7, t3.3
    sbox r5, r10, t0.0       | sbox r6, r10, t1.1     | xor r12, r5, r6        | sbox r13, r8, t3.3
    xor r5, r11, r5          | sbox r11, r7, t1.1     | sbox r14, r8, t2.2     | ld r15, round_keys+148
    sbox r5, r7, t0.0        | ld r14, round_keys+156 | ld r16, round_keys+152 | xor r17, r14, r5
    xor r6, r15, r11         | sbox r11, r12, t1.1    | sbox r13, r12, t2.2    | xor r15, r13, r6
    sbox r7, r8, t0.0        | sbox r8, r8, t1.1      | sbox r18, r7, t2.2     | sbox r19, r12, t3.3
    xor r5, r14, r17         | xor r13, r16, r5       | sbox r14, r10, t2.2    | xor r15, r13, r15
    sbox r8, r12, t0.0       | ld r10, round_keys+144 | xor r12, r8, r18       | sbox r16, r10, t3.3
    xor r5, r14, r7          | xor r6, r19, r6        | xor r7, r13, r15       | xor r11, r11, r5
    xor r5, r8, r12          | xor r6, r10, r16       | xor r8, r5, r6         | sbox r10, r7, t3.3
    sbox r5, r11, t0.0       | sbox r6, r11, t1.1     | xor r12, r5, r6        | sbox r13, r8, t3.3
    xor r5, r10, r5          | sbox r10, r7, t1.1     | sbox r14, r8, t2.2     | ld r15, round_keys+164
    sbox r5, r7, t0.0        | ld r14, round_keys+172 | ld r16, round_keys+168 | xor r17, r14, r5
    xor r6, r15, r10         | sbox r10, r12, t1.1    | sbox r13, r12, t2.2    | xor r15, r13, r6
    sbox r7, r8, t0.0        | sbox r8, r8, t1.1      | sbox r18, r7, t2.2     | sbox r19, r12, t3.3
    xor r5, r14, r17         | xor r13, r16, r5       | sbox r14, r11, t2.2    | xor r15, r13, r15
    sbox r8, r12, t0.0       | ld r11, round_keys+160 | xor r12, r8, r18       | sbox r16, r11, t3.3
    xor r5, r14, r7          | xor r6, r19, r6        | xor r7, r13, r15       | xor r10, r10, r5
    xor r5, r8, r12          | xor r6, r11, r16       | xor r8, r5, r6         | sbox r11, r7, t3.3
    sbox r5, r10, t0.0       | sbox r6, r7, t1.1      | xor r12, r5, r6        | ld r13, round_keys+180
    xor r5, r11, r5          | sbox r11, r10, t1.1    | sbox r14, r8, t2.2     | sbox r15, r8, t3.3
    ld r6, round_keys+188    | sbox r13, r8, t1.1     | sbox r16, r7, t2.2     | xor r17, r13, r6
    sbox r5, r7, t0.0        | ld r7, round_keys+184  | xor r14, r14, r5       | sbox r18, r10, t3.3
    sbox r10, r12, t0.0      | ld r19, round_keys+176 | sbox r20, r10, t2.2    | sbox r21, r12, t3.3
    sbox r8, r8, t0.0        | xor r11, r15, r11      | sbox r13, r12, t2.2    | xor r15, r13, r16
    xor r8, r20, r8          | sbox r10, r12, t1.1    | xor r12, r10, r15      | xor r15, r21, r17
    xor r5, r19, r18         | xor r6, r7, r5         | xor r7, r13, r11       | xor r11, r6, r14
    xor r5, r12, r5          | xor r6, r8, r15        | xor r7, r6, r7         | xor r8, r10, r11
    ld r10, round_keys+200   | ld r11, round_keys+192 | sbox r12, r5, t2.0     | ld r13, round_keys+196
    ld r12, round_keys+204   | and r14, r12, r4       | sbox r15, r6, t2.0     | sbox r16, r6, t3.1
    and r11, r15, r4         | xor r14, r11, r14      | sbox r15, r7, t2.0     | sbox r17, r7, t3.1
    and r15, r15, r4         | and r16, r16, r3       | sbox r18, r8, t2.0     | sbox r19, r8, t3.1
    sbox r11, r7, t0.2       | and r13, r18, r4       | xor r18, r13, r11      | sbox r20, r5, t3.1
    sbox r10, r8, t0.2       | and r15, r17, r3       | xor r17, r10, r15      | and r19, r19, r3
    sbox r12, r5, t0.2       | xor r13, r12, r13      | and r14, r20, r3       | xor r16, r14, r16
    sbox r8, r6, t0.2        | sbox r11, r8, t1.3     | and r15, r11, r2       | xor r18, r18, r15
    and r5, r10, r2          | sbox r10, r5, t1.3     | and r12, r12, r2       | xor r17, r17, r19
    and r6, r8, r2           | sbox r8, r6, t1.3      | xor r13, r13, r14      | xor r14, r16, r15
    xor r5, r18, r5          | sbox r7, r7, t1.3      | and r10, r11, r1       | and r11, r10, r1
    xor r6, r17, r12         | and r7, r8, r1         | xor r8, r13, r6        | and r12, r7, r1
    add r9, r9, 16           | xor r5, r14, r10       | xor r6, r5, r11        | xor r7, r6, r7
    xor r8, r8, r12          | st r5, message-16(r9)  | st r6, message-12(r9)  | st r7, message-8(r9)
    st r8, message-4(r9)     | bne r9, r0, loop_3     | nop                    | nop
    st r5, iv                | st r6, iv+4            | st r7, iv+8            | st r8, iv+12

.kernel cbc decrypt
.context iv 16
.context round_keys 208
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                  | li r2, 32                   | li r3, -128                 | ld r4, iv
    ld r5, iv+4                 | ld r6, iv+8                 | ld r7, iv+12                | xor r8, 0, 0
loop_2:
    ld r9, message(r8)          | ld r10, message+4(r8)       | ld r11, message+8(r8)       | ld r12, message+12(r8)
    ld r13, round_keys          | ld r14, round_keys+4        | ld r15, round_keys+8        | ld r16, round_keys+12
    xor r13, r9, r13            | xor r14, r10, r14           | xor r15, r11, r15           | xor r16, r12, r16
    ld r17, round_keys+16       | ld r18, round_keys+20       | ld r19, round_keys+24       | ld r20, round_keys+28
    sbox r21, r13, t0.0         | sbox r22, r15, t1.3         | sbox r23, r13, t2.2         | sbox r24, r15, t3.1
    xor r17, r17, r21           | xor r18, r18, r22           | xor r19, r19, r23           | xor r20, r20, r24
    sbox r21, r14, t0.0         | sbox r22, r16, t1.3         | sbox r23, r14, t2.2         | sbox r24, r16, t3.1
    xor r17, r17, r24           | xor r18, r18, r21           | xor r19, r19, r22           | xor r20, r20, r23
    sbox r13, r15, t0.0         | sbox r15, r13, t1.3         | sbox r21, r15, t2.2         | sbox r22, r13, t3.1
    xor r13, r17, r21           | xor r15, r18, r22           | xor r17, r19, r13           | xor r18, r20, r15
    sbox r14, r16, t0.0         | sbox r16, r14, t1.3         | sbox r19, r16, t2.2         | sbox r20, r14, t3.1
    xor r13, r13, r16           | xor r14, r15, r19           | xor r15, r17, r20           | xor r16, r18, r14
    xor r17, r3, 0              | nop                         | nop                         | nop
rounds_15:
    .rounds 2 bound 18
    sbox r18, r14, t0.0         | sbox r19, r15, t1.3         | sbox r20, r13, t2.2         | ld r21, round_keys+160(r17)
    sbox r18, r15, t0.0         | sbox r19, r14, t1.3         | xor r22, r19, r18           | sbox r23, r14, t3.1
    sbox r20, r13, t0.0         | ld r23, round_keys+164(r17) | sbox r24, r16, t2.2         | xor r25, r20, r23
    ld r23, round_keys+168(r17) | ld r24, round_keys+172(r17) | xor r26, r23, r24           | sbox r27, r16, t3.1
    xor r18, r22, r26           | xor r22, r18, r25           | ld r25, round_keys+180(r17) | sbox r26, r13, t3.1
    xor r15, r26, r18           | ld r18, round_keys+188(r17) | sbox r26, r15, t2.2         | sbox r28, r15, t3.1
    xor r19, r26, r19           | xor r20, r20, r27           | xor r24, r24, r28           | sbox r26, r15, t3.1
    xor r19, r21, r19           | sbox r21, r15, t1.3         | sbox r27, r15, t2.2         | ld r28, round_keys+176(r17)
    sbox r13, r15, t0.0         | sbox r15, r13, t1.3         | xor r19, r20, r19           | xor r20, r28, r21
    sbox r13, r19, t0.0         | xor r21, r23, r22           | ld r22, round_keys+184(r17) | xor r23, r25, r13
    sbox r13, r16, t0.0         | xor r20, r13, r20           | xor r22, r22, r26           | sbox r25, r19, t3.1
    xor r13, r25, r23           | sbox r14, r19, t1.3         | sbox r15, r14, t2.2         | xor r23, r15, r13
    xor r15, r18, r27           | sbox r16, r16, t1.3         | sbox r18, r19, t2.2         | xor r19, r15, r24
    xor r14, r16, r21           | xor r15, r23, r19           | xor r16, r18, r22           | xor r18, r14, r15
    sbox r15, r15, t0.0         | sbox r19, r15, t1.3         | sbox r21, r15, t2.2         | sbox r22, r15, t3.1
    sbox r13, r14, t0.0         | xor r20, r21, r13           | sbox r21, r14, t2.2         | xor r22, r22, r20
    xor r13, r15, r18           | sbox r14, r14, t1.3         | xor r15, r13, r16           | sbox r16, r14, t3.1
    xor r13, r21, r22           | xor r14, r14, r20           | xor r15, r19, r15           | xor r16, r16, r13
    add r17, r17, r2            | bne r17, 0, rounds_15       | nop                         | nop
    ror r17, r16, 8             | and r18, r13, r1            | ror r19, r15, 16            | ld r20, round_keys+192
    and r17, r17, r1            | ld r21, round_keys+196      | ld r22, round_keys+200      | ld r23, round_keys+204
    and r17, r14, r1            | ldb r18, inverse_box(r18)   | ldb r24, inverse_box(r17)   | ror r25, r13, 8
    and r17, r25, r1            | and r19, r19, r1            | ror r25, r14, 24            | ldb r26, inverse_box(r17)
    ror r17, r16, 16            | ldb r18, inverse_box(r17)   | xor r20, r20, r18           | rol r24, r24, 8
    and r17, r17, r1            | ror r19, r15, 24            | ldb r25, inverse_box(r19)   | and r27, r25, r1
    xor r17, r21, r26           | rol r18, r18, 8             | and r21, r15, r1            | ldb r26, inverse_box(r17)
    ldb r19, inverse_box(r21)   | ror r20, r14, 8             | and r21, r19, r1            | xor r24, r20, r24
    and r19, r20, r1            | xor r20, r22, r19           | ror r22, r13, 16            | rol r25, r25, 16
    ldb r19, inverse_box(r19)   | and r22, r22, r1            | ldb r27, inverse_box(r27)   | ror r28, r16, 24
    rol r17, r19, 8             | ldb r18, inverse_box(r22)   | and r19, r28, r1            | xor r22, r17, r18
    and r15, r16, r1            | rol r16, r26, 16            | ldb r21, inverse_box(r21)   | ror r26, r15, 8
    and r15, r26, r1            | ldb r17, inverse_box(r15)   | xor r18, r20, r17           | rol r20, r18, 16
    ror r14, r14, 16            | ldb r15, inverse_box(r15)   | xor r17, r23, r17           | ldb r19, inverse_box(r19)
    and r13, r14, r1            | ror r14, r13, 24            | rol r15, r15, 8             | xor r23, r24, r25
    ldb r13, inverse_box(r13)   | and r14, r14, r1            | xor r15, r17, r15           | rol r17, r27, 24
    rol r13, r13, 16            | ldb r14, inverse_box(r14)   | xor r16, r22, r16           | rol r21, r21, 24
    xor r13, r18, r20           | rol r14, r19, 24            | xor r15, r15, r13           | rol r18, r14, 24
    xor r13, r23, r17           | xor r14, r16, r21           | xor r15, r13, r14           | xor r16, r15, r18
    add r8, r8, 16              | xor r4, r13, r4             | xor r5, r14, r5             | xor r6, r15, r6
    xor r4, r16, r7             | st r4, message-16(r8)       | st r5, message-12(r8)       | st r6, message-8(r8)
    st r4, message-4(r8)        | xor r4, r9, 0               | xor r5, r10, 0              | xor r6, r11, 0
    xor r7, r12, 0              | bne r8, r0, loop_2          | nop                         | nop
    st r4, iv                   | st r5, iv+4                 | st r6, iv+8                 | st r7, iv+12

.kernel ecb encrypt
.context round_keys 208
.table forward0 t0
.table forward1 t1
.table forward2 t2
.table forward3 t3
.table constant_ff00
    .word 0x0000ff00
.table constant_ff0000
    .word 0x00ff0000
.table constant_ff000000
    .word 0xff000000
    ld r1, constant_ff000000    | ld r2, constant_ff0000      | ld r3, constant_ff00        | li r4, 255
    li r5, 32                   | li r6, -128                 | xor r7, 0, 0                | nop
loop_2:
    ld r8, message(r7)          | ld r9, message+4(r7)        | ld r10, message+8(r7)       | ld r11, message+12(r7)
    ld r12, round_keys          | ld r13, round_keys+4        | ld r14, round_keys+8        | ld r15, round_keys+12
    xor r8, r8, r12             | xor r9, r9, r13             | xor r10, r10, r14           | xor r11, r11, r15
    ld r12, round_keys+16       | ld r13, round_keys+20       | ld r14, round_keys+24       | ld r15, round_keys+28
    sbox r16, r8, t0.0          | sbox r17, r10, t1.1         | sbox r18, r8, t2.2          | sbox r19, r10, t3.3
    xor r12, r12, r16           | xor r13, r13, r17           | xor r14, r14, r18           | xor r15, r15, r19
    sbox r16, r11, t0.0         | sbox r17, r9, t1.1          | sbox r18, r11, t2.2         | sbox r19, r9, t3.3
    xor r12, r12, r17           | xor r13, r13, r18           | xor r14, r14, r19           | xor r15, r15, r16
    sbox r8, r10, t0.0          | sbox r10, r8, t1.1          | sbox r16, r10, t2.2         | sbox r17, r8, t3.3
    xor r8, r12, r16            | xor r10, r13, r17           | xor r12, r14, r8            | xor r13, r15, r10
    sbox r9, r9, t0.0           | sbox r11, r11, t1.1         | sbox r14, r9, t2.2          | sbox r15, r11, t3.3
    xor r8, r8, r15             | xor r9, r10, r9             | xor r10, r12, r11           | xor r11, r13, r14
    xor r12, r6, 0              | nop                         | nop                         | nop
rounds_15:
    .rounds 2 bound 18
    sbox r13, r10, t0.0         | sbox r14, r9, t1.1          | sbox r15, r9, t2.2          | sbox r16, r11, t3.3
    sbox r14, r11, t0.0         | sbox r16, r10, t1.1         | ld r17, round_keys+160(r12) | xor r18, r14, r16
    sbox r19, r8, t0.0          | sbox r20, r8, t1.1          | sbox r21, r10, t2.2         | sbox r22, r8, t3.3
    sbox r19, r9, t0.0          | sbox r21, r11, t1.1         | xor r23, r19, r21           | ld r24, round_keys+184(r12)
    ld r9, round_keys+172(r12)  | xor r13, r17, r18           | xor r17, r13, r21           | sbox r18, r9, t3.3
    xor r8, r14, r20            | xor r9, r23, r13            | sbox r13, r8, t2.2          | xor r14, r9, r15
    ld r15, round_keys+168(r12) | sbox r20, r9, t1.1          | sbox r21, r9, t2.2          | ld r23, round_keys+188(r12)
    xor r10, r13, r18           | xor r13, r15, r17           | xor r15, r23, r20           | sbox r17, r10, t3.3
    sbox r9, r9, t0.0           | xor r10, r10, r13           | xor r13, r17, r14           | sbox r14, r9, t3.3
    sbox r8, r10, t0.0          | ld r11, round_keys+176(r12) | sbox r13, r11, t2.2         | xor r17, r8, r13
    xor r13, r16, r13           | ld r16, round_keys+180(r12) | sbox r18, r17, t2.2         | sbox r20, r17, t3.3
    xor r11, r11, r20           | sbox r16, r17, t1.1         | xor r18, r16, r18           | sbox r20, r10, t3.3
    ld r9, round_keys+164(r12)  | xor r11, r9, r11            | xor r14, r14, r18           | xor r16, r24, r16
    sbox r15, r17, t0.0         | xor r16, r21, r16           | sbox r17, r10, t2.2         | xor r18, r20, r15
    xor r9, r19, r13            | sbox r10, r10, t1.1         | xor r11, r9, r22            | xor r13, r17, r11
    xor r8, r9, r11             | xor r9, r10, r14            | xor r10, r8, r16            | xor r11, r15, r18
    sbox r8, r8, t0.0           | sbox r14, r8, t1.1          | sbox r15, r8, t2.2          | sbox r16, r8, t3.3
    xor r8, r14, r13            | xor r9, r8, r9              | xor r10, r16, r10           | xor r11, r15, r11
    add r12, r12, r5            | bne r12, 0, rounds_15       | nop                         | nop
    ld r12, round_keys+200      | ld r13, round_keys+192      | sbox r14, r8, t2.0          | ld r15, round_keys+196
    ld r14, round_keys+204      | and r16, r14, r4            | sbox r17, r9, t2.0          | sbox r18, r9, t3.1
    and r13, r17, r4            | xor r16, r13, r16           | sbox r17, r10, t2.0         | sbox r19, r10, t3.1
    and r17, r17, r4            | and r18, r18, r3            | sbox r20, r11, t2.0         | sbox r21, r11, t3.1
    sbox r13, r10, t0.2         | and r15, r20, r4            | xor r20, r15, r13           | sbox r22, r8, t3.1
    sbox r12, r11, t0.2         | and r17, r19, r3            | xor r19, r12, r17           | and r21, r21, r3
    sbox r14, r8, t0.2          | xor r15, r14, r15           | and r16, r22, r3            | xor r18, r16, r18
    sbox r11, r9, t0.2          | sbox r13, r11, t1.3         | and r17, r13, r2            | xor r20, r20, r17
    and r8, r12, r2             | sbox r12, r8, t1.3          | and r14, r14, r2            | xor r19, r19, r21
    and r9, r11, r2             | sbox r11, r9, t1.3          | xor r15, r15, r16           | xor r16, r18, r17
    xor r8, r20, r8             | sbox r10, r10, t1.3         | and r12, r13, r1            | and r13, r12, r1
    xor r9, r19, r14            | and r10, r11, r1            | xor r11, r15, r9            | and r14, r10, r1
    add r7, r7, 16              | xor r8, r16, r12            | xor r9, r8, r13             | xor r10, r9, r10
    xor r8, r11, r14            | st r8, message-16(r7)       | st r9, message-12(r7)       | st r10, message-8(r7)
    st r8, message-4(r7)        | bne r7, r0, loop_2          | nop                         | nop

.kernel ecb decrypt
.context round_keys 208
.table inverse0 t0
.table inverse3 t1
.table inverse2 t2
.table inverse1 t3
.table inverse_box
    li r1, 255                 | li r2, 32                  | li r3, -128                | xor r4, 0, 0
loop_1:
    ld r5, message(r4)         | ld r6, message+4(r4)       | ld r7, message+8(r4)       | ld r8, message+12(r4)
    ld r9, round_keys          | ld r10, round_keys+4       | ld r11, round_keys+8       | ld r12, round_keys+12
    xor r5, r5, r9             | xor r6, r6, r10            | xor r7, r7, r11            | xor r8, r8, r12
    ld r9, round_keys+16       | ld r10, round_keys+20      | ld r11, round_keys+24      | ld r12, round_keys+28
    sbox r13, r5, t0.0         | sbox r14, r7, t1.3         | sbox r15, r5, t2.2         | sbox r16, r7, t3.1
    xor r9, r9, r13            | xor r10, r10, r14          | xor r11, r11, r15          | xor r12, r12, r16
    sbox r13, r6, t0.0         | sbox r14, r8, t1.3         | sbox r15, r6, t2.2         | sbox r16, r8, t3.1
    xor r9, r9, r16            | xor r10, r10, r13          | xor r11, r11, r14          | xor r12, r12, r15
    sbox r5, r7, t0.0          | sbox r7, r5, t1.3          | sbox r13, r7, t2.2         | sbox r14, r5, t3.1
    xor r5, r9, r13            | xor r7, r10, r14           | xor r9, r11, r5            | xor r10, r12, r7
    sbox r6, r8, t0.0          | sbox r8, r6, t1.3          | sbox r11, r8, t2.2         | sbox r12, r6, t3.1
    xor r5, r5, r8             | xor r6, r7, r11            | xor r7, r9, r12            | xor r8, r10, r6
    xor r9, r3, 0              | nop                        | nop                        | nop
rounds_14:
    .rounds 2 bound 18
    sbox r10, r6, t0.0         | sbox r11, r7, t1.3         | sbox r12, r5, t2.2         | ld r13, round_keys+160(r9)
    sbox r10, r7, t0.0         | sbox r11, r6, t1.3         | xor r14, r11, r10          | sbox r15, r6, t3.1
    sbox r12, r5, t0.0         | ld r15, round_keys+164(r9) | sbox r16, r8, t2.2         | xor r17, r12, r15
    ld r15, round_keys+168(r9) | ld r16, round_keys+172(r9) | xor r18, r15, r16          | sbox r19, r8, t3.1
    xor r10, r14, r18          | xor r14, r10, r17          | ld r17, round_keys+180(r9) | sbox r18, r5, t3.1
    xor r7, r18, r10           | ld r10, round_keys+188(r9) | sbox r18, r7, t2.2         | sbox r20, r7, t3.1
    xor r11, r18, r11          | xor r12, r12, r19          | xor r16, r16, r20          | sbox r18, r7, t3.1
    xor r11, r13, r11          | sbox r13, r7, t1.3         | sbox r19, r7, t2.2         | ld r20, round_keys+176(r9)
    sbox r5, r7, t0.0          | sbox r7, r5, t1.3          | xor r11, r12, r11          | xor r12, r20, r13
    sbox r5, r11, t0.0         | xor r13, r15, r14          | ld r14, round_keys+184(r9) | xor r15, r17, r5
    sbox r5, r8, t0.0          | xor r12, r5, r12           | xor r14, r14, r18          | sbox r17, r11, t3.1
    xor r5, r17, r15           | sbox r6, r11, t1.3         | sbox r7, r6, t2.2          | xor r15, r7, r5
    xor r7, r10, r19           | sbox r8, r8, t1.3          | sbox r10, r11, t2.2        | xor r11, r7, r16
    xor r6, r8, r13            | xor r7, r15, r11           | xor r8, r10, r14           | xor r10, r6, r7
    sbox r7, r7, t0.0          | sbox r11, r7, t1.3         | sbox r13, r7, t2.2         | sbox r14, r7, t3.1
    sbox r5, r6, t0.0          | xor r12, r13, r5           | sbox r13, r6, t2.2         | xor r14, r14, r12
    xor r5, r7, r10            | sbox r6, r6, t1.3          | xor r7, r5, r8             | sbox r8, r6, t3.1
    xor r5, r13, r14           | xor r6, r6, r12            | xor r7, r11, r7            | xor r8, r8, r5
    add r9, r9, r2             | bne r9, 0, rounds_14       | nop                        | nop
    ror r9, r8, 8              | ror r10, r5, 8             | ror r11, r6, 8             | ror r12, r7, 8
    and r9, r5, r1             | and r13, r9, r1            | ror r14, r7, 16            | and r15, r6, r1
    and r10, r10, r1           | ror r11, r8, 16            | and r16, r7, r1            | and r17, r11, r1
    ror r12, r5, 16            | and r18, r8, r1            | and r19, r12, r1           | ror r20, r6, 16
    ld r21, round_keys+192     | ld r22, round_keys+196     | ld r23, round_keys+200     | ld r24, round_keys+204
    ldb r6, inverse_box(r9)    | ldb r9, inverse_box(r13)   | and r13, r14, r1           | ror r14, r6, 24
    ldb r7, inverse_box(r15)   | ldb r10, inverse_box(r10)  | and r11, r11, r1           | ror r15, r7, 24
    ldb r8, inverse_box(r16)   | ldb r12, inverse_box(r17)  | and r16, r12, r1           | ror r17, r8, 24
    ldb r5, inverse_box(r18)   | ldb r18, inverse_box(r19)  | and r19, r20, r1           | ror r20, r5, 24
    xor r6, r21, r6            | rol r9, r9, 8              | ldb r13, inverse_box(r13)  | and r14, r14, r1
    xor r7, r22, r7            | rol r10, r10, 8            | ldb r11, inverse_box(r11)  | and r15, r15, r1
    xor r8, r23, r8            | rol r12, r12, 8            | ldb r16, inverse_box(r16)  | and r17, r17, r1
    xor r5, r24, r5            | rol r18, r18, 8            | ldb r19, inverse_box(r19)  | and r20, r20, r1
    xor r6, r6, r9             | rol r7, r13, 16            | ldb r9, inverse_box(r14)   | xor r10, r7, r10
    rol r8, r11, 16            | ldb r11, inverse_box(r15)  | xor r12, r8, r12           | rol r13, r16, 16
    ldb r5, inverse_box(r17)   | xor r14, r5, r18           | rol r15, r19, 16           | ldb r16, inverse_box(r20)
    xor r6, r6, r7             | rol r7, r9, 24             | xor r8, r10, r8            | rol r9, r11, 24
    xor r5, r12, r13           | rol r10, r5, 24            | xor r11, r14, r15          | rol r12, r16, 24
    add r4, r4, 16             | xor r5, r6, r7             | xor r6, r8, r9             | xor r7, r5, r10
    xor r5, r11, r12           | st r5, message-16(r4)      | st r6, message-12(r4)      | st r7, message-8(r4)
    st r5, message-4(r4)       | bne r4, r0, loop_1         | nop                        | nop
