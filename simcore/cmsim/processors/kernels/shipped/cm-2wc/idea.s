; idea on cm-2wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ffff0000    | ld r2, constant_ffff
    li r3, 48                   | li r4, -144
    ld r5, constant_ff00ff00    | ld r6, constant_ff00ff
    ld r7, iv                   | ld r8, iv+4
    xor r9, 0, 0                | nop
loop_5:
    ld r10, message(r9)         | ld r11, message+4(r9)
    xor r7, r10, r7             | xor r8, r11, r8
    rol-and r7, r7, 8, r6       | ror-and r10, r7, 8, r5
    xor r7, r7, r10             | ld r10, round_keys
    ror r11, r7, 16             | rol-and r12, r8, 8, r6
    ror-and r8, r8, 8, r5       | mulmod r10, r11, r10
    xor r8, r12, r8             | ld r11, round_keys+8
    ror r12, r8, 16             | ld r13, round_keys+16
    ld r14, round_keys+12       | add-xor r15, r12, r11, r10
    mulmod r8, r8, r14          | mulmod r13, r15, r13
    ld r14, round_keys+4        | ld r15, round_keys+20
    add r7, r7, r14             | ld r14, round_keys+24
    xor-add r16, r7, r8, r13    | xor r17, r4, 0
    mulmod r15, r16, r15        | nop
    nop                         | nop
    nop                         | nop
rounds_21:
    .rounds 2 bound 24
    xor r8, r10, r15            | add-xor r10, r13, r15, r8
    add r8, r13, r15            | mulmod r14, r8, r14
    ld r16, round_keys+176(r17) | ld r18, round_keys+180(r17)
    xor-add r8, r7, r8, r16     | mulmod r18, r10, r18
    ld r8, round_keys+184(r17)  | xor r10, r14, r8
    add r17, r17, r3            | mulmod r8, r10, r8
    add-xor r10, r12, r11, r15  | ld r11, round_keys+124(r17)
    add-xor r12, r10, r11, r18  | nop
    ld r12, round_keys+140(r17) | add r19, r12, r8
    add-xor r7, r13, r15, r7    | mulmod r12, r19, r12
    nop                         | nop
    add r11, r10, r11           | nop
    ld r10, round_keys+144(r17) | xor r13, r14, r12
    mulmod r10, r13, r10        | add-xor r7, r7, r16, r12
    add-xor r12, r8, r12, r11   | add-xor r8, r8, r12, r18
    ld r11, round_keys+152(r17) | ld r13, round_keys+160(r17)
    ld r14, round_keys+156(r17) | add-xor r15, r12, r11, r10
    mulmod r8, r8, r14          | mulmod r13, r15, r13
    ld r15, round_keys+148(r17) | ld r14, round_keys+168(r17)
    ld r15, round_keys+164(r17) | add r7, r7, r15
    xor-add r16, r7, r8, r13    | nop
    mulmod r15, r16, r15        | nop
    nop                         | nop
    bne r17, 0, rounds_21       | nop
    xor r10, r10, r15           | add r16, r13, r15
    mulmod r10, r10, r14        | ld r14, round_keys+176
    add-xor r8, r13, r15, r8    | ld r17, round_keys+180
    xor-add r8, r7, r16, r14    | mulmod r16, r8, r17
    ld r8, round_keys+184       | xor r17, r10, r8
    mulmod r8, r17, r8          | add-xor r11, r12, r11, r15
    ld r12, round_keys+172      | ld r17, round_keys+188
    add-xor r7, r11, r12, r16   | add-xor r13, r13, r15, r7
    add r7, r7, r8              | ld r15, round_keys+192
    mulmod r7, r7, r17          | ld r17, round_keys+204
    add r11, r11, r12           | ld r12, round_keys+200
    ld r18, round_keys+196      | add r9, r9, 8
    xor r10, r10, r7            | add-xor r16, r8, r7, r16
    add-xor r10, r13, r14, r7   | mulmod r13, r10, r15
    mulmod r7, r16, r17         | add-xor r8, r8, r7, r11
    add r8, r10, r12            | add-and r10, r8, r18, r2
    rol-and r8, r8, 16, r1      | rol-xor r10, r13, 16, r10
    xor r7, r8, r7              | rol-and r8, r10, 8, r6
    ror-and r10, r10, 8, r5     | rol-and r11, r7, 8, r6
    ror-and r8, r7, 8, r5       | xor r7, r8, r10
    xor r8, r11, r8             | st r7, message-8(r9)
    st r8, message-4(r9)        | bne r9, r0, loop_5
    st r7, iv                   | st r8, iv+4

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
    ld r1, constant_ffff0000 | ld r2, constant_ffff
    ld r3, constant_ff00ff00 | ld r4, constant_ff00ff
    ld r5, iv                | ld r6, iv+4
    xor r7, 0, 0             | nop
