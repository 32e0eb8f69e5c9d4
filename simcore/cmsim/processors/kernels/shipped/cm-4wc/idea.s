; idea on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -168                 | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | ld r6, iv                   | ld r7, iv+4                 | xor r8, 0, 0
loop_2:
    ld r9, message(r8)          | ld r10, message+4(r8)       | ld r11, round_keys          | ld r12, round_keys+8
    xor r6, r9, r6              | xor r7, r10, r7             | ld r9, round_keys+12        | ld r10, round_keys+16
    rol-and r6, r6, 8, r5       | ror-and r7, r6, 8, r4       | rol-and r13, r7, 8, r5      | ror-and r14, r7, 8, r4
    xor r6, r6, r7              | xor r7, r13, r14            | ld r13, round_keys+4        | ld r14, round_keys+20
    ror r6, r6, 16              | mulmod r7, r7, r9           | ror r9, r7, 16              | add r13, r6, r13
    mulmod r6, r6, r11          | add r11, r9, r12            | xor r15, r3, 0              | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    add-xor r9, r9, r12, r6     | nop                         | nop                         | nop
    mulmod r9, r9, r10          | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    xor-add r10, r13, r7, r9    | nop                         | nop                         | nop
    mulmod r10, r10, r14        | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
rounds_18:
    .rounds 1 bound 12
    add r15, r15, 24            | nop                         | nop                         | nop
    ld r12, round_keys+168(r15) | ld r14, round_keys+176(r15) | ld r16, round_keys+180(r15) | ld r17, round_keys+184(r15)
    xor r6, r6, r10             | xor r10, r11, r10           | add-xor r11, r9, r10, r13   | add-xor r7, r9, r10, r7
    mulmod r6, r6, r12          | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    add-xor r9, r11, r14, r6    | nop                         | nop                         | nop
    mulmod r7, r7, r16          | mulmod r9, r9, r17          | nop                         | nop
    ld r12, round_keys+172(r15) | nop                         | nop                         | nop
    ld r10, round_keys+188(r15) | add r13, r10, r12           | nop                         | nop
    xor-add r12, r13, r7, r9    | nop                         | nop                         | nop
    add r11, r11, r14           | mulmod r10, r12, r10        | bne r15, 0, rounds_18       | nop
    add r8, r8, 8               | ld r12, round_keys+192      | ld r14, round_keys+196      | ld r15, round_keys+200
    ld r16, round_keys+204      | nop                         | nop                         | nop
    xor r6, r6, r10             | add-xor r7, r9, r10, r13    | add-xor r9, r9, r10, r7     | xor-add r10, r11, r10, r15
    mulmod r6, r6, r12          | mulmod r7, r9, r16          | add-and r9, r7, r14, r2     | rol-and r10, r10, 16, r1
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    rol-xor r6, r6, 16, r9      | xor r7, r10, r7             | nop                         | nop
    rol-and r6, r6, 8, r5       | ror-and r7, r6, 8, r4       | rol-and r9, r7, 8, r5       | ror-and r10, r7, 8, r4
    xor r6, r6, r7              | xor r7, r9, r10             | nop                         | nop
    st r6, message-8(r8)        | st r7, message-4(r8)        | bne r8, r0, loop_2          | nop
    st r6, iv                   | st r7, iv+4                 | nop                         | nop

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
    ld r1, constant_ffff0000 | ld r2, constant_ffff     | ld r3, constant_ff00ff00 | ld r4, constant_ff00ff
    ld r5, iv                | ld r6, iv+4              | xor r7, 0, 0             | nop
