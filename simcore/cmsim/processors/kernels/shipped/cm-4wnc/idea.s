; idea on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher idea
.block 8

.kernel cbc encrypt
.context iv 8
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 208
.table constant_ffff
    .word 0x0000ffff
.table constant_ffff0000
    .word 0xffff0000
    ld r1, constant_ffff0000    | ld r2, constant_ffff   | li r3, -168            | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | ld r6, iv              | ld r7, iv+4            | xor r8, 0, 0
loop_2:
    ld r9, message(r8)          | ld r10, message+4(r8)  | ld r11, round_keys     | ld r12, round_keys+8
    xor r6, r9, r6              | xor r7, r10, r7        | ld r9, round_keys+12   | ld r10, round_keys+16
    rol r6, r6, 8               | ror r7, r6, 8          | rol r13, r7, 8         | ror r14, r7, 8
    and r6, r6, r5              | and r7, r7, r4         | and r13, r13, r5       | and r14, r14, r4
    xor r6, r6, r7              | xor r7, r13, r14       | ld r13, round_keys+4   | ld r14, round_keys+20
    ror r6, r6, 16              | mulmod r7, r7, r9      | ror r9, r7, 16         | add r13, r6, r13
    mulmod r6, r6, r11          | add r9, r9, r12        | xor r11, r3, 0         | nop
    nop                         | nop                    | nop                    | nop
    xor r12, r13, r7            | nop                    | nop                    | nop
    xor r15, r6, r9             | nop                    | nop                    | nop
    mulmod r10, r15, r10        | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    add r12, r12, r10           | nop                    | nop                    | nop
    mulmod r12, r12, r14        | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
rounds_19:
    .rounds 1 bound 12
    add r11, r11, 24            | nop                    | nop                    | nop
    ld r6, round_keys+168(r11)  | add r10, r10, r12      | xor r14, r6, r12       | nop
    mulmod r6, r14, r6          | xor r12, r9, r12       | xor r7, r13, r10       | xor r10, r7, r10
    ld r9, round_keys+176(r11)  | nop                    | nop                    | nop
    ld r7, round_keys+180(r11)  | add r9, r7, r9         | nop                    | nop
    ld r10, round_keys+184(r11) | mulmod r7, r10, r7     | xor r13, r6, r9        | nop
    ld r13, round_keys+172(r11) | mulmod r10, r13, r10   | nop                    | nop
    add r13, r12, r13           | nop                    | nop                    | nop
    xor r12, r13, r7            | nop                    | nop                    | nop
    ld r12, round_keys+188(r11) | add r14, r12, r10      | nop                    | nop
    mulmod r12, r14, r12        | nop                    | nop                    | nop
    bne r11, 0, rounds_19       | nop                    | nop                    | nop
    add r8, r8, 8               | ld r11, round_keys+192 | ld r14, round_keys+196 | ld r15, round_keys+200
    add r6, r10, r12            | xor r9, r6, r12        | xor r10, r9, r12       | ld r12, round_keys+204
    xor r6, r13, r6             | mulmod r7, r9, r11     | xor r9, r7, r6         | add r10, r10, r15
    add r6, r6, r14             | mulmod r9, r9, r12     | rol r10, r10, 16       | nop
    and r6, r6, r2              | and r10, r10, r1       | nop                    | nop
    rol r7, r7, 16              | nop                    | nop                    | nop
    xor r6, r7, r6              | xor r7, r10, r9        | nop                    | nop
    rol r6, r6, 8               | ror r7, r6, 8          | rol r9, r7, 8          | ror r10, r7, 8
    and r6, r6, r5              | and r7, r7, r4         | and r9, r9, r5         | and r10, r10, r4
    xor r6, r6, r7              | xor r7, r9, r10        | nop                    | nop
    st r6, message-8(r8)        | st r7, message-4(r8)   | bne r8, r0, loop_2     | nop
    st r6, iv                   | st r7, iv+4            | nop                    | nop

.kernel cbc encrypt unrolled
.context iv 8
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 208
.table constant_ffff
    .word 0x0000ffff
.table constant_ffff0000
    .word 0xffff0000
    ld r1, constant_ffff0000 | ld r2, constant_ffff   | ld r3, constant_ff00ff00 | ld r4, constant_ff00ff
    ld r5, iv                | ld r6, iv+4            | xor r7, 0, 0             | nop
