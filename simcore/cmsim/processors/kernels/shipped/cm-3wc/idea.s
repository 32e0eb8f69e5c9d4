; idea on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -168
    ld r4, constant_ff00ff00    | ld r5, constant_ff00ff      | ld r6, iv
    ld r7, iv+4                 | xor r8, 0, 0                | nop
loop_3:
    ld r9, message(r8)          | ld r10, message+4(r8)       | ld r11, round_keys
    xor r6, r9, r6              | xor r7, r10, r7             | ld r9, round_keys+8
    rol-and r6, r6, 8, r5       | ror-and r10, r6, 8, r4      | rol-and r12, r7, 8, r5
    xor r6, r6, r10             | ror-and r7, r7, 8, r4       | ld r10, round_keys+12
    xor r7, r12, r7             | ror r12, r6, 16             | xor r13, r3, 0
    ror r11, r7, 16             | mulmod r12, r12, r11        | nop
    nop                         | nop                         | nop
    nop                         | nop                         | nop
rounds_11:
    .rounds 1 bound 12
    add r13, r13, 24            | mulmod r7, r7, r10          | nop
    ld r10, round_keys+148(r13) | ld r14, round_keys+160(r13) | add-xor r15, r11, r9, r12
    add r10, r6, r10            | mulmod r14, r15, r14        | nop
    xor r6, r10, r7             | nop                         | nop
    ld r15, round_keys+164(r13) | nop                         | nop
    add r6, r6, r14             | nop                         | nop
    mulmod r15, r6, r15         | nop                         | nop
    nop                         | nop                         | nop
    nop                         | nop                         | nop
    ld r9, round_keys+168(r13)  | xor r11, r12, r15           | add-xor r6, r11, r9, r15
    mulmod r12, r11, r9         | add-xor r11, r14, r15, r10  | add-xor r7, r14, r15, r7
    ld r9, round_keys+176(r13)  | ld r10, round_keys+180(r13) | bne r13, 0, rounds_11
    mulmod r7, r7, r10          | ld r10, round_keys+184      | ld r13, round_keys+172
    add-xor r14, r11, r9, r12   | ld r15, round_keys+188      | ld r16, round_keys+192
    mulmod r10, r14, r10        | ld r14, round_keys+204      | add r17, r6, r13
    add-xor r6, r6, r13, r7     | ld r13, round_keys+200      | ld r18, round_keys+196
    add r8, r8, 8               | nop                         | nop
    add r6, r6, r10             | nop                         | nop
    mulmod r6, r6, r15          | nop                         | nop
    nop                         | nop                         | nop
    nop                         | nop                         | nop
    xor r7, r12, r6             | add-xor r9, r10, r6, r7     | add-xor r11, r11, r9, r6
    mulmod r6, r7, r16          | mulmod r7, r9, r14          | add-xor r9, r10, r6, r17
    add r9, r11, r13            | add-and r10, r9, r18, r2    | nop
    rol-and r9, r9, 16, r1      | nop                         | nop
    rol-xor r6, r6, 16, r10     | xor-rol r7, r9, r7, 8       | xor-ror r9, r9, r7, 8
    rol-and r6, r6, 8, r5       | ror-and r7, r6, 8, r4       | and r10, r7, r5
    xor r6, r6, r7              | and-xor r7, r9, r4, r10     | nop
    st r6, message-8(r8)        | st r7, message-4(r8)        | bne r8, r0, loop_3
    st r6, iv                   | st r7, iv+4                 | nop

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
    ld r1, constant_ffff0000 | ld r2, constant_ffff     | ld r3, constant_ff00ff00
    ld r4, constant_ff00ff   | ld r5, iv                | ld r6, iv+4
    xor r7, 0, 0             | nop                      | nop