loop_2:
    ld r8, message(r7)       | ld r9, message+4(r7)     | add r7, r7, 8            | ld r10, round_keys
    xor r5, r8, r5           | xor r6, r9, r6           | ld r8, round_keys+8      | ld r9, round_keys+16
    rol-and r5, r5, 8, r4    | ror-and r6, r5, 8, r3    | rol-and r11, r6, 8, r4   | ror-and r12, r6, 8, r3
    xor r5, r5, r6           | xor r6, r11, r12         | ld r11, round_keys+4     | ld r12, round_keys+12
    ror r6, r5, 16           | mulmod r12, r6, r12      | ror r13, r6, 16          | ld r14, round_keys+20
    mulmod r6, r6, r10       | add r10, r5, r11         | ld r15, round_keys+24    | ld r16, round_keys+32
    ld r17, round_keys+40    | ld r18, round_keys+28    | ld r19, round_keys+36    | ld r20, round_keys+44
    add-xor r5, r5, r11, r12 | ld r11, round_keys+48    | ld r21, round_keys+56    | ld r22, round_keys+64
    add-xor r23, r13, r8, r6 | ld r24, round_keys+52    | ld r25, round_keys+60    | ld r26, round_keys+68
    mulmod r9, r23, r9       | ld r23, round_keys+72    | ld r27, round_keys+80    | ld r28, round_keys+88
    ld r29, round_keys+76    | ld r30, round_keys+84    | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add r5, r5, r9           | nop                      | nop                      | nop
    mulmod r5, r5, r14       | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    xor r5, r6, r5           | add-xor r6, r13, r8, r5  | add-xor r8, r9, r5, r10  | add-xor r9, r9, r5, r12
    mulmod r5, r5, r15       | mulmod r9, r9, r19       | add r10, r6, r18         | ld r12, round_keys+92
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add-xor r6, r8, r16, r5  | add-xor r13, r6, r18, r9 | ld r14, round_keys+96    | ld r15, round_keys+104
    mulmod r6, r6, r17       | ld r17, round_keys+112   | ld r18, round_keys+100   | ld r19, round_keys+108
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add r13, r13, r6         | nop                      | nop                      | nop
    mulmod r13, r13, r20     | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    xor r5, r5, r13          | add-xor r6, r8, r16, r13 | add-xor r8, r6, r13, r10 | add-xor r9, r6, r13, r9
    mulmod r5, r5, r11       | mulmod r9, r9, r25       | add r10, r6, r24         | ld r11, round_keys+116
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add-xor r6, r8, r21, r5  | add-xor r13, r6, r24, r9 | ld r16, round_keys+120   | ld r20, round_keys+128
    mulmod r6, r6, r22       | ld r22, round_keys+136   | ld r24, round_keys+124   | ld r25, round_keys+132
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add r13, r13, r6         | nop                      | nop                      | nop
    mulmod r13, r13, r26     | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    xor r5, r5, r13          | add-xor r6, r8, r21, r13 | add-xor r8, r6, r13, r10 | add-xor r9, r6, r13, r9
    mulmod r5, r5, r23       | mulmod r9, r9, r30       | add r10, r6, r29         | ld r13, round_keys+140
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add-xor r6, r8, r27, r5  | add-xor r21, r6, r29, r9 | ld r23, round_keys+144   | ld r26, round_keys+152
    mulmod r6, r6, r28       | ld r28, round_keys+160   | ld r29, round_keys+148   | ld r30, round_keys+156
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add r21, r21, r6         | nop                      | nop                      | nop
    mulmod r12, r21, r12     | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    xor r5, r5, r12          | add-xor r6, r8, r27, r12 | add-xor r8, r6, r12, r10 | add-xor r9, r6, r12, r9
    mulmod r5, r5, r14       | mulmod r9, r9, r19       | add r10, r6, r18         | ld r12, round_keys+164
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add-xor r6, r8, r15, r5  | add-xor r14, r6, r18, r9 | ld r18, round_keys+168   | ld r19, round_keys+176
    mulmod r6, r6, r17       | ld r17, round_keys+184   | ld r21, round_keys+172   | ld r27, round_keys+180
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add r14, r14, r6         | nop                      | nop                      | nop
    mulmod r11, r14, r11     | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    xor r5, r5, r11          | add-xor r6, r8, r15, r11 | add-xor r8, r6, r11, r10 | add-xor r9, r6, r11, r9
    mulmod r5, r5, r16       | mulmod r9, r9, r25       | add r10, r6, r24         | ld r11, round_keys+188
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add-xor r6, r8, r20, r5  | add-xor r14, r6, r24, r9 | ld r15, round_keys+192   | ld r16, round_keys+196
    mulmod r6, r6, r22       | ld r22, round_keys+200   | ld r24, round_keys+204   | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add r14, r14, r6         | nop                      | nop                      | nop
    mulmod r13, r14, r13     | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    xor r5, r5, r13          | add-xor r6, r8, r20, r13 | add-xor r8, r6, r13, r10 | add-xor r9, r6, r13, r9
    mulmod r5, r5, r23       | mulmod r9, r9, r30       | add r10, r6, r29         | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add-xor r6, r8, r26, r5  | add-xor r13, r6, r29, r9 | nop                      | nop
    mulmod r6, r6, r28       | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add r13, r13, r6         | nop                      | nop                      | nop
    mulmod r12, r13, r12     | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    xor r5, r5, r12          | add-xor r6, r8, r26, r12 | add-xor r8, r6, r12, r10 | add-xor r9, r6, r12, r9
    mulmod r5, r5, r18       | mulmod r9, r9, r27       | add r10, r6, r21         | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add-xor r6, r8, r19, r5  | add-xor r12, r6, r21, r9 | nop                      | nop
    mulmod r6, r6, r17       | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    add r12, r12, r6         | nop                      | nop                      | nop
    mulmod r11, r12, r11     | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    xor r5, r5, r11          | add-xor r6, r8, r19, r11 | add-xor r8, r6, r11, r10 | add-xor r9, r6, r11, r9
    mulmod r5, r5, r15       | mulmod r6, r9, r24       | add r8, r6, r22          | add-and r9, r8, r16, r2
    rol-and r8, r8, 16, r1   | nop                      | nop                      | nop
    nop                      | nop                      | nop                      | nop
    rol-xor r5, r5, 16, r9   | xor r6, r8, r6           | nop                      | nop
    rol-and r5, r5, 8, r4    | ror-and r6, r5, 8, r3    | rol-and r8, r6, 8, r4    | ror-and r9, r6, 8, r3
    xor r5, r5, r6           | xor r6, r8, r9           | nop                      | nop
    st r5, message-8(r7)     | st r6, message-4(r7)     | bne r7, r0, loop_2       | nop
    st r5, iv                | st r6, iv+4              | nop                      | nop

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
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -168                 | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | ld r6, iv                   | ld r7, iv+4                 | xor r8, 0, 0
loop_2:
    ld r9, message(r8)          | ld r10, message+4(r8)       | ld r11, round_keys          | ld r12, round_keys+8
    rol-and r13, r9, 8, r5      | ror-and r14, r9, 8, r4      | rol-and r15, r10, 8, r5     | ror-and r16, r10, 8, r4
    xor r15, r15, r16           | xor-ror r16, r13, r14, 16   | xor-ror r17, r15, r16, 16   | ld r18, round_keys+12
    mulmod r11, r16, r11        | mulmod r15, r15, r18        | ld r16, round_keys+16       | ld r18, round_keys+4
    ld r13, round_keys+20       | xor-add r14, r13, r14, r18  | add r18, r17, r12           | xor r19, r3, 0
    nop                         | nop                         | nop                         | nop
    add-xor r12, r17, r12, r11  | nop                         | nop                         | nop
    mulmod r12, r12, r16        | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    xor-add r16, r14, r15, r12  | nop                         | nop                         | nop
    mulmod r13, r16, r13        | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