loop_2:
    ld r8, message(r7)       | ld r9, message+4(r7)   | add r7, r7, 8            | ld r10, round_keys
    xor r5, r8, r5           | xor r6, r9, r6         | ld r8, round_keys+8      | ld r9, round_keys+16
    rol r5, r5, 8            | ror r6, r5, 8          | rol r11, r6, 8           | ror r12, r6, 8
    and r5, r5, r4           | and r6, r6, r3         | and r11, r11, r4         | and r12, r12, r3
    xor r5, r5, r6           | xor r6, r11, r12       | ld r11, round_keys+4     | ld r12, round_keys+12
    ror r5, r5, 16           | mulmod r6, r6, r12     | ror r11, r6, 16          | add r12, r5, r11
    mulmod r5, r5, r10       | add r8, r11, r8        | ld r10, round_keys+20    | ld r11, round_keys+24
    ld r13, round_keys+32    | ld r14, round_keys+40  | ld r15, round_keys+28    | ld r16, round_keys+36
    xor r17, r12, r6         | ld r18, round_keys+44  | ld r19, round_keys+48    | ld r20, round_keys+56
    xor r21, r5, r8          | ld r22, round_keys+64  | ld r23, round_keys+52    | ld r24, round_keys+60
    mulmod r9, r21, r9       | ld r21, round_keys+68  | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r17, r17, r9         | nop                    | nop                      | nop
    mulmod r10, r17, r10     | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r5, r9, r10          | xor r8, r5, r10        | xor r9, r8, r10          | ld r10, round_keys+72
    xor r5, r12, r5          | mulmod r6, r8, r11     | xor r8, r6, r5           | add r9, r9, r15
    add r5, r5, r13          | mulmod r8, r8, r16     | ld r11, round_keys+80    | ld r12, round_keys+88
    ld r13, round_keys+76    | ld r15, round_keys+84  | ld r16, round_keys+92    | nop
    xor r17, r6, r5          | nop                    | nop                      | nop
    mulmod r14, r17, r14     | xor r17, r9, r8        | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r17, r17, r14        | nop                    | nop                      | nop
    mulmod r17, r17, r18     | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r5, r14, r17         | xor r6, r6, r17        | xor r14, r5, r17         | ld r17, round_keys+96
    xor r5, r9, r5           | mulmod r6, r6, r19     | xor r8, r8, r5           | add r9, r14, r23
    add r5, r5, r20          | mulmod r8, r8, r24     | ld r14, round_keys+104   | ld r18, round_keys+112
    ld r19, round_keys+100   | ld r20, round_keys+108 | ld r23, round_keys+116   | nop
    xor r24, r6, r5          | nop                    | nop                      | nop
    mulmod r22, r24, r22     | xor r24, r9, r8        | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r24, r24, r22        | nop                    | nop                      | nop
    mulmod r21, r24, r21     | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r5, r22, r21         | xor r6, r6, r21        | xor r21, r5, r21         | ld r22, round_keys+120
    xor r5, r9, r5           | mulmod r6, r6, r10     | xor r8, r8, r5           | add r9, r21, r13
    add r5, r5, r11          | mulmod r8, r8, r15     | ld r10, round_keys+128   | ld r11, round_keys+136
    ld r13, round_keys+124   | ld r15, round_keys+132 | ld r21, round_keys+140   | nop
    xor r24, r6, r5          | nop                    | nop                      | nop
    mulmod r12, r24, r12     | xor r24, r9, r8        | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r24, r24, r12        | nop                    | nop                      | nop
    mulmod r16, r24, r16     | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r5, r12, r16         | xor r6, r6, r16        | xor r12, r5, r16         | ld r16, round_keys+144
    xor r5, r9, r5           | mulmod r6, r6, r17     | xor r8, r8, r5           | add r9, r12, r19
    add r5, r5, r14          | mulmod r8, r8, r20     | ld r12, round_keys+152   | ld r14, round_keys+160
    ld r17, round_keys+148   | ld r19, round_keys+156 | ld r20, round_keys+164   | nop
    xor r24, r6, r5          | nop                    | nop                      | nop
    mulmod r18, r24, r18     | xor r24, r9, r8        | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r24, r24, r18        | nop                    | nop                      | nop
    mulmod r23, r24, r23     | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r5, r18, r23         | xor r6, r6, r23        | xor r18, r5, r23         | ld r23, round_keys+168
    xor r5, r9, r5           | mulmod r6, r6, r22     | xor r8, r8, r5           | add r9, r18, r13
    add r5, r5, r10          | mulmod r8, r8, r15     | ld r10, round_keys+176   | ld r13, round_keys+184
    ld r15, round_keys+172   | ld r18, round_keys+180 | ld r22, round_keys+188   | nop
    xor r24, r6, r5          | nop                    | nop                      | nop
    mulmod r11, r24, r11     | xor r24, r9, r8        | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r24, r24, r11        | nop                    | nop                      | nop
    mulmod r21, r24, r21     | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r5, r11, r21         | xor r6, r6, r21        | xor r11, r5, r21         | ld r21, round_keys+192
    xor r5, r9, r5           | mulmod r6, r6, r16     | xor r8, r8, r5           | add r9, r11, r17
    add r5, r5, r12          | mulmod r8, r8, r19     | ld r11, round_keys+196   | ld r12, round_keys+200
    ld r16, round_keys+204   | nop                    | nop                      | nop
    xor r17, r6, r5          | nop                    | nop                      | nop
    mulmod r14, r17, r14     | xor r17, r9, r8        | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r17, r17, r14        | nop                    | nop                      | nop
    mulmod r17, r17, r20     | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r5, r14, r17         | xor r6, r6, r17        | xor r14, r5, r17         | nop
    xor r5, r9, r5           | mulmod r6, r6, r23     | xor r8, r8, r5           | add r9, r14, r15
    add r5, r5, r10          | mulmod r8, r8, r18     | nop                      | nop
    nop                      | nop                    | nop                      | nop
    xor r10, r6, r5          | nop                    | nop                      | nop
    mulmod r10, r10, r13     | xor r13, r9, r8        | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r13, r13, r10        | nop                    | nop                      | nop
    mulmod r13, r13, r22     | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    nop                      | nop                    | nop                      | nop
    add r5, r10, r13         | xor r6, r6, r13        | xor r10, r5, r13         | nop
    xor r5, r9, r5           | mulmod r6, r6, r21     | xor r8, r8, r5           | add r9, r10, r12
    add r5, r5, r11          | mulmod r8, r8, r16     | rol r9, r9, 16           | nop
    and r5, r5, r2           | and r9, r9, r1         | nop                      | nop
    rol r6, r6, 16           | nop                    | nop                      | nop
    xor r5, r6, r5           | xor r6, r9, r8         | nop                      | nop
    rol r5, r5, 8            | ror r6, r5, 8          | rol r8, r6, 8            | ror r9, r6, 8
    and r5, r5, r4           | and r6, r6, r3         | and r8, r8, r4           | and r9, r9, r3
    xor r5, r5, r6           | xor r6, r8, r9         | nop                      | nop
    st r5, message-8(r7)     | st r6, message-4(r7)   | bne r7, r0, loop_2       | nop
    st r5, iv                | st r6, iv+4            | nop                      | nop