loop_4:
    ld r8, message(r7)       | ld r9, message+4(r7)
    xor r5, r8, r5           | xor r6, r9, r6
    rol-and r5, r5, 8, r4    | ror-and r8, r5, 8, r3
    xor r5, r5, r8           | ld r8, round_keys
    ror r9, r5, 16           | rol-and r10, r6, 8, r4
    ror-and r6, r6, 8, r3    | mulmod r8, r9, r8
    xor r6, r10, r6          | ld r9, round_keys+8
    ror r10, r6, 16          | ld r11, round_keys+12
    ld r12, round_keys+16    | add-xor r13, r10, r9, r8
    mulmod r6, r6, r11       | mulmod r11, r13, r12
    ld r12, round_keys+4     | ld r13, round_keys+20
    add r5, r5, r12          | ld r12, round_keys+24
    xor-add r14, r5, r6, r11 | ld r15, round_keys+32
    mulmod r13, r14, r13     | ld r14, round_keys+36
    ld r16, round_keys+40    | ld r17, round_keys+28
    ld r18, round_keys+44    | ld r19, round_keys+48
    xor r5, r8, r13          | add-xor r8, r11, r13, r5
    mulmod r5, r5, r12       | add-xor r6, r11, r13, r6
    mulmod r6, r6, r14       | add-xor r9, r10, r9, r13
    add r9, r9, r17          | ld r10, round_keys+56
    add-xor r11, r8, r15, r5 | ld r12, round_keys+60
    mulmod r11, r11, r16     | ld r13, round_keys+64
    ld r14, round_keys+52    | ld r16, round_keys+68
    ld r17, round_keys+72    | ld r20, round_keys+80
    xor-add r21, r9, r6, r11 | ld r22, round_keys+84
    mulmod r18, r21, r18     | ld r21, round_keys+88
    ld r23, round_keys+76    | ld r24, round_keys+92
    ld r25, round_keys+96    | ld r26, round_keys+104
    xor r5, r5, r18          | add-xor r9, r11, r18, r9
    mulmod r5, r5, r19       | add-xor r6, r11, r18, r6
    mulmod r6, r6, r12       | add-xor r8, r8, r15, r18
    add r8, r8, r14          | ld r11, round_keys+108
    add-xor r12, r9, r10, r5 | ld r14, round_keys+112
    mulmod r12, r12, r13     | ld r13, round_keys+100
    ld r15, round_keys+116   | ld r18, round_keys+120
    ld r19, round_keys+128   | ld r27, round_keys+132
    xor-add r28, r8, r6, r12 | ld r29, round_keys+136
    mulmod r16, r28, r16     | ld r28, round_keys+124
    ld r30, round_keys+140   | add r7, r7, 8
    nop                      | nop
    xor r5, r5, r16          | add-xor r8, r12, r16, r8
    mulmod r5, r5, r17       | add-xor r6, r12, r16, r6
    mulmod r6, r6, r22       | add-xor r9, r9, r10, r16
    add r9, r9, r23          | ld r10, round_keys+144
    add-xor r12, r8, r20, r5 | ld r16, round_keys+152
    mulmod r12, r12, r21     | ld r17, round_keys+156
    ld r21, round_keys+160   | nop
    nop                      | nop
    xor-add r22, r9, r6, r12 | ld r23, round_keys+148
    mulmod r22, r22, r24     | ld r24, round_keys+164
    nop                      | nop
    nop                      | nop
    xor r5, r5, r22          | add-xor r9, r12, r22, r9
    mulmod r5, r5, r25       | add-xor r6, r12, r22, r6
    mulmod r6, r6, r11       | add-xor r8, r8, r20, r22
    add r8, r8, r13          | ld r11, round_keys+168
    add-xor r12, r9, r26, r5 | ld r13, round_keys+176
    mulmod r12, r12, r14     | ld r14, round_keys+180
    ld r20, round_keys+184   | nop
    nop                      | nop
    xor-add r22, r8, r6, r12 | ld r25, round_keys+172
    mulmod r15, r22, r15     | ld r22, round_keys+188
    nop                      | nop
    nop                      | nop
    xor r5, r5, r15          | add-xor r8, r12, r15, r8
    mulmod r5, r5, r18       | add-xor r6, r12, r15, r6
    mulmod r6, r6, r27       | add-xor r9, r9, r26, r15
    add r9, r9, r28          | ld r12, round_keys+192
    add-xor r15, r8, r19, r5 | ld r18, round_keys+204
    mulmod r15, r15, r29     | ld r26, round_keys+200
    ld r27, round_keys+196   | nop
    nop                      | nop
    xor-add r28, r9, r6, r15 | nop
    mulmod r28, r28, r30     | nop
    nop                      | nop
    nop                      | nop
    xor r5, r5, r28          | add-xor r9, r15, r28, r9
    mulmod r5, r5, r10       | add-xor r6, r15, r28, r6
    mulmod r6, r6, r17       | add-xor r8, r8, r19, r28
    add r8, r8, r23          | nop
    add-xor r10, r9, r16, r5 | nop
    mulmod r10, r10, r21     | nop
    nop                      | nop
    nop                      | nop
    xor-add r15, r8, r6, r10 | nop
    mulmod r15, r15, r24     | nop
    nop                      | nop
    nop                      | nop
    xor r5, r5, r15          | add-xor r8, r10, r15, r8
    mulmod r5, r5, r11       | add-xor r6, r10, r15, r6
    mulmod r6, r6, r14       | add-xor r9, r9, r16, r15
    add r9, r9, r25          | nop
    add-xor r10, r8, r13, r5 | nop
    mulmod r10, r10, r20     | nop
    nop                      | nop
    nop                      | nop
    xor-add r11, r9, r6, r10 | nop
    mulmod r11, r11, r22     | nop
    nop                      | nop
    nop                      | nop
    xor r5, r5, r11          | add-xor r6, r10, r11, r6
    add-xor r5, r8, r13, r11 | mulmod r8, r5, r12
    mulmod r6, r6, r18       | add-xor r9, r10, r11, r9
    add r5, r5, r26          | add-and r9, r9, r27, r2
    rol-and r5, r5, 16, r1   | rol-xor r8, r8, 16, r9
    xor r5, r5, r6           | rol-and r6, r8, 8, r4
    ror-and r8, r8, 8, r3    | rol-and r9, r5, 8, r4
    ror-and r6, r5, 8, r3    | xor r5, r6, r8
    xor r6, r9, r6           | st r5, message-8(r7)
    st r6, message-4(r7)     | bne r7, r0, loop_4
    st r5, iv                | st r6, iv+4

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
    ld r1, constant_ffff0000    | ld r2, constant_ffff
    li r3, 48                   | li r4, -144
    ld r5, constant_ff00ff00    | ld r6, constant_ff00ff
    ld r7, iv                   | ld r8, iv+4
    xor r9, 0, 0                | nop