rounds_16:
    .rounds 1 bound 12
    add r19, r19, 24            | nop                         | nop                         | nop
    ld r16, round_keys+168(r19) | ld r17, round_keys+176(r19) | ld r20, round_keys+180(r19) | ld r21, round_keys+184(r19)
    xor r11, r11, r13           | xor r13, r18, r13           | add-xor r18, r12, r13, r14  | add-xor r12, r12, r13, r15
    mulmod r11, r11, r16        | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    add-xor r14, r18, r17, r11  | nop                         | nop                         | nop
    mulmod r15, r12, r20        | mulmod r12, r14, r21        | nop                         | nop
    ld r14, round_keys+172(r19) | nop                         | nop                         | nop
    ld r13, round_keys+188(r19) | add r14, r13, r14           | nop                         | nop
    xor-add r16, r14, r15, r12  | nop                         | nop                         | nop
    add r18, r18, r17           | mulmod r13, r16, r13        | bne r19, 0, rounds_16       | nop
    add r8, r8, 8               | ld r16, round_keys+192      | ld r17, round_keys+196      | ld r19, round_keys+200
    ld r20, round_keys+204      | nop                         | nop                         | nop
    xor r11, r11, r13           | add-xor r12, r12, r13, r14  | add-xor r13, r12, r13, r15  | xor-add r14, r18, r13, r19
    mulmod r11, r11, r16        | mulmod r12, r13, r20        | add-and r13, r12, r17, r2   | rol-and r14, r14, 16, r1
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    rol-xor r11, r11, 16, r13   | xor r12, r14, r12           | nop                         | nop
    rol-and r11, r11, 8, r5     | ror-and r12, r11, 8, r4     | rol-and r13, r12, 8, r5     | ror-and r14, r12, 8, r4
    xor-xor r9, r11, r12, r6    | xor-xor r10, r13, r14, r7   | xor r6, r9, 0               | xor r7, r10, 0
    st r9, message-8(r8)        | st r10, message-4(r8)       | bne r8, r0, loop_2          | nop
    st r6, iv                   | st r7, iv+4                 | nop                         | nop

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
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -168                 | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | xor r6, 0, 0                | nop                         | nop
loop_2:
    ld r7, message(r6)          | ld r8, message+4(r6)        | ld r9, round_keys           | ld r10, round_keys+8
    rol-and r7, r7, 8, r5       | ror-and r8, r7, 8, r4       | rol-and r11, r8, 8, r5      | ror-and r12, r8, 8, r4
    xor r11, r11, r12           | xor-ror r12, r7, r8, 16     | xor-ror r13, r11, r12, 16   | ld r14, round_keys+12
    mulmod r9, r12, r9          | mulmod r11, r11, r14        | ld r12, round_keys+16       | ld r14, round_keys+4
    ld r7, round_keys+20        | xor-add r8, r7, r8, r14     | add r14, r13, r10           | xor r15, r3, 0
    nop                         | nop                         | nop                         | nop
    add-xor r10, r13, r10, r9   | nop                         | nop                         | nop
    mulmod r10, r10, r12        | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    xor-add r12, r8, r11, r10   | nop                         | nop                         | nop
    mulmod r7, r12, r7          | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