.kernel cbc decrypt
.context iv 8
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 208
.table constant_ffff
    .word 0x0000ffff
.table constant_ffff0000
    .word 0xffff0000
    ld r1, constant_ffff0000    | ld r2, constant_ffff   | li r3, -168            | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | ld r6, iv              | ld r7, iv+4            | xor r8, 0, 0
loop_2:
    ld r9, message(r8)          | ld r10, message+4(r8)  | ld r11, round_keys     | ld r12, round_keys+8
    rol r13, r9, 8              | ror r14, r9, 8         | rol r15, r10, 8        | ror r16, r10, 8
    and r13, r13, r5            | and r14, r14, r4       | and r15, r15, r5       | and r16, r16, r4
    xor r13, r13, r14           | xor r14, r15, r16      | ld r15, round_keys+12  | ld r16, round_keys+16
    ror r14, r13, 16            | mulmod r15, r14, r15   | ror r17, r14, 16       | ld r18, round_keys+4
    mulmod r11, r14, r11        | add r12, r17, r12      | add r13, r13, r18      | ld r14, round_keys+20
    xor r17, r3, 0              | nop                    | nop                    | nop
    xor r18, r13, r15           | nop                    | nop                    | nop
    xor r19, r11, r12           | nop                    | nop                    | nop
    mulmod r16, r19, r16        | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    add r18, r18, r16           | nop                    | nop                    | nop
    mulmod r14, r18, r14        | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