loop_5:
    ld r10, message(r9)         | ld r11, message+4(r9)
    rol-and r12, r10, 8, r6     | ror-and r13, r10, 8, r5
    xor r12, r12, r13           | ld r13, round_keys
    ror r14, r12, 16            | rol-and r15, r11, 8, r6
    ror-and r13, r11, 8, r5     | mulmod r14, r14, r13
    xor r13, r15, r13           | ld r15, round_keys+8
    ror r16, r13, 16            | ld r17, round_keys+16
    ld r18, round_keys+12       | add-xor r19, r16, r15, r14
    mulmod r13, r13, r18        | mulmod r17, r19, r17
    ld r18, round_keys+4        | ld r19, round_keys+20
    add r12, r12, r18           | ld r18, round_keys+24
    xor-add r20, r12, r13, r17  | xor r21, r4, 0
    mulmod r19, r20, r19        | nop
    nop                         | nop
    nop                         | nop
rounds_20:
    .rounds 2 bound 24
    xor r13, r14, r19           | add-xor r14, r17, r19, r13
    add r13, r17, r19           | mulmod r18, r13, r18
    ld r20, round_keys+176(r21) | ld r22, round_keys+180(r21)
    xor-add r13, r12, r13, r20  | mulmod r22, r14, r22
    ld r13, round_keys+184(r21) | xor r14, r18, r13
    add r21, r21, r3            | mulmod r13, r14, r13
    add-xor r14, r16, r15, r19  | ld r15, round_keys+124(r21)
    add-xor r16, r14, r15, r22  | nop
    ld r16, round_keys+140(r21) | add r23, r16, r13
    add-xor r12, r17, r19, r12  | mulmod r16, r23, r16
    nop                         | nop
    add r15, r14, r15           | nop
    ld r14, round_keys+144(r21) | xor r17, r18, r16
    mulmod r14, r17, r14        | add-xor r12, r12, r20, r16
    add-xor r16, r13, r16, r15  | add-xor r13, r13, r16, r22
    ld r15, round_keys+152(r21) | ld r17, round_keys+160(r21)
    ld r18, round_keys+156(r21) | add-xor r19, r16, r15, r14
    mulmod r13, r13, r18        | mulmod r17, r19, r17
    ld r19, round_keys+148(r21) | ld r18, round_keys+168(r21)
    ld r19, round_keys+164(r21) | add r12, r12, r19
    xor-add r20, r12, r13, r17  | nop
    mulmod r19, r20, r19        | nop
    nop                         | nop
    bne r21, 0, rounds_20       | nop
    xor r14, r14, r19           | add r20, r17, r19
    mulmod r14, r14, r18        | ld r18, round_keys+176
    add-xor r13, r17, r19, r13  | ld r21, round_keys+180
    xor-add r13, r12, r20, r18  | mulmod r20, r13, r21
    ld r13, round_keys+184      | xor r21, r14, r13
    mulmod r13, r21, r13        | add-xor r15, r16, r15, r19
    ld r16, round_keys+172      | ld r21, round_keys+188
    add-xor r12, r15, r16, r20  | add-xor r17, r17, r19, r12
    add r12, r12, r13           | ld r19, round_keys+192
    mulmod r12, r12, r21        | ld r21, round_keys+204
    add r15, r15, r16           | ld r16, round_keys+200
    ld r22, round_keys+196      | add r9, r9, 8
    xor r14, r14, r12           | add-xor r20, r13, r12, r20
    add-xor r14, r17, r18, r12  | mulmod r17, r14, r19
    mulmod r12, r20, r21        | add-xor r13, r13, r12, r15
    add r13, r14, r16           | add-and r14, r13, r22, r2
    rol-and r13, r13, 16, r1    | rol-xor r14, r17, 16, r14
    xor r12, r13, r12           | rol-and r13, r14, 8, r6
    ror-and r14, r14, 8, r5     | rol-and r15, r12, 8, r6
    ror-and r7, r12, 8, r5      | xor-xor r12, r13, r14, r7
    xor-xor r7, r15, r7, r8     | st r12, message-8(r9)
    st r7, message-4(r9)        | xor r7, r10, 0
    xor r8, r11, 0              | bne r9, r0, loop_5
    st r7, iv                   | st r8, iv+4

.kernel cbc decrypt unrolled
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
    ld r1, constant_ffff0000   | ld r2, constant_ffff
    ld r3, constant_ff00ff00   | ld r4, constant_ff00ff
    ld r5, iv                  | ld r6, iv+4
    xor r7, 0, 0               | nop