rounds_16:
    .rounds 1 bound 12
    add r15, r15, 24            | nop                         | nop                         | nop
    ld r12, round_keys+168(r15) | ld r13, round_keys+176(r15) | ld r16, round_keys+180(r15) | ld r17, round_keys+184(r15)
    xor r7, r9, r7              | xor r8, r14, r7             | add-xor r14, r10, r7, r8    | add-xor r10, r10, r7, r11
    mulmod r9, r7, r12          | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    add-xor r7, r14, r13, r9    | nop                         | nop                         | nop
    mulmod r11, r10, r16        | mulmod r10, r7, r17         | nop                         | nop
    ld r7, round_keys+172(r15)  | nop                         | nop                         | nop
    ld r7, round_keys+188(r15)  | add r8, r8, r7              | nop                         | nop
    xor-add r12, r8, r11, r10   | nop                         | nop                         | nop
    add r14, r14, r13           | mulmod r7, r12, r7          | bne r15, 0, rounds_16       | nop
    add r6, r6, 8               | ld r12, round_keys+192      | ld r13, round_keys+196      | ld r15, round_keys+200
    ld r16, round_keys+204      | nop                         | nop                         | nop
    xor r7, r9, r7              | add-xor r8, r10, r7, r8     | add-xor r9, r10, r7, r11    | xor-add r10, r14, r7, r15
    mulmod r7, r7, r12          | mulmod r8, r9, r16          | add-and r9, r8, r13, r2     | rol-and r10, r10, 16, r1
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    rol-xor r7, r7, 16, r9      | xor r8, r10, r8             | nop                         | nop
    rol-and r7, r7, 8, r5       | ror-and r8, r7, 8, r4       | rol-and r9, r8, 8, r5       | ror-and r10, r8, 8, r4
    xor r7, r7, r8              | xor r8, r9, r10             | nop                         | nop
    st r7, message-8(r6)        | st r8, message-4(r6)        | bne r6, r0, loop_2          | nop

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
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -168                 | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | xor r6, 0, 0                | nop                         | nop
loop_2:
    ld r7, message(r6)          | ld r8, message+4(r6)        | ld r9, round_keys           | ld r10, round_keys+8
    rol-and r7, r7, 8, r5       | ror-and r8, r7, 8, r4       | rol-and r11, r8, 8, r5      | ror-and r12, r8, 8, r4
    xor r11, r11, r12           | xor-ror r12, r7, r8, 16     | xor-ror r13, r11, r12, 16   | ld r14, round_keys+12
    mulmod r9, r12, r9          | mulmod r11, r11, r14        | ld r12, round_keys+16       | ld r14, round_keys+4
    ld r7, round_keys+20        | xor-add r8, r7, r8, r14     | add r14, r13, r10           | xor r15, r3, 0
    nop                         | nop                         | nop                         | nop
    add-xor r10, r13, r10, r9   | nop                         | nop                         | nop
    mulmod r10, r10, r12        | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    xor-add r12, r8, r11, r10   | nop                         | nop                         | nop
    mulmod r7, r12, r7          | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