rounds_18:
    .rounds 1 bound 12
    add r17, r17, 24            | nop                    | nop                    | nop
    ld r11, round_keys+168(r17) | add r16, r16, r14      | xor r18, r11, r14      | nop
    mulmod r11, r18, r11        | xor r13, r12, r14      | xor r12, r13, r16      | xor r14, r15, r16
    ld r15, round_keys+176(r17) | nop                    | nop                    | nop
    ld r15, round_keys+180(r17) | add r12, r12, r15      | nop                    | nop
    ld r14, round_keys+184(r17) | mulmod r15, r14, r15   | xor r16, r11, r12      | nop
    ld r14, round_keys+172(r17) | mulmod r16, r16, r14   | nop                    | nop
    add r13, r13, r14           | nop                    | nop                    | nop
    xor r14, r13, r15           | nop                    | nop                    | nop
    ld r14, round_keys+188(r17) | add r18, r14, r16      | nop                    | nop
    mulmod r14, r18, r14        | nop                    | nop                    | nop
    bne r17, 0, rounds_18       | nop                    | nop                    | nop
    add r8, r8, 8               | ld r17, round_keys+192 | ld r18, round_keys+196 | ld r19, round_keys+200
    add r11, r16, r14           | xor r12, r11, r14      | xor r14, r12, r14      | ld r16, round_keys+204
    xor r11, r13, r11           | mulmod r12, r12, r17   | xor r13, r15, r11      | add r14, r14, r19
    add r11, r11, r18           | mulmod r13, r13, r16   | rol r14, r14, 16       | nop
    and r11, r11, r2            | and r14, r14, r1       | nop                    | nop
    rol r12, r12, 16            | nop                    | nop                    | nop
    xor r11, r12, r11           | xor r12, r14, r13      | nop                    | nop
    rol r11, r11, 8             | ror r12, r11, 8        | rol r13, r12, 8        | ror r14, r12, 8
    and r11, r11, r5            | and r12, r12, r4       | and r13, r13, r5       | and r14, r14, r4
    xor r11, r11, r12           | xor r12, r13, r14      | nop                    | nop
    xor r9, r11, r6             | xor r10, r12, r7       | xor r6, r9, 0          | xor r7, r10, 0
    st r9, message-8(r8)        | st r10, message-4(r8)  | bne r8, r0, loop_2     | nop
    st r6, iv                   | st r7, iv+4            | nop                    | nop

.kernel ecb encrypt
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 208
.table constant_ffff
    .word 0x0000ffff
.table constant_ffff0000
    .word 0xffff0000
    ld r1, constant_ffff0000    | ld r2, constant_ffff   | li r3, -168            | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | xor r6, 0, 0           | nop                    | nop
loop_2:
    ld r7, message(r6)          | ld r8, message+4(r6)   | ld r9, round_keys      | ld r10, round_keys+8
    rol r7, r7, 8               | ror r8, r7, 8          | rol r11, r8, 8         | ror r12, r8, 8
    and r7, r7, r5              | and r8, r8, r4         | and r11, r11, r5       | and r12, r12, r4
    xor r7, r7, r8              | xor r8, r11, r12       | ld r11, round_keys+12  | ld r12, round_keys+16
    ror r8, r7, 16              | mulmod r11, r8, r11    | ror r13, r8, 16        | ld r14, round_keys+4
    mulmod r7, r8, r9           | add r8, r13, r10       | add r9, r7, r14        | ld r10, round_keys+20
    xor r13, r3, 0              | nop                    | nop                    | nop
    xor r14, r9, r11            | nop                    | nop                    | nop
    xor r15, r7, r8             | nop                    | nop                    | nop
    mulmod r12, r15, r12        | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    add r14, r14, r12           | nop                    | nop                    | nop
    mulmod r10, r14, r10        | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
rounds_18:
    .rounds 1 bound 12
    add r13, r13, 24            | nop                    | nop                    | nop
    ld r7, round_keys+168(r13)  | add r12, r12, r10      | xor r14, r7, r10       | nop
    mulmod r7, r14, r7          | xor r9, r8, r10        | xor r8, r9, r12        | xor r10, r11, r12
    ld r11, round_keys+176(r13) | nop                    | nop                    | nop
    ld r11, round_keys+180(r13) | add r8, r8, r11        | nop                    | nop
    ld r10, round_keys+184(r13) | mulmod r11, r10, r11   | xor r12, r7, r8        | nop
    ld r10, round_keys+172(r13) | mulmod r12, r12, r10   | nop                    | nop
    add r9, r9, r10             | nop                    | nop                    | nop
    xor r10, r9, r11            | nop                    | nop                    | nop
    ld r10, round_keys+188(r13) | add r14, r10, r12      | nop                    | nop
    mulmod r10, r14, r10        | nop                    | nop                    | nop
    bne r13, 0, rounds_18       | nop                    | nop                    | nop
    add r6, r6, 8               | ld r13, round_keys+192 | ld r14, round_keys+196 | ld r15, round_keys+200
    add r7, r12, r10            | xor r8, r7, r10        | xor r10, r8, r10       | ld r12, round_keys+204
    xor r7, r9, r7              | mulmod r8, r8, r13     | xor r9, r11, r7        | add r10, r10, r15
    add r7, r7, r14             | mulmod r9, r9, r12     | rol r10, r10, 16       | nop
    and r7, r7, r2              | and r10, r10, r1       | nop                    | nop
    rol r8, r8, 16              | nop                    | nop                    | nop
    xor r7, r8, r7              | xor r8, r10, r9        | nop                    | nop
    rol r7, r7, 8               | ror r8, r7, 8          | rol r9, r8, 8          | ror r10, r8, 8
    and r7, r7, r5              | and r8, r8, r4         | and r9, r9, r5         | and r10, r10, r4
    xor r7, r7, r8              | xor r8, r9, r10        | nop                    | nop
    st r7, message-8(r6)        | st r8, message-4(r6)   | bne r6, r0, loop_2     | nop