loop_4:
    ld r8, message(r7)         | ld r9, message+4(r7)
    rol-and r10, r8, 8, r4     | ror-and r11, r8, 8, r3
    xor r10, r10, r11          | ld r11, round_keys
    ror r12, r10, 16           | rol-and r13, r9, 8, r4
    ror-and r11, r9, 8, r3     | mulmod r12, r12, r11
    xor r11, r13, r11          | ld r13, round_keys+8
    ror r14, r11, 16           | ld r15, round_keys+12
    ld r16, round_keys+16      | add-xor r17, r14, r13, r12
    mulmod r11, r11, r15       | mulmod r15, r17, r16
    ld r16, round_keys+4       | ld r17, round_keys+20
    add r10, r10, r16          | ld r16, round_keys+24
    xor-add r18, r10, r11, r15 | ld r19, round_keys+32
    mulmod r17, r18, r17       | ld r18, round_keys+36
    ld r20, round_keys+40      | ld r21, round_keys+28
    ld r22, round_keys+44      | ld r23, round_keys+48
    xor r10, r12, r17          | add-xor r12, r15, r17, r10
    mulmod r10, r10, r16       | add-xor r11, r15, r17, r11
    mulmod r11, r11, r18       | add-xor r13, r14, r13, r17
    add r13, r13, r21          | ld r14, round_keys+56
    add-xor r15, r12, r19, r10 | ld r16, round_keys+60
    mulmod r15, r15, r20       | ld r17, round_keys+64
    ld r18, round_keys+52      | ld r20, round_keys+68
    ld r21, round_keys+72      | add r7, r7, 8
    xor-add r24, r13, r11, r15 | nop
    mulmod r22, r24, r22       | nop
    nop                        | nop
    nop                        | nop
    xor r10, r10, r22          | add-xor r13, r15, r22, r13
    mulmod r10, r10, r23       | add-xor r11, r15, r22, r11
    mulmod r11, r11, r16       | add-xor r12, r12, r19, r22
    add r12, r12, r18          | ld r15, round_keys+80
    add-xor r16, r13, r14, r10 | ld r18, round_keys+84
    mulmod r16, r16, r17       | ld r17, round_keys+88
    ld r19, round_keys+76      | ld r22, round_keys+92
    ld r23, round_keys+96      | nop
    xor-add r24, r12, r11, r16 | nop
    mulmod r20, r24, r20       | nop
    nop                        | nop
    nop                        | nop
    xor r10, r10, r20          | add-xor r12, r16, r20, r12
    mulmod r10, r10, r21       | add-xor r11, r16, r20, r11
    mulmod r11, r11, r18       | add-xor r13, r13, r14, r20
    add r13, r13, r19          | ld r14, round_keys+104
    add-xor r16, r12, r15, r10 | ld r18, round_keys+108
    mulmod r16, r16, r17       | ld r17, round_keys+112
    ld r19, round_keys+100     | ld r20, round_keys+116
    ld r21, round_keys+120     | nop
    xor-add r24, r13, r11, r16 | nop
    mulmod r22, r24, r22       | nop
    nop                        | nop
    nop                        | nop
    xor r10, r10, r22          | add-xor r13, r16, r22, r13
    mulmod r10, r10, r23       | add-xor r11, r16, r22, r11
    mulmod r11, r11, r18       | add-xor r12, r12, r15, r22
    add r12, r12, r19          | ld r15, round_keys+128
    add-xor r16, r13, r14, r10 | ld r18, round_keys+132
    mulmod r16, r16, r17       | ld r17, round_keys+136
    ld r19, round_keys+124     | ld r22, round_keys+140
    ld r23, round_keys+144     | nop
    xor-add r24, r12, r11, r16 | nop
    mulmod r20, r24, r20       | nop
    nop                        | nop
    nop                        | nop
    xor r10, r10, r20          | add-xor r12, r16, r20, r12
    mulmod r10, r10, r21       | add-xor r11, r16, r20, r11
    mulmod r11, r11, r18       | add-xor r13, r13, r14, r20
    add r13, r13, r19          | ld r14, round_keys+152
    add-xor r16, r12, r15, r10 | ld r18, round_keys+156
    mulmod r16, r16, r17       | ld r17, round_keys+160
    ld r19, round_keys+148     | ld r20, round_keys+164
    ld r21, round_keys+168     | nop
    xor-add r24, r13, r11, r16 | nop
    mulmod r22, r24, r22       | nop
    nop                        | nop
    nop                        | nop
    xor r10, r10, r22          | add-xor r13, r16, r22, r13
    mulmod r10, r10, r23       | add-xor r11, r16, r22, r11
    mulmod r11, r11, r18       | add-xor r12, r12, r15, r22
    add r12, r12, r19          | ld r15, round_keys+176
    add-xor r16, r13, r14, r10 | ld r18, round_keys+180
    mulmod r16, r16, r17       | ld r17, round_keys+184
    ld r19, round_keys+172     | ld r22, round_keys+188
    nop                        | nop
    xor-add r23, r12, r11, r16 | nop
    mulmod r20, r23, r20       | ld r23, round_keys+192
    ld r24, round_keys+196     | ld r25, round_keys+200
    ld r26, round_keys+204     | nop
    xor r10, r10, r20          | add-xor r12, r16, r20, r12
    mulmod r10, r10, r21       | add-xor r11, r16, r20, r11
    mulmod r11, r11, r18       | add-xor r13, r13, r14, r20
    add r13, r13, r19          | nop
    add-xor r14, r12, r15, r10 | nop
    mulmod r14, r14, r17       | nop
    nop                        | nop
    nop                        | nop
    xor-add r16, r13, r11, r14 | nop
    mulmod r16, r16, r22       | nop
    nop                        | nop
    nop                        | nop
    xor r10, r10, r16          | add-xor r11, r14, r16, r11
    add-xor r10, r12, r15, r16 | mulmod r12, r10, r23
    mulmod r11, r11, r26       | add-xor r13, r14, r16, r13
    add r10, r10, r25          | add-and r13, r13, r24, r2
    rol-and r10, r10, 16, r1   | rol-xor r12, r12, 16, r13
    xor r10, r10, r11          | rol-and r11, r12, 8, r4
    ror-and r12, r12, 8, r3    | rol-and r13, r10, 8, r4
    ror-and r5, r10, 8, r3     | xor-xor r10, r11, r12, r5
    xor-xor r5, r13, r5, r6    | st r10, message-8(r7)
    st r5, message-4(r7)       | xor r5, r8, 0
    xor r6, r9, 0              | bne r7, r0, loop_4
    st r5, iv                  | st r6, iv+4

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
    ld r1, constant_ffff0000    | ld r2, constant_ffff
    li r3, 48                   | li r4, -144
    ld r5, constant_ff00ff00    | ld r6, constant_ff00ff
    xor r7, 0, 0                | nop