loop_3:
    ld r8, message(r7)       | ld r9, message+4(r7)     | ld r10, round_keys
    xor-rol r5, r8, r5, 8    | xor-ror r8, r8, r5, 8    | xor-rol r11, r9, r6, 8
    and r5, r5, r4           | and r6, r11, r4          | xor-ror r9, r9, r6, 8
    and-xor r5, r8, r3, r5   | and-xor r6, r9, r3, r6   | ld r8, round_keys+8
    ror r9, r5, 16           | ror r11, r6, 16          | ld r12, round_keys+12
    mulmod r6, r9, r10       | mulmod r9, r6, r12       | ld r10, round_keys+16
    ld r12, round_keys+4     | ld r13, round_keys+20    | ld r14, round_keys+24
    ld r15, round_keys+32    | ld r16, round_keys+36    | ld r17, round_keys+40
    add-xor r18, r11, r8, r6 | add-xor r19, r5, r12, r9 | ld r20, round_keys+28
    mulmod r10, r18, r10     | ld r18, round_keys+44    | ld r21, round_keys+48
    ld r22, round_keys+56    | ld r23, round_keys+60    | ld r24, round_keys+64
    ld r25, round_keys+52    | ld r26, round_keys+68    | add r7, r7, 8
    add r19, r19, r10        | ld r27, round_keys+72    | ld r28, round_keys+80
    mulmod r13, r19, r13     | ld r19, round_keys+84    | ld r29, round_keys+88
    ld r30, round_keys+76    | nop                      | nop
    nop                      | nop                      | nop
    xor r6, r6, r13          | add r9, r10, r13         | add-xor r10, r10, r13, r9
    mulmod r5, r6, r14       | mulmod r6, r10, r16      | add-xor r9, r5, r12, r9
    add-xor r8, r11, r8, r13 | ld r10, round_keys+92    | nop
    nop                      | nop                      | nop
    add-xor r11, r9, r15, r5 | add-xor r12, r8, r20, r6 | nop
    mulmod r11, r11, r17     | ld r13, round_keys+96    | ld r14, round_keys+104
    ld r16, round_keys+112   | ld r17, round_keys+100   | ld r31, round_keys+108
    nop                      | nop                      | nop
    add r12, r12, r11        | nop                      | nop
    mulmod r12, r12, r18     | nop                      | nop
    nop                      | nop                      | nop
    nop                      | nop                      | nop
    xor r5, r5, r12          | add r6, r11, r12         | add-xor r11, r11, r12, r6
    mulmod r5, r5, r21       | mulmod r6, r11, r23      | add-xor r8, r8, r20, r6
    add-xor r9, r9, r15, r12 | ld r11, round_keys+116   | nop
    nop                      | nop                      | nop
    add-xor r12, r8, r22, r5 | add-xor r15, r9, r25, r6 | nop
    mulmod r12, r12, r24     | ld r18, round_keys+120   | ld r20, round_keys+128
    ld r21, round_keys+136   | ld r23, round_keys+124   | ld r24, round_keys+132
    nop                      | nop                      | nop
    add r15, r15, r12        | nop                      | nop
    mulmod r15, r15, r26     | nop                      | nop
    nop                      | nop                      | nop
    nop                      | nop                      | nop
    xor r5, r5, r15          | add r6, r12, r15         | add-xor r12, r12, r15, r6
    mulmod r5, r5, r27       | mulmod r6, r12, r19      | add-xor r9, r9, r25, r6
    add-xor r8, r8, r22, r15 | ld r12, round_keys+140   | nop
    nop                      | nop                      | nop
    add-xor r15, r9, r28, r5 | add-xor r19, r8, r30, r6 | nop
    mulmod r15, r15, r29     | ld r22, round_keys+144   | ld r25, round_keys+152
    ld r26, round_keys+160   | ld r27, round_keys+148   | ld r29, round_keys+156
    nop                      | nop                      | nop
    add r19, r19, r15        | nop                      | nop
    mulmod r10, r19, r10     | nop                      | nop
    nop                      | nop                      | nop
    nop                      | nop                      | nop
    xor r5, r5, r10          | add r6, r15, r10         | add-xor r15, r15, r10, r6
    mulmod r5, r5, r13       | mulmod r6, r15, r31      | add-xor r8, r8, r30, r6
    add-xor r9, r9, r28, r10 | ld r10, round_keys+164   | nop
    nop                      | nop                      | nop
    add-xor r13, r8, r14, r5 | add-xor r15, r9, r17, r6 | nop
    mulmod r13, r13, r16     | ld r16, round_keys+168   | ld r19, round_keys+176
    ld r28, round_keys+184   | ld r30, round_keys+172   | ld r31, round_keys+180
    nop                      | nop                      | nop
    add r15, r15, r13        | nop                      | nop
    mulmod r11, r15, r11     | nop                      | nop
    nop                      | nop                      | nop
    nop                      | nop                      | nop
    xor r5, r5, r11          | add r6, r13, r11         | add-xor r13, r13, r11, r6
    mulmod r5, r5, r18       | mulmod r6, r13, r24      | add-xor r9, r9, r17, r6
    add-xor r8, r8, r14, r11 | ld r11, round_keys+188   | nop
    nop                      | nop                      | nop
    add-xor r13, r9, r20, r5 | add-xor r14, r8, r23, r6 | nop
    mulmod r13, r13, r21     | ld r15, round_keys+192   | ld r17, round_keys+196
    ld r18, round_keys+200   | ld r21, round_keys+204   | nop
    nop                      | nop                      | nop
    add r14, r14, r13        | nop                      | nop
    mulmod r12, r14, r12     | nop                      | nop
    nop                      | nop                      | nop
    nop                      | nop                      | nop
    xor r5, r5, r12          | add r6, r13, r12         | add-xor r13, r13, r12, r6
    mulmod r5, r5, r22       | mulmod r6, r13, r29      | add-xor r8, r8, r23, r6
    add-xor r9, r9, r20, r12 | nop                      | nop
    nop                      | nop                      | nop
    add-xor r12, r8, r25, r5 | add-xor r13, r9, r27, r6 | nop
    mulmod r12, r12, r26     | nop                      | nop
    nop                      | nop                      | nop
    nop                      | nop                      | nop
    add r13, r13, r12        | nop                      | nop
    mulmod r10, r13, r10     | nop                      | nop
    nop                      | nop                      | nop
    nop                      | nop                      | nop
    xor r5, r5, r10          | add r6, r12, r10         | add-xor r12, r12, r10, r6
    mulmod r5, r5, r16       | mulmod r6, r12, r31      | add-xor r9, r9, r27, r6
    add-xor r8, r8, r25, r10 | nop                      | nop
    nop                      | nop                      | nop
    add-xor r10, r9, r19, r5 | add-xor r12, r8, r30, r6 | nop
    mulmod r10, r10, r28     | nop                      | nop
    nop                      | nop                      | nop
    nop                      | nop                      | nop
    add r12, r12, r10        | nop                      | nop
    mulmod r11, r12, r11     | nop                      | nop
    nop                      | nop                      | nop
    nop                      | nop                      | nop
    xor r5, r5, r11          | add-xor r6, r10, r11, r6 | add r10, r10, r11
    mulmod r5, r5, r15       | mulmod r6, r6, r21       | add-xor r9, r9, r19, r11
    add-xor r8, r8, r30, r10 | add r9, r9, r18          | nop
    add-and r8, r8, r17, r2  | rol-and r9, r9, 16, r1   | nop
    rol-xor r5, r5, 16, r8   | xor-rol r6, r9, r6, 8    | xor-ror r8, r9, r6, 8
    rol-and r5, r5, 8, r4    | ror-and r6, r5, 8, r3    | and r9, r6, r4
    xor r5, r5, r6           | and-xor r6, r8, r3, r9   | nop
    st r5, message-8(r7)     | st r6, message-4(r7)     | bne r7, r0, loop_3
    st r5, iv                | st r6, iv+4              | nop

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
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -168
    ld r4, constant_ff00ff00    | ld r5, constant_ff00ff      | ld r6, iv
    ld r7, iv+4                 | xor r8, 0, 0                | nop