.kernel ecb decrypt
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 208
.table constant_ffff
    .word 0x0000ffff
.table constant_ffff0000
    .word 0xffff0000
    ld r1, constant_ffff0000    | ld r2, constant_ffff   | li r3, -168            | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | xor r6, 0, 0           | nop                    | nop
loop_2:
    ld r7, message(r6)          | ld r8, message+4(r6)   | ld r9, round_keys      | ld r10, round_keys+8
    rol r7, r7, 8               | ror r8, r7, 8          | rol r11, r8, 8         | ror r12, r8, 8
    and r7, r7, r5              | and r8, r8, r4         | and r11, r11, r5       | and r12, r12, r4
    xor r7, r7, r8              | xor r8, r11, r12       | ld r11, round_keys+12  | ld r12, round_keys+16
    ror r8, r7, 16              | mulmod r11, r8, r11    | ror r13, r8, 16        | ld r14, round_keys+4
    mulmod r7, r8, r9           | add r8, r13, r10       | add r9, r7, r14        | ld r10, round_keys+20
    xor r13, r3, 0              | nop                    | nop                    | nop
    xor r14, r9, r11            | nop                    | nop                    | nop
    xor r15, r7, r8             | nop                    | nop                    | nop
    mulmod r12, r15, r12        | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    add r14, r14, r12           | nop                    | nop                    | nop
    mulmod r10, r14, r10        | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
    nop                         | nop                    | nop                    | nop
rounds_18:
    .rounds 1 bound 12
    add r13, r13, 24            | nop                    | nop                    | nop
    ld r7, round_keys+168(r13)  | add r12, r12, r10      | xor r14, r7, r10       | nop
    mulmod r7, r14, r7          | xor r9, r8, r10        | xor r8, r9, r12        | xor r10, r11, r12
    ld r11, round_keys+176(r13) | nop                    | nop                    | nop
    ld r11, round_keys+180(r13) | add r8, r8, r11        | nop                    | nop
    ld r10, round_keys+184(r13) | mulmod r11, r10, r11   | xor r12, r7, r8        | nop
    ld r10, round_keys+172(r13) | mulmod r12, r12, r10   | nop                    | nop
    add r9, r9, r10             | nop                    | nop                    | nop
    xor r10, r9, r11            | nop                    | nop                    | nop
    ld r10, round_keys+188(r13) | add r14, r10, r12      | nop                    | nop
    mulmod r10, r14, r10        | nop                    | nop                    | nop
    bne r13, 0, rounds_18       | nop                    | nop                    | nop
    add r6, r6, 8               | ld r13, round_keys+192 | ld r14, round_keys+196 | ld r15, round_keys+200
    add r7, r12, r10            | xor r8, r7, r10        | xor r10, r8, r10       | ld r12, round_keys+204
    xor r7, r9, r7              | mulmod r8, r8, r13     | xor r9, r11, r7        | add r10, r10, r15
    add r7, r7, r14             | mulmod r9, r9, r12     | rol r10, r10, 16       | nop
    and r7, r7, r2              | and r10, r10, r1       | nop                    | nop
    rol r8, r8, 16              | nop                    | nop                    | nop
    xor r7, r8, r7              | xor r8, r10, r9        | nop                    | nop
    rol r7, r7, 8               | ror r8, r7, 8          | rol r9, r8, 8          | ror r10, r8, 8
    and r7, r7, r5              | and r8, r8, r4         | and r9, r9, r5         | and r10, r10, r4
    xor r7, r7, r8              | xor r8, r9, r10        | nop                    | nop
    st r7, message-8(r6)        | st r8, message-4(r6)   | bne r6, r0, loop_2     | nop