loop_4:
    ld r8, message(r7)          | ld r9, message+4(r7)
    rol-and r8, r8, 8, r6       | ror-and r10, r8, 8, r5
    xor r8, r8, r10             | ld r10, round_keys
    ror r11, r8, 16             | rol-and r12, r9, 8, r6
    ror-and r9, r9, 8, r5       | mulmod r10, r11, r10
    xor r9, r12, r9             | ld r11, round_keys+8
    ror r12, r9, 16             | ld r13, round_keys+16
    ld r14, round_keys+12       | add-xor r15, r12, r11, r10
    mulmod r9, r9, r14          | mulmod r13, r15, r13
    ld r14, round_keys+4        | ld r15, round_keys+20
    add r8, r8, r14             | ld r14, round_keys+24
    xor-add r16, r8, r9, r13    | xor r17, r4, 0
    mulmod r15, r16, r15        | nop
    nop                         | nop
    nop                         | nop
rounds_19:
    .rounds 2 bound 24
    xor r9, r10, r15            | add-xor r10, r13, r15, r9
    add r9, r13, r15            | mulmod r14, r9, r14
    ld r16, round_keys+176(r17) | ld r18, round_keys+180(r17)
    xor-add r9, r8, r9, r16     | mulmod r18, r10, r18
    ld r9, round_keys+184(r17)  | xor r10, r14, r9
    add r17, r17, r3            | mulmod r9, r10, r9
    add-xor r10, r12, r11, r15  | ld r11, round_keys+124(r17)
    add-xor r12, r10, r11, r18  | nop
    ld r12, round_keys+140(r17) | add r19, r12, r9
    add-xor r8, r13, r15, r8    | mulmod r12, r19, r12
    nop                         | nop
    add r11, r10, r11           | nop
    ld r10, round_keys+144(r17) | xor r13, r14, r12
    mulmod r10, r13, r10        | add-xor r8, r8, r16, r12
    add-xor r12, r9, r12, r11   | add-xor r9, r9, r12, r18
    ld r11, round_keys+152(r17) | ld r13, round_keys+160(r17)
    ld r14, round_keys+156(r17) | add-xor r15, r12, r11, r10
    mulmod r9, r9, r14          | mulmod r13, r15, r13
    ld r15, round_keys+148(r17) | ld r14, round_keys+168(r17)
    ld r15, round_keys+164(r17) | add r8, r8, r15
    xor-add r16, r8, r9, r13    | nop
    mulmod r15, r16, r15        | nop
    nop                         | nop
    bne r17, 0, rounds_19       | nop
    xor r10, r10, r15           | add r16, r13, r15
    mulmod r10, r10, r14        | ld r14, round_keys+176
    add-xor r9, r13, r15, r9    | ld r17, round_keys+180
    xor-add r9, r8, r16, r14    | mulmod r16, r9, r17
    ld r9, round_keys+184       | xor r17, r10, r9
    mulmod r9, r17, r9          | add-xor r11, r12, r11, r15
    ld r12, round_keys+172      | ld r17, round_keys+188
    add-xor r8, r11, r12, r16   | add-xor r13, r13, r15, r8
    add r8, r8, r9              | ld r15, round_keys+192
    mulmod r8, r8, r17          | ld r17, round_keys+204
    add r11, r11, r12           | ld r12, round_keys+200
    ld r18, round_keys+196      | add r7, r7, 8
    xor r10, r10, r8            | add-xor r16, r9, r8, r16
    add-xor r10, r13, r14, r8   | mulmod r13, r10, r15
    mulmod r8, r16, r17         | add-xor r9, r9, r8, r11
    add r9, r10, r12            | add-and r10, r9, r18, r2
    rol-and r9, r9, 16, r1      | rol-xor r10, r13, 16, r10
    xor r8, r9, r8              | rol-and r9, r10, 8, r6
    ror-and r10, r10, 8, r5     | rol-and r11, r8, 8, r6
    ror-and r8, r8, 8, r5       | xor r9, r9, r10
    xor r8, r11, r8             | st r9, message-8(r7)
    st r8, message-4(r7)        | bne r7, r0, loop_4

.kernel ecb encrypt unrolled
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 208
.table constant_ffff
    .word 0x0000ffff
.table constant_ffff0000
    .word 0xffff0000
    ld r1, constant_ffff0000   | ld r2, constant_ffff
    ld r3, constant_ff00ff00   | ld r4, constant_ff00ff
    xor r5, 0, 0               | nop