loop_3:
    ld r9, message(r8)          | ld r10, message+4(r8)       | ld r11, round_keys
    rol-and r12, r9, 8, r5      | ror-and r13, r9, 8, r4      | rol-and r14, r10, 8, r5
    xor r12, r12, r13           | ror-and r13, r10, 8, r4     | xor-ror r15, r12, r13, 16
    xor r11, r14, r13           | mulmod r13, r15, r11        | xor-ror r14, r14, r13, 16
    ld r15, round_keys+8        | ld r16, round_keys+12       | xor r17, r3, 0
    nop                         | nop                         | nop
rounds_9:
    .rounds 1 bound 12
    add r17, r17, 24            | mulmod r11, r11, r16        | nop
    ld r16, round_keys+148(r17) | ld r18, round_keys+160(r17) | add-xor r19, r14, r15, r13
    add r16, r12, r16           | mulmod r18, r19, r18        | nop
    xor r12, r16, r11           | nop                         | nop
    ld r19, round_keys+164(r17) | nop                         | nop
    add r12, r12, r18           | nop                         | nop
    mulmod r19, r12, r19        | nop                         | nop
    nop                         | nop                         | nop
    nop                         | nop                         | nop
    ld r13, round_keys+168(r17) | xor r14, r13, r19           | add-xor r12, r14, r15, r19
    mulmod r13, r14, r13        | add-xor r14, r18, r19, r16  | add-xor r11, r18, r19, r11
    ld r15, round_keys+176(r17) | ld r16, round_keys+180(r17) | bne r17, 0, rounds_9
    add r8, r8, 8               | mulmod r11, r11, r16        | ld r16, round_keys+172
    ld r12, round_keys+184      | add-xor r16, r14, r15, r13  | add r17, r12, r16
    mulmod r12, r16, r12        | ld r16, round_keys+188      | ld r18, round_keys+192
    ld r19, round_keys+196      | ld r20, round_keys+200      | ld r21, round_keys+204
    nop                         | nop                         | nop
    xor-add r22, r17, r11, r12  | nop                         | nop
    mulmod r16, r22, r16        | nop                         | nop
    nop                         | nop                         | nop
    nop                         | nop                         | nop
    xor r13, r13, r16           | add-xor r14, r14, r15, r16  | add-xor r15, r12, r16, r17
    add-xor r11, r12, r16, r11  | mulmod r12, r13, r18        | add r13, r14, r20
    mulmod r11, r11, r21        | add-and r13, r15, r19, r2   | rol-and r14, r13, 16, r1
    nop                         | nop                         | nop
    rol-xor r12, r12, 16, r13   | nop                         | nop
    rol-and r11, r12, 8, r5     | ror-and r12, r12, 8, r4     | xor r13, r14, r11
    rol-and r6, r13, 8, r5      | ror-and r11, r13, 8, r4     | xor-xor r12, r11, r12, r6
    xor-xor r7, r6, r11, r7     | st r12, message-8(r8)       | xor r6, r9, 0
    st r7, message-4(r8)        | xor r7, r10, 0              | bne r8, r0, loop_3
    st r6, iv                   | st r7, iv+4                 | nop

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
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -168
    ld r4, constant_ff00ff00    | ld r5, constant_ff00ff      | xor r6, 0, 0