rounds_16:
    .rounds 1 bound 12
    add r15, r15, 24            | nop                         | nop                         | nop
    ld r12, round_keys+168(r15) | ld r13, round_keys+176(r15) | ld r16, round_keys+180(r15) | ld r17, round_keys+184(r15)
    xor r7, r9, r7              | xor r8, r14, r7             | add-xor r14, r10, r7, r8    | add-xor r10, r10, r7, r11
    mulmod r9, r7, r12          | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    add-xor r7, r14, r13, r9    | nop                         | nop                         | nop
    mulmod r11, r10, r16        | mulmod r10, r7, r17         | nop                         | nop
    ld r7, round_keys+172(r15)  | nop                         | nop                         | nop
    ld r7, round_keys+188(r15)  | add r8, r8, r7              | nop                         | nop
    xor-add r12, r8, r11, r10   | nop                         | nop                         | nop
    add r14, r14, r13           | mulmod r7, r12, r7          | bne r15, 0, rounds_16       | nop
    add r6, r6, 8               | ld r12, round_keys+192      | ld r13, round_keys+196      | ld r15, round_keys+200
    ld r16, round_keys+204      | nop                         | nop                         | nop
    xor r7, r9, r7              | add-xor r8, r10, r7, r8     | add-xor r9, r10, r7, r11    | xor-add r10, r14, r7, r15
    mulmod r7, r7, r12          | mulmod r8, r9, r16          | add-and r9, r8, r13, r2     | rol-and r10, r10, 16, r1
    nop                         | nop                         | nop                         | nop
    nop                         | nop                         | nop                         | nop
    rol-xor r7, r7, 16, r9      | xor r8, r10, r8             | nop                         | nop
    rol-and r7, r7, 8, r5       | ror-and r8, r7, 8, r4       | rol-and r9, r8, 8, r5       | ror-and r10, r8, 8, r4
    xor r7, r7, r8              | xor r8, r9, r10             | nop                         | nop
    st r7, message-8(r6)        | st r8, message-4(r6)        | bne r6, r0, loop_2          | nop