loop_3:
    ld r6, message(r5)         | ld r7, round_keys
    rol-and r6, r6, 8, r4      | ror-and r8, r6, 8, r3
    xor-ror r9, r6, r8, 16     | ld r10, message+4(r5)
    mulmod r7, r9, r7          | rol-and r9, r10, 8, r4
    ror-and r10, r10, 8, r3    | ld r11, round_keys+12
    xor r9, r9, r10            | xor-ror r10, r9, r10, 16
    ld r9, round_keys+8        | mulmod r11, r9, r11
    ld r12, round_keys+16      | add-xor r13, r10, r9, r7
    mulmod r12, r13, r12       | xor r13, r6, r8
    ld r14, round_keys+4       | ld r15, round_keys+20
    add-xor r13, r13, r14, r11 | ld r16, round_keys+24
    add r6, r13, r12           | xor-add r8, r6, r8, r14
    mulmod r6, r6, r15         | ld r13, round_keys+36
    ld r14, round_keys+32      | ld r15, round_keys+40
    ld r17, round_keys+28      | ld r18, round_keys+44
    xor r7, r7, r6             | add-xor r8, r12, r6, r8
    mulmod r7, r7, r16         | add-xor r11, r12, r6, r11
    mulmod r6, r11, r13        | add-xor r9, r10, r9, r6
    ld r10, round_keys+48      | add r11, r9, r17
    add-xor r12, r8, r14, r7   | ld r13, round_keys+60
    mulmod r9, r12, r15        | add-xor r12, r9, r17, r6
    ld r15, round_keys+56      | ld r16, round_keys+64
    ld r17, round_keys+52      | ld r19, round_keys+68
    add r12, r12, r9           | ld r20, round_keys+72
    mulmod r12, r12, r18       | ld r18, round_keys+84
    ld r21, round_keys+80      | ld r22, round_keys+88
    ld r23, round_keys+76      | ld r24, round_keys+92
    xor r7, r7, r12            | add-xor r11, r9, r12, r11
    mulmod r6, r7, r10         | add-xor r7, r9, r12, r6
    mulmod r7, r7, r13         | add-xor r8, r8, r14, r12
    add r9, r8, r17            | ld r10, round_keys+96
    add-xor r12, r11, r15, r6  | ld r13, round_keys+108
    mulmod r8, r12, r16        | add-xor r12, r8, r17, r7
    ld r14, round_keys+104     | ld r16, round_keys+112
    ld r17, round_keys+100     | ld r25, round_keys+116
    add r12, r12, r8           | ld r26, round_keys+120
    mulmod r12, r12, r19       | ld r19, round_keys+132
    ld r27, round_keys+128     | ld r28, round_keys+124
    ld r29, round_keys+140     | ld r30, round_keys+136
    xor r6, r6, r12            | add-xor r9, r8, r12, r9
    mulmod r6, r6, r20         | add-xor r7, r8, r12, r7
    mulmod r7, r7, r18         | add-xor r8, r11, r15, r12
    add r11, r8, r23           | add r5, r5, 8
    add-xor r12, r9, r21, r6   | nop
    mulmod r8, r12, r22        | add-xor r12, r8, r23, r7
    ld r15, round_keys+144     | ld r18, round_keys+156
    ld r20, round_keys+152     | ld r22, round_keys+148
    add r12, r12, r8           | ld r23, round_keys+164
    mulmod r12, r12, r24       | ld r24, round_keys+160
    nop                        | nop
    nop                        | nop
    xor r6, r6, r12            | add-xor r11, r8, r12, r11
    mulmod r6, r6, r10         | add-xor r7, r8, r12, r7
    mulmod r7, r7, r13         | add-xor r8, r9, r21, r12
    add r9, r8, r17            | nop
    add-xor r10, r11, r14, r6  | nop
    mulmod r8, r10, r16        | add-xor r10, r8, r17, r7
    ld r12, round_keys+168     | ld r13, round_keys+180
    ld r16, round_keys+176     | ld r17, round_keys+172
    add r10, r10, r8           | ld r21, round_keys+188
    mulmod r10, r10, r25       | ld r25, round_keys+184
    nop                        | nop
    nop                        | nop
    xor r6, r6, r10            | add-xor r9, r8, r10, r9
    mulmod r6, r6, r26         | add-xor r7, r8, r10, r7
    mulmod r7, r7, r19         | add-xor r8, r11, r14, r10
    add r10, r8, r28           | nop
    add-xor r11, r9, r27, r6   | nop
    mulmod r8, r11, r30        | add-xor r11, r8, r28, r7
    ld r14, round_keys+192     | ld r19, round_keys+200
    ld r26, round_keys+204     | ld r28, round_keys+196
    add r11, r11, r8           | nop
    mulmod r11, r11, r29       | nop
    nop                        | nop
    nop                        | nop
    xor r6, r6, r11            | add-xor r10, r8, r11, r10
    mulmod r6, r6, r15         | add-xor r7, r8, r11, r7
    mulmod r7, r7, r18         | add-xor r8, r9, r27, r11
    add r9, r8, r22            | nop
    add-xor r11, r10, r20, r6  | nop
    mulmod r8, r11, r24        | add-xor r11, r8, r22, r7
    nop                        | nop
    nop                        | nop
    add r11, r11, r8           | nop
    mulmod r11, r11, r23       | nop
    nop                        | nop
    nop                        | nop
    xor r6, r6, r11            | add-xor r9, r8, r11, r9
    mulmod r6, r6, r12         | add-xor r7, r8, r11, r7
    mulmod r7, r7, r13         | add-xor r8, r10, r20, r11
    add r10, r8, r17           | nop
    add-xor r11, r9, r16, r6   | nop
    mulmod r8, r11, r25        | add-xor r11, r8, r17, r7
    nop                        | nop
    nop                        | nop
    add r11, r11, r8           | nop
    mulmod r11, r11, r21       | nop
    nop                        | nop
    nop                        | nop
    add-xor r6, r8, r11, r7    | xor r7, r6, r11
    add-xor r7, r9, r16, r11   | mulmod r9, r7, r14
    mulmod r6, r6, r26         | add-xor r8, r8, r11, r10
    add r7, r7, r19            | add-and r8, r8, r28, r2
    rol-and r7, r7, 16, r1     | rol-xor r8, r9, 16, r8
    xor-rol r9, r7, r6, 8      | rol-and r10, r8, 8, r4
    ror-and r8, r8, 8, r3      | and r9, r9, r4
    xor-ror r6, r7, r6, 8      | xor r7, r10, r8
    and-xor r6, r6, r3, r9     | st r7, message-8(r5)
    st r6, message-4(r5)       | bne r5, r0, loop_3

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
    ld r1, constant_ffff0000    | ld r2, constant_ffff
    li r3, 48                   | li r4, -144
    ld r5, constant_ff00ff00    | ld r6, constant_ff00ff
    xor r7, 0, 0                | nop