loop_2:
    ld r7, message(r6)          | ld r8, message+4(r6)        | ld r9, round_keys
    rol-and r7, r7, 8, r5       | ror-and r10, r7, 8, r4      | rol-and r11, r8, 8, r5
    xor r7, r7, r10             | ror-and r8, r8, 8, r4       | xor-ror r10, r7, r10, 16
    xor r8, r11, r8             | mulmod r9, r10, r9          | xor-ror r10, r11, r8, 16
    ld r11, round_keys+8        | ld r12, round_keys+12       | xor r13, r3, 0
    nop                         | nop                         | nop
rounds_8:
    .rounds 1 bound 12
    add r13, r13, 24            | mulmod r8, r8, r12          | nop
    ld r12, round_keys+148(r13) | ld r14, round_keys+160(r13) | add-xor r15, r10, r11, r9
    add r12, r7, r12            | mulmod r14, r15, r14        | nop
    xor r7, r12, r8             | nop                         | nop
    ld r15, round_keys+164(r13) | nop                         | nop
    add r7, r7, r14             | nop                         | nop
    mulmod r15, r7, r15         | nop                         | nop
    nop                         | nop                         | nop
    nop                         | nop                         | nop
    ld r9, round_keys+168(r13)  | xor r10, r9, r15            | add-xor r7, r10, r11, r15
    mulmod r9, r10, r9          | add-xor r10, r14, r15, r12  | add-xor r8, r14, r15, r8
    ld r11, round_keys+176(r13) | ld r12, round_keys+180(r13) | bne r13, 0, rounds_8
    mulmod r8, r8, r12          | ld r12, round_keys+184      | ld r13, round_keys+172
    add-xor r14, r10, r11, r9   | ld r15, round_keys+188      | ld r16, round_keys+192
    mulmod r12, r14, r12        | ld r14, round_keys+204      | add r17, r7, r13
    add-xor r7, r7, r13, r8     | ld r13, round_keys+200      | ld r18, round_keys+196
    add r6, r6, 8               | nop                         | nop
    add r7, r7, r12             | nop                         | nop
    mulmod r7, r7, r15          | nop                         | nop
    nop                         | nop                         | nop
    nop                         | nop                         | nop
    xor r8, r9, r7              | add-xor r9, r12, r7, r8     | add-xor r10, r10, r11, r7
    mulmod r7, r8, r16          | mulmod r8, r9, r14          | add-xor r9, r12, r7, r17
    add r9, r10, r13            | add-and r10, r9, r18, r2    | nop
    rol-and r9, r9, 16, r1      | nop                         | nop
    rol-xor r7, r7, 16, r10     | xor-rol r8, r9, r8, 8       | xor-ror r9, r9, r8, 8
    rol-and r7, r7, 8, r5       | ror-and r8, r7, 8, r4       | and r10, r8, r5
    xor r7, r7, r8              | and-xor r8, r9, r4, r10     | nop
    st r7, message-8(r6)        | st r8, message-4(r6)        | bne r6, r0, loop_2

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
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -168
    ld r4, constant_ff00ff00    | ld r5, constant_ff00ff      | xor r6, 0, 0