loop_4:
    ld r8, message(r7)          | ld r9, message+4(r7)
    rol-and r8, r8, 8, r6       | ror-and r10, r8, 8, r5
    xor r8, r8, r10             | ld r10, round_keys
    ror r11, r8, 16             | rol-and r12, r9, 8, r6
    ror-and r9, r9, 8, r5       | mulmod r10, r11, r10
    xor r9, r12, r9             | ld r11, round_keys+8
    ror r12, r9, 16             | ld r13, round_keys+16
    ld r14, round_keys+12       | add-xor r15, r12, r11, r10
    mulmod r9, r9, r14          | mulmod r13, r15, r13
    ld r14, round_keys+4        | ld r15, round_keys+20
    add r8, r8, r14             | ld r14, round_keys+24
    xor-add r16, r8, r9, r13    | xor r17, r4, 0
    mulmod r15, r16, r15        | nop
    nop                         | nop
    nop                         | nop
rounds_19:
    .rounds 2 bound 24
    xor r9, r10, r15            | add-xor r10, r13, r15, r9
    add r9, r13, r15            | mulmod r14, r9, r14
    ld r16, round_keys+176(r17) | ld r18, round_keys+180(r17)
    xor-add r9, r8, r9, r16     | mulmod r18, r10, r18
    ld r9, round_keys+184(r17)  | xor r10, r14, r9
    add r17, r17, r3            | mulmod r9, r10, r9
    add-xor r10, r12, r11, r15  | ld r11, round_keys+124(r17)
    add-xor r12, r10, r11, r18  | nop
    ld r12, round_keys+140(r17) | add r19, r12, r9
    add-xor r8, r13, r15, r8    | mulmod r12, r19, r12
    nop                         | nop
    add r11, r10, r11           | nop
    ld r10, round_keys+144(r17) | xor r13, r14, r12
    mulmod r10, r13, r10        | add-xor r8, r8, r16, r12
    add-xor r12, r9, r12, r11   | add-xor r9, r9, r12, r18
    ld r11, round_keys+152(r17) | ld r13, round_keys+160(r17)
    ld r14, round_keys+156(r17) | add-xor r15, r12, r11, r10
    mulmod r9, r9, r14          | mulmod r13, r15, r13
    ld r15, round_keys+148(r17) | ld r14, round_keys+168(r17)
    ld r15, round_keys+164(r17) | add r8, r8, r15
    xor-add r16, r8, r9, r13    | nop
    mulmod r15, r16, r15        | nop
    nop                         | nop
    bne r17, 0, rounds_19       | nop
    xor r10, r10, r15           | add r16, r13, r15
    mulmod r10, r10, r14        | ld r14, round_keys+176
    add-xor r9, r13, r15, r9    | ld r17, round_keys+180
    xor-add r9, r8, r16, r14    | mulmod r16, r9, r17
    ld r9, round_keys+184       | xor r17, r10, r9
    mulmod r9, r17, r9          | add-xor r11, r12, r11, r15
    ld r12, round_keys+172      | ld r17, round_keys+188
    add-xor r8, r11, r12, r16   | add-xor r13, r13, r15, r8
    add r8, r8, r9              | ld r15, round_keys+192
    mulmod r8, r8, r17          | ld r17, round_keys+204
    add r11, r11, r12           | ld r12, round_keys+200
    ld r18, round_keys+196      | add r7, r7, 8
    xor r10, r10, r8            | add-xor r16, r9, r8, r16
    add-xor r10, r13, r14, r8   | mulmod r13, r10, r15
    mulmod r8, r16, r17         | add-xor r9, r9, r8, r11
    add r9, r10, r12            | add-and r10, r9, r18, r2
    rol-and r9, r9, 16, r1      | rol-xor r10, r13, 16, r10
    xor r8, r9, r8              | rol-and r9, r10, 8, r6
    ror-and r10, r10, 8, r5     | rol-and r11, r8, 8, r6
    ror-and r8, r8, 8, r5       | xor r9, r9, r10
    xor r8, r11, r8             | st r9, message-8(r7)
    st r8, message-4(r7)        | bne r7, r0, loop_4

.kernel ecb decrypt unrolled
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 208
.table constant_ffff
    .word 0x0000ffff
.table constant_ffff0000
    .word 0xffff0000
    ld r1, constant_ffff0000   | ld r2, constant_ffff
    ld r3, constant_ff00ff00   | ld r4, constant_ff00ff
    xor r5, 0, 0               | nop
loop_3:
    ld r6, message(r5)         | ld r7, round_keys
    rol-and r6, r6, 8, r4      | ror-and r8, r6, 8, r3
    xor-ror r9, r6, r8, 16     | ld r10, message+4(r5)
    mulmod r7, r9, r7          | rol-and r9, r10, 8, r4
    ror-and r10, r10, 8, r3    | ld r11, round_keys+12
    xor r9, r9, r10            | xor-ror r10, r9, r10, 16
    ld r9, round_keys+8        | mulmod r11, r9, r11
    ld r12, round_keys+16      | add-xor r13, r10, r9, r7
    mulmod r12, r13, r12       | xor r13, r6, r8
    ld r14, round_keys+4       | ld r15, round_keys+20
    add-xor r13, r13, r14, r11 | ld r16, round_keys+24
    add r6, r13, r12           | xor-add r8, r6, r8, r14
    mulmod r6, r6, r15         | ld r13, round_keys+36
    ld r14, round_keys+32      | ld r15, round_keys+40
    ld r17, round_keys+28      | ld r18, round_keys+44
    xor r7, r7, r6             | add-xor r8, r12, r6, r8
    mulmod r7, r7, r16         | add-xor r11, r12, r6, r11
    mulmod r6, r11, r13        | add-xor r9, r10, r9, r6
    ld r10, round_keys+48      | add r11, r9, r17
    add-xor r12, r8, r14, r7   | ld r13, round_keys+60
    mulmod r9, r12, r15        | add-xor r12, r9, r17, r6
    ld r15, round_keys+56      | ld r16, round_keys+64
    ld r17, round_keys+52      | ld r19, round_keys+68
    add r12, r12, r9           | ld r20, round_keys+72
    mulmod r12, r12, r18       | ld r18, round_keys+84
    ld r21, round_keys+80      | ld r22, round_keys+88
    ld r23, round_keys+76      | ld r24, round_keys+92
    xor r7, r7, r12            | add-xor r11, r9, r12, r11
    mulmod r6, r7, r10         | add-xor r7, r9, r12, r6
    mulmod r7, r7, r13         | add-xor r8, r8, r14, r12
    add r9, r8, r17            | ld r10, round_keys+96
    add-xor r12, r11, r15, r6  | ld r13, round_keys+108
    mulmod r8, r12, r16        | add-xor r12, r8, r17, r7
    ld r14, round_keys+104     | ld r16, round_keys+112
    ld r17, round_keys+100     | ld r25, round_keys+116
    add r12, r12, r8           | ld r26, round_keys+120
    mulmod r12, r12, r19       | ld r19, round_keys+132
    ld r27, round_keys+128     | ld r28, round_keys+124
    ld r29, round_keys+140     | ld r30, round_keys+136
    xor r6, r6, r12            | add-xor r9, r8, r12, r9
    mulmod r6, r6, r20         | add-xor r7, r8, r12, r7
    mulmod r7, r7, r18         | add-xor r8, r11, r15, r12
    add r11, r8, r23           | add r5, r5, 8
    add-xor r12, r9, r21, r6   | nop
    mulmod r8, r12, r22        | add-xor r12, r8, r23, r7
    ld r15, round_keys+144     | ld r18, round_keys+156
    ld r20, round_keys+152     | ld r22, round_keys+148
    add r12, r12, r8           | ld r23, round_keys+164
    mulmod r12, r12, r24       | ld r24, round_keys+160
    nop                        | nop
    nop                        | nop
    xor r6, r6, r12            | add-xor r11, r8, r12, r11
    mulmod r6, r6, r10         | add-xor r7, r8, r12, r7
    mulmod r7, r7, r13         | add-xor r8, r9, r21, r12
    add r9, r8, r17            | nop
    add-xor r10, r11, r14, r6  | nop
    mulmod r8, r10, r16        | add-xor r10, r8, r17, r7
    ld r12, round_keys+168     | ld r13, round_keys+180
    ld r16, round_keys+176     | ld r17, round_keys+172
    add r10, r10, r8           | ld r21, round_keys+188
    mulmod r10, r10, r25       | ld r25, round_keys+184
    nop                        | nop
    nop                        | nop
    xor r6, r6, r10            | add-xor r9, r8, r10, r9
    mulmod r6, r6, r26         | add-xor r7, r8, r10, r7
    mulmod r7, r7, r19         | add-xor r8, r11, r14, r10
    add r10, r8, r28           | nop
    add-xor r11, r9, r27, r6   | nop
    mulmod r8, r11, r30        | add-xor r11, r8, r28, r7
    ld r14, round_keys+192     | ld r19, round_keys+200
    ld r26, round_keys+204     | ld r28, round_keys+196
    add r11, r11, r8           | nop
    mulmod r11, r11, r29       | nop
    nop                        | nop
    nop                        | nop
    xor r6, r6, r11            | add-xor r10, r8, r11, r10
    mulmod r6, r6, r15         | add-xor r7, r8, r11, r7
    mulmod r7, r7, r18         | add-xor r8, r9, r27, r11
    add r9, r8, r22            | nop
    add-xor r11, r10, r20, r6  | nop
    mulmod r8, r11, r24        | add-xor r11, r8, r22, r7
    nop                        | nop
    nop                        | nop
    add r11, r11, r8           | nop
    mulmod r11, r11, r23       | nop
    nop                        | nop
    nop                        | nop
    xor r6, r6, r11            | add-xor r9, r8, r11, r9
    mulmod r6, r6, r12         | add-xor r7, r8, r11, r7
    mulmod r7, r7, r13         | add-xor r8, r10, r20, r11
    add r10, r8, r17           | nop
    add-xor r11, r9, r16, r6   | nop
    mulmod r8, r11, r25        | add-xor r11, r8, r17, r7
    nop                        | nop
    nop                        | nop
    add r11, r11, r8           | nop
    mulmod r11, r11, r21       | nop
    nop                        | nop
    nop                        | nop
    add-xor r6, r8, r11, r7    | xor r7, r6, r11
    add-xor r7, r9, r16, r11   | mulmod r9, r7, r14
    mulmod r6, r6, r26         | add-xor r8, r8, r11, r10
    add r7, r7, r19            | add-and r8, r8, r28, r2
    rol-and r7, r7, 16, r1     | rol-xor r8, r9, 16, r8
    xor-rol r9, r7, r6, 8      | rol-and r10, r8, 8, r4
    ror-and r8, r8, 8, r3      | and r9, r9, r4
    xor-ror r6, r7, r6, 8      | xor r7, r10, r8
    and-xor r6, r6, r3, r9     | st r7, message-8(r5)
    st r6, message-4(r5)       | bne r5, r0, loop_3