loop_2:
    ld r7, message(r6)          | ld r8, message+4(r6)        | ld r9, round_keys
    rol-and r7, r7, 8, r5       | ror-and r10, r7, 8, r4      | rol-and r11, r8, 8, r5
    xor r7, r7, r10             | ror-and r8, r8, 8, r4       | xor-ror r10, r7, r10, 16
    xor r8, r11, r8             | mulmod r9, r10, r9          | xor-ror r10, r11, r8, 16
    ld r11, round_keys+8        | ld r12, round_keys+12       | xor r13, r3, 0
    nop                         | nop                         | nop
rounds_8:
    .rounds 1 bound 12
    add r13, r13, 24            | mulmod r8, r8, r12          | nop
    ld r12, round_keys+148(r13) | ld r14, round_keys+160(r13) | add-xor r15, r10, r11, r9
    add r12, r7, r12            | mulmod r14, r15, r14        | nop
    xor r7, r12, r8             | nop                         | nop
    ld r15, round_keys+164(r13) | nop                         | nop
    add r7, r7, r14             | nop                         | nop
    mulmod r15, r7, r15         | nop                         | nop
    nop                         | nop                         | nop
    nop                         | nop                         | nop
    ld r9, round_keys+168(r13)  | xor r10, r9, r15            | add-xor r7, r10, r11, r15
    mulmod r9, r10, r9          | add-xor r10, r14, r15, r12  | add-xor r8, r14, r15, r8
    ld r11, round_keys+176(r13) | ld r12, round_keys+180(r13) | bne r13, 0, rounds_8
    mulmod r8, r8, r12          | ld r12, round_keys+184      | ld r13, round_keys+172
    add-xor r14, r10, r11, r9   | ld r15, round_keys+188      | ld r16, round_keys+192
    mulmod r12, r14, r12        | ld r14, round_keys+204      | add r17, r7, r13
    add-xor r7, r7, r13, r8     | ld r13, round_keys+200      | ld r18, round_keys+196
    add r6, r6, 8               | nop                         | nop
    add r7, r7, r12             | nop                         | nop
    mulmod r7, r7, r15          | nop                         | nop
    nop                         | nop                         | nop
    nop                         | nop                         | nop
    xor r8, r9, r7              | add-xor r9, r12, r7, r8     | add-xor r10, r10, r11, r7
    mulmod r7, r8, r16          | mulmod r8, r9, r14          | add-xor r9, r12, r7, r17
    add r9, r10, r13            | add-and r10, r9, r18, r2    | nop
    rol-and r9, r9, 16, r1      | nop                         | nop
    rol-xor r7, r7, 16, r10     | xor-rol r8, r9, r8, 8       | xor-ror r9, r9, r8, 8
    rol-and r7, r7, 8, r5       | ror-and r8, r7, 8, r4       | and r10, r8, r5
    xor r7, r7, r8              | and-xor r8, r9, r4, r10     | nop
    st r7, message-8(r6)        | st r8, message-4(r6)        | bne r6, r0, loop_2
