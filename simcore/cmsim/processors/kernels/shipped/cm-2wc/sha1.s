; sha1 on cm-2wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher sha1
.block 64

.kernel hash encrypt
.context digest 20
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.table schedule
.table constant_5a827999
    .word 0x5a827999
.table constant_6ed9eba1
    .word 0x6ed9eba1
.table constant_8f1bbcdc
    .word 0x8f1bbcdc
.table constant_ca62c1d6
    .word 0xca62c1d6
    li r1, 64                  | ld r2, constant_ca62c1d6
    ld r3, constant_8f1bbcdc   | ld r4, constant_6ed9eba1
    li r5, -72                 | ld r6, constant_5a827999
    li r7, -256                | li r8, -64
    ld r9, constant_ff00ff00   | ld r10, constant_ff00ff
    ld r11, digest             | ld r12, digest+4
    ld r13, digest+8           | ld r14, digest+12
    ld r15, digest+16          | xor r16, 0, 0
loop_8:
    xor r17, r8, 0             | xor r18, 0, 0
loop_9:
    add r19, r16, r18          | nop
    add r17, r17, 4            | ld r19, message(r19)
    rol-and r19, r19, 8, r10   | ror-and r20, r19, 8, r9
    xor r19, r19, r20          | add r18, r18, 4
    st r19, schedule+60(r17)   | bne r17, 0, loop_9
    xor r17, r7, 0             | nop
loop_15:
    ld r18, schedule+256(r17)  | ld r19, schedule+264(r17)
    ld r20, schedule+288(r17)  | ld r21, schedule+308(r17)
    xor r18, r18, r19          | xor r19, r20, r21
    add r17, r17, 4            | xor-rol r18, r18, r19, 1
    st r18, schedule+316(r17)  | bne r17, 0, loop_15
    xor r17, r5, 0             | xor r18, r14, 0
    xor r19, r12, 0            | xor r20, r11, 0
    xor r21, r13, 0            | xor r22, r15, 0
rounds_23:
    .rounds 2 bound 8
    add r22, r6, r22           | add r23, r6, r18
    ld r24, schedule+72(r17)   | xor-and r25, r21, r18, r19
    rol r22, r20, 5            | add r24, r24, r22
    xor-add r19, r18, r25, r24 | rol r18, r19, 30
    ld r24, schedule+76(r17)   | xor-and r25, r18, r21, r20
    add r19, r22, r19          | xor-add r22, r21, r25, r23
    rol r22, r19, 5            | add r23, r24, r22
    add r20, r22, r23          | xor r22, r20, 0
    rol r21, r22, 30           | xor r22, r21, 0
    add r17, r17, 8            | bne r17, 0, rounds_23
    xor r17, r5, 0             | xor r19, r19, 0
    xor r21, r22, 0            | xor r22, r21, 0
    xor r18, r18, 0            | xor r20, r20, 0
rounds_36:
    .rounds 2 bound 8
    ld r23, schedule+156(r17)  | xor r24, r19, 0
    ld r25, schedule+152(r17)  | add r26, r4, r18
    add r21, r4, r21           | add r23, r23, r26
    xor r19, r19, r22          | rol-xor r26, r24, 30, r20
    xor-add r18, r18, r19, r25 | xor-add r23, r22, r26, r23
    rol r18, r20, 5            | add r19, r21, r18
    add r19, r18, r19          | xor r21, r22, 0
    rol r18, r19, 5            | rol r22, r20, 30
    rol r18, r24, 30           | add r20, r18, r23
    add r17, r17, 8            | bne r17, 0, rounds_36
    xor r17, r5, 0             | xor r19, r19, 0
    xor r18, r18, 0            | xor r20, r20, 0
    xor r21, r22, 0            | xor r22, r21, 0
rounds_49:
    .rounds 2 bound 9
    add r22, r3, r22           | add r23, r3, r18
    ld r24, schedule+232(r17)  | ld r25, schedule+236(r17)
    rol r22, r20, 5            | add r24, r24, r22
    xor-and r22, r21, r18, r19 | add r24, r22, r24
    and r18, r21, r18          | add r23, r25, r23
    xor-add r19, r18, r22, r24 | rol r18, r19, 30
    and r22, r18, r21          | xor-and r24, r18, r21, r20
    rol r22, r19, 5            | xor-add r23, r22, r24, r23
    add r20, r22, r23          | xor r22, r20, 0
    rol r21, r22, 30           | xor r22, r21, 0
    add r17, r17, 8            | bne r17, 0, rounds_49
    xor r17, r5, 0             | xor r19, r19, 0
    xor r21, r22, 0            | xor r22, r21, 0
    xor r18, r18, 0            | xor r20, r20, 0
rounds_63:
    .rounds 2 bound 8
    ld r23, schedule+316(r17)  | xor r24, r19, 0
    ld r25, schedule+312(r17)  | add r26, r2, r18
    add r21, r2, r21           | add r23, r23, r26
    xor r19, r19, r22          | rol-xor r26, r24, 30, r20
    xor-add r18, r18, r19, r25 | xor-add r23, r22, r26, r23
    rol r18, r20, 5            | add r19, r21, r18
    add r19, r18, r19          | xor r21, r22, 0
    rol r18, r19, 5            | rol r22, r20, 30
    rol r18, r24, 30           | add r20, r18, r23
    add r17, r17, 8            | bne r17, 0, rounds_63
    add r16, r16, r1           | add r11, r11, r20
    add r12, r12, r19          | add r13, r13, r22
    add r14, r14, r18          | add r15, r15, r21
    bne r16, r0, loop_8        | nop
    st r11, digest             | st r12, digest+4
    st r13, digest+8           | st r14, digest+12
    st r15, digest+16          | nop

.kernel hash encrypt unrolled
.context digest 20
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.table schedule
.table constant_5a827999
    .word 0x5a827999
.table constant_6ed9eba1
    .word 0x6ed9eba1
.table constant_8f1bbcdc
    .word 0x8f1bbcdc
.table constant_ca62c1d6
    .word 0xca62c1d6
    li r1, 64                  | ld r2, constant_ca62c1d6
    ld r3, constant_8f1bbcdc   | ld r4, constant_6ed9eba1
    ld r5, constant_5a827999   | ld r6, constant_ff00ff00
    ld r7, constant_ff00ff     | ld r8, digest
    ld r9, digest+4            | ld r10, digest+8
    ld r11, digest+12          | ld r12, digest+16
    xor r13, 0, 0              | nop
loop_7:
    add r14, r13, 0            | add r15, 0, 4
    add r15, r13, r15          | add r16, r15, 4
    add r16, r13, r16          | add r17, r16, 4
    add r17, r13, r17          | add r18, r17, 4
    add r18, r13, r18          | add r19, r18, 4
    add r19, r13, r19          | add r20, r19, 4
    add r20, r13, r20          | add r21, r20, 4
    add r21, r13, r21          | add r22, r21, 4
    add r22, r13, r22          | add r23, r22, 4
    add r23, r13, r23          | add r24, r23, 4
    add r24, r13, r24          | add r25, r24, 4
    add r25, r13, r25          | add r26, r25, 4
    add r26, r13, r26          | add r27, r26, 4
    add r27, r13, r27          | add r28, r27, 4
    add r28, r13, r28          | add r29, r28, 4
    add r29, r13, r29          | add r13, r13, r1
    ld r14, message(r14)       | ld r15, message(r15)
    rol-and r14, r14, 8, r7    | ror-and r30, r14, 8, r6
    xor r14, r14, r30          | rol-and r30, r15, 8, r7
    st r14, schedule           | ror-and r14, r15, 8, r6
    xor r14, r30, r14          | ld r15, message(r16)
    st r14, schedule+4         | rol-and r14, r15, 8, r7
    ror-and r15, r15, 8, r6    | ld r16, message(r17)
    xor r14, r14, r15          | rol-and r15, r16, 8, r7
    st r14, schedule+8         | ror-and r14, r16, 8, r6
    xor r14, r15, r14          | ld r15, message(r18)
    st r14, schedule+12        | rol-and r14, r15, 8, r7
    ror-and r15, r15, 8, r6    | ld r16, message(r19)
    xor r14, r14, r15          | rol-and r15, r16, 8, r7
    st r14, schedule+16        | ror-and r14, r16, 8, r6
    xor r14, r15, r14          | ld r15, message(r20)
    st r14, schedule+20        | rol-and r14, r15, 8, r7
    ror-and r15, r15, 8, r6    | ld r16, message(r21)
    xor r14, r14, r15          | rol-and r15, r16, 8, r7
    st r14, schedule+24        | ror-and r14, r16, 8, r6
    xor r14, r15, r14          | ld r15, message(r22)
    st r14, schedule+28        | rol-and r14, r15, 8, r7
    ror-and r15, r15, 8, r6    | ld r16, message(r23)
    xor r14, r14, r15          | rol-and r15, r16, 8, r7
    st r14, schedule+32        | ror-and r14, r16, 8, r6
    xor r14, r15, r14          | ld r15, message(r24)
    st r14, schedule+36        | rol-and r14, r15, 8, r7
    ror-and r15, r15, 8, r6    | ld r16, message(r25)
    xor r14, r14, r15          | rol-and r15, r16, 8, r7
    st r14, schedule+40        | ror-and r14, r16, 8, r6
    xor r14, r15, r14          | ld r15, message(r26)
    st r14, schedule+44        | rol-and r14, r15, 8, r7
    ror-and r15, r15, 8, r6    | ld r16, message(r27)
    xor r14, r14, r15          | rol-and r15, r16, 8, r7
    st r14, schedule+48        | ror-and r14, r16, 8, r6
    xor r14, r15, r14          | ld r15, message(r28)
    st r14, schedule+52        | rol-and r14, r15, 8, r7
    ror-and r15, r15, 8, r6    | ld r16, message(r29)
    xor r14, r14, r15          | rol-and r15, r16, 8, r7
    st r14, schedule+56        | ror-and r14, r16, 8, r6
    xor r14, r15, r14          | ld r15, schedule
    st r14, schedule+60        | ld r14, schedule+8
    ld r16, schedule+32        | ld r17, schedule+52
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+4
    st r14, schedule+64        | ld r14, schedule+12
    ld r16, schedule+36        | ld r17, schedule+56
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+8
    st r14, schedule+68        | ld r14, schedule+16
    ld r16, schedule+40        | ld r17, schedule+60
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+12
    st r14, schedule+72        | ld r14, schedule+20
    ld r16, schedule+44        | ld r17, schedule+64
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+16
    st r14, schedule+76        | ld r14, schedule+24
    ld r16, schedule+48        | ld r17, schedule+68
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+20
    st r14, schedule+80        | ld r14, schedule+28
    ld r16, schedule+52        | ld r17, schedule+72
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+24
    st r14, schedule+84        | ld r14, schedule+32
    ld r16, schedule+56        | ld r17, schedule+76
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+28
    st r14, schedule+88        | ld r14, schedule+36
    ld r16, schedule+60        | ld r17, schedule+80
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+32
    st r14, schedule+92        | ld r14, schedule+40
    ld r16, schedule+64        | ld r17, schedule+84
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+36
    st r14, schedule+96        | ld r14, schedule+44
    ld r16, schedule+68        | ld r17, schedule+88
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+40
    st r14, schedule+100       | ld r14, schedule+48
    ld r16, schedule+72        | ld r17, schedule+92
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+44
    st r14, schedule+104       | ld r14, schedule+52
    ld r16, schedule+76        | ld r17, schedule+96
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+48
    st r14, schedule+108       | ld r14, schedule+56
    ld r16, schedule+80        | ld r17, schedule+100
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+52
    st r14, schedule+112       | ld r14, schedule+60
    ld r16, schedule+84        | ld r17, schedule+104
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+56
    st r14, schedule+116       | ld r14, schedule+64
    ld r16, schedule+88        | ld r17, schedule+108
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+60
    st r14, schedule+120       | ld r14, schedule+68
    ld r16, schedule+92        | ld r17, schedule+112
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+64
    st r14, schedule+124       | ld r14, schedule+72
    ld r16, schedule+96        | ld r17, schedule+116
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+68
    st r14, schedule+128       | ld r14, schedule+76
    ld r16, schedule+100       | ld r17, schedule+120
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+72
    st r14, schedule+132       | ld r14, schedule+80
    ld r16, schedule+104       | ld r17, schedule+124
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+76
    st r14, schedule+136       | ld r14, schedule+84
    ld r16, schedule+108       | ld r17, schedule+128
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+80
    st r14, schedule+140       | ld r14, schedule+88
    ld r16, schedule+112       | ld r17, schedule+132
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+84
    st r14, schedule+144       | ld r14, schedule+92
    ld r16, schedule+116       | ld r17, schedule+136
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+88
    st r14, schedule+148       | ld r14, schedule+96
    ld r16, schedule+120       | ld r17, schedule+140
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+92
    st r14, schedule+152       | ld r14, schedule+100
    ld r16, schedule+124       | ld r17, schedule+144
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+96
    st r14, schedule+156       | ld r14, schedule+104
    ld r16, schedule+128       | ld r17, schedule+148
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+100
    st r14, schedule+160       | ld r14, schedule+108
    ld r16, schedule+132       | ld r17, schedule+152
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+104
    st r14, schedule+164       | ld r14, schedule+112
    ld r16, schedule+136       | ld r17, schedule+156
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+108
    st r14, schedule+168       | ld r14, schedule+116
    ld r16, schedule+140       | ld r17, schedule+160
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+112
    st r14, schedule+172       | ld r14, schedule+120
    ld r16, schedule+144       | ld r17, schedule+164
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+116
    st r14, schedule+176       | ld r14, schedule+124
    ld r16, schedule+148       | ld r17, schedule+168
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+120
    st r14, schedule+180       | ld r14, schedule+128
    ld r16, schedule+152       | ld r17, schedule+172
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+124
    st r14, schedule+184       | ld r14, schedule+132
    ld r16, schedule+156       | ld r17, schedule+176
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+128
    st r14, schedule+188       | ld r14, schedule+136
    ld r16, schedule+160       | ld r17, schedule+180
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+132
    st r14, schedule+192       | ld r14, schedule+140
    ld r16, schedule+164       | ld r17, schedule+184
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+136
    st r14, schedule+196       | ld r14, schedule+144
    ld r16, schedule+168       | ld r17, schedule+188
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+140
    st r14, schedule+200       | ld r14, schedule+148
    ld r16, schedule+172       | ld r17, schedule+192
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+144
    st r14, schedule+204       | ld r14, schedule+152
    ld r16, schedule+176       | ld r17, schedule+196
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+148
    st r14, schedule+208       | ld r14, schedule+156
    ld r16, schedule+180       | ld r17, schedule+200
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+152
    st r14, schedule+212       | ld r14, schedule+160
    ld r16, schedule+184       | ld r17, schedule+204
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+156
    st r14, schedule+216       | ld r14, schedule+164
    ld r16, schedule+188       | ld r17, schedule+208
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+160
    st r14, schedule+220       | ld r14, schedule+168
    ld r16, schedule+192       | ld r17, schedule+212
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+164
    st r14, schedule+224       | ld r14, schedule+172
    ld r16, schedule+196       | ld r17, schedule+216
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+168
    st r14, schedule+228       | ld r14, schedule+176
    ld r16, schedule+200       | ld r17, schedule+220
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+172
    st r14, schedule+232       | ld r14, schedule+180
    ld r16, schedule+204       | ld r17, schedule+224
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+176
    st r14, schedule+236       | ld r14, schedule+184
    ld r16, schedule+208       | ld r17, schedule+228
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+180
    st r14, schedule+240       | ld r14, schedule+188
    ld r16, schedule+212       | ld r17, schedule+232
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+184
    st r14, schedule+244       | ld r14, schedule+192
    ld r16, schedule+216       | ld r17, schedule+236
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+188
    st r14, schedule+248       | ld r14, schedule+196
    ld r16, schedule+220       | ld r17, schedule+240
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+192
    st r14, schedule+252       | ld r14, schedule+200
    ld r16, schedule+224       | ld r17, schedule+244
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+196
    st r14, schedule+256       | ld r14, schedule+204
    ld r16, schedule+228       | ld r17, schedule+248
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+200
    st r14, schedule+260       | ld r14, schedule+208
    ld r16, schedule+232       | ld r17, schedule+252
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+204
    st r14, schedule+264       | ld r14, schedule+212
    ld r16, schedule+236       | ld r17, schedule+256
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+208
    st r14, schedule+268       | ld r14, schedule+216
    ld r16, schedule+240       | ld r17, schedule+260
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+212
    st r14, schedule+272       | ld r14, schedule+220
    ld r16, schedule+244       | ld r17, schedule+264
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+216
    st r14, schedule+276       | ld r14, schedule+224
    ld r16, schedule+248       | ld r17, schedule+268
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+220
    st r14, schedule+280       | ld r14, schedule+228
    ld r16, schedule+252       | ld r17, schedule+272
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+224
    st r14, schedule+284       | ld r14, schedule+232
    ld r16, schedule+256       | ld r17, schedule+276
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+228
    st r14, schedule+288       | ld r14, schedule+236
    ld r16, schedule+260       | ld r17, schedule+280
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+232
    st r14, schedule+292       | ld r14, schedule+240
    ld r16, schedule+264       | ld r17, schedule+284
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+236
    st r14, schedule+296       | ld r14, schedule+244
    ld r16, schedule+268       | ld r17, schedule+288
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+240
    st r14, schedule+300       | ld r14, schedule+248
    ld r16, schedule+272       | ld r17, schedule+292
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+244
    st r14, schedule+304       | ld r14, schedule+252
    ld r16, schedule+276       | ld r17, schedule+296
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+248
    st r14, schedule+308       | ld r14, schedule+256
    ld r16, schedule+280       | ld r17, schedule+300
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | ld r15, schedule+252
    st r14, schedule+312       | ld r14, schedule+260
    ld r16, schedule+284       | ld r17, schedule+304
    xor r14, r15, r14          | xor r15, r16, r17
    xor-rol r14, r14, r15, 1   | add r15, r5, r12
    st r14, schedule+316       | add r14, r5, r11
    ld r16, schedule           | xor-and r17, r10, r11, r9
    rol r15, r8, 5             | add r16, r16, r15
    xor-add r16, r11, r17, r16 | rol r17, r9, 30
    ld r18, schedule+4         | xor-and r19, r17, r10, r8
    add r14, r15, r16          | xor-add r15, r10, r19, r14
    rol r15, r14, 5            | add r16, r18, r15
    add r15, r15, r16          | xor-rol r16, r8, 0, 30
    xor-add r18, r10, 0, r5    | add r19, r5, r17
    ld r20, schedule+8         | xor-and r21, r16, r17, r14
    rol r18, r15, 5            | add r20, r20, r18
    xor-add r14, r17, r21, r20 | rol r17, r14, 30
    ld r20, schedule+12        | xor-and r21, r17, r16, r15
    add r14, r18, r14          | xor-add r18, r16, r21, r19
    rol r18, r14, 5            | add r19, r20, r18
    add r15, r18, r19          | xor-rol r18, r15, 0, 30
    xor-add r16, r16, 0, r5    | add r19, r5, r17
    ld r20, schedule+16        | xor-and r21, r18, r17, r14
    rol r16, r15, 5            | add r20, r20, r16
    xor-add r14, r17, r21, r20 | rol r17, r14, 30
    ld r20, schedule+20        | xor-and r21, r17, r18, r15
    add r14, r16, r14          | xor-add r16, r18, r21, r19
    rol r16, r14, 5            | add r19, r20, r16
    add r15, r16, r19          | xor-rol r16, r15, 0, 30
    xor-add r18, r18, 0, r5    | add r19, r5, r17
    ld r20, schedule+24        | xor-and r21, r16, r17, r14
    rol r18, r15, 5            | add r20, r20, r18
    xor-add r14, r17, r21, r20 | rol r17, r14, 30
    ld r20, schedule+28        | xor-and r21, r17, r16, r15
    add r14, r18, r14          | xor-add r18, r16, r21, r19
    rol r18, r14, 5            | add r19, r20, r18
    add r15, r18, r19          | xor-rol r18, r15, 0, 30
    xor-add r16, r16, 0, r5    | add r19, r5, r17
    ld r20, schedule+32        | xor-and r21, r18, r17, r14
    rol r16, r15, 5            | add r20, r20, r16
    xor-add r14, r17, r21, r20 | rol r17, r14, 30
    ld r20, schedule+36        | xor-and r21, r17, r18, r15
    add r14, r16, r14          | xor-add r16, r18, r21, r19
    rol r16, r14, 5            | add r19, r20, r16
    add r15, r16, r19          | xor-rol r16, r15, 0, 30
    xor-add r18, r18, 0, r5    | add r19, r5, r17
    ld r20, schedule+40        | xor-and r21, r16, r17, r14
    rol r18, r15, 5            | add r20, r20, r18
    xor-add r14, r17, r21, r20 | rol r17, r14, 30
    ld r20, schedule+44        | xor-and r21, r17, r16, r15
    add r14, r18, r14          | xor-add r18, r16, r21, r19
    rol r18, r14, 5            | add r19, r20, r18
    add r15, r18, r19          | xor-rol r18, r15, 0, 30
    xor-add r16, r16, 0, r5    | add r19, r5, r17
    ld r20, schedule+48        | xor-and r21, r18, r17, r14
    rol r16, r15, 5            | add r20, r20, r16
    xor-add r14, r17, r21, r20 | rol r17, r14, 30
    ld r20, schedule+52        | xor-and r21, r17, r18, r15
    add r14, r16, r14          | xor-add r16, r18, r21, r19
    rol r16, r14, 5            | add r19, r20, r16
    add r15, r16, r19          | xor-rol r16, r15, 0, 30
    xor-add r18, r18, 0, r5    | add r19, r5, r17
    ld r20, schedule+56        | xor-and r21, r16, r17, r14
    rol r18, r15, 5            | add r20, r20, r18
    xor-add r14, r17, r21, r20 | rol r17, r14, 30
    ld r20, schedule+60        | xor-and r21, r17, r16, r15
    add r14, r18, r14          | xor-add r18, r16, r21, r19
    rol r18, r14, 5            | add r19, r20, r18
    add r15, r18, r19          | xor-rol r18, r15, 0, 30
    xor-add r16, r16, 0, r5    | add r19, r5, r17
    ld r20, schedule+64        | xor-and r21, r18, r17, r14
    rol r16, r15, 5            | add r20, r20, r16
    xor-add r14, r17, r21, r20 | rol r17, r14, 30
    ld r20, schedule+68        | xor-and r21, r17, r18, r15
    add r14, r16, r14          | xor-add r16, r18, r21, r19
    rol r16, r14, 5            | add r19, r20, r16
    add r15, r16, r19          | xor-rol r16, r15, 0, 30
    xor-add r18, r18, 0, r5    | add r19, r5, r17
    ld r20, schedule+72        | xor-and r21, r16, r17, r14
    rol r18, r15, 5            | add r20, r20, r18
    xor-add r14, r17, r21, r20 | rol r17, r14, 30
    ld r20, schedule+76        | xor-and r21, r17, r16, r15
    add r14, r18, r14          | xor-add r18, r16, r21, r19
    rol r18, r14, 5            | add r19, r20, r18
    add r15, r18, r19          | xor-rol r18, r15, 0, 30
    ld r19, schedule+84        | xor r20, r14, 0
    ld r21, schedule+80        | add r22, r4, r17
    xor-add r16, r16, 0, r4    | add r19, r19, r22
    xor r14, r14, r18          | rol-xor r22, r20, 30, r15
    xor-add r14, r17, r14, r21 | xor-add r17, r18, r22, r19
    rol r14, r15, 5            | add r16, r16, r14
    add r14, r14, r16          | rol r15, r15, 30
    rol r16, r14, 5            | rol r19, r20, 30
    add r16, r16, r17          | ld r17, schedule+92
    xor r20, r14, 0            | ld r21, schedule+88
    add r18, r4, r19           | xor-add r22, r18, 0, r4
    add r14, r17, r18          | xor r17, r14, r15
    rol-xor r17, r20, 30, r16  | xor-add r18, r19, r17, r21
    xor-add r14, r15, r17, r14 | rol r17, r16, 5
    add r16, r22, r18          | rol r18, r16, 30
    add r16, r17, r16          | rol r17, r20, 30
    rol r19, r16, 5            | ld r20, schedule+100
    add r14, r19, r14          | xor r19, r16, 0
    ld r21, schedule+96        | add r22, r4, r17
    xor-add r15, r15, 0, r4    | add r20, r20, r22
    xor r16, r16, r18          | rol-xor r22, r19, 30, r14
    xor-add r16, r17, r16, r21 | xor-add r17, r18, r22, r20
    rol r15, r14, 5            | add r16, r15, r16
    add r14, r15, r16          | rol r15, r14, 30
    rol r16, r14, 5            | rol r19, r19, 30
    add r16, r16, r17          | ld r17, schedule+108
    xor r20, r14, 0            | ld r21, schedule+104
    add r18, r4, r19           | xor-add r22, r18, 0, r4
    add r14, r17, r18          | xor r17, r14, r15
    rol-xor r17, r20, 30, r16  | xor-add r18, r19, r17, r21
    xor-add r14, r15, r17, r14 | rol r17, r16, 5
    add r16, r22, r18          | rol r18, r16, 30
    add r16, r17, r16          | rol r17, r20, 30
    rol r19, r16, 5            | ld r20, schedule+116
    add r14, r19, r14          | xor r19, r16, 0
    ld r21, schedule+112       | add r22, r4, r17
    xor-add r15, r15, 0, r4    | add r20, r20, r22
    xor r16, r16, r18          | rol-xor r22, r19, 30, r14
    xor-add r16, r17, r16, r21 | xor-add r17, r18, r22, r20
    rol r15, r14, 5            | add r16, r15, r16
    add r14, r15, r16          | rol r15, r14, 30
    rol r16, r14, 5            | rol r19, r19, 30
    add r16, r16, r17          | ld r17, schedule+124
    xor r20, r14, 0            | ld r21, schedule+120
    add r18, r4, r19           | xor-add r22, r18, 0, r4
    add r14, r17, r18          | xor r17, r14, r15
    rol-xor r17, r20, 30, r16  | xor-add r18, r19, r17, r21
    xor-add r14, r15, r17, r14 | rol r17, r16, 5
    add r16, r22, r18          | rol r18, r16, 30
    add r16, r17, r16          | rol r17, r20, 30
    rol r19, r16, 5            | ld r20, schedule+132
    add r14, r19, r14          | xor r19, r16, 0
    ld r21, schedule+128       | add r22, r4, r17
    xor-add r15, r15, 0, r4    | add r20, r20, r22
    xor r16, r16, r18          | rol-xor r22, r19, 30, r14
    xor-add r16, r17, r16, r21 | xor-add r17, r18, r22, r20
    rol r15, r14, 5            | add r16, r15, r16
    add r14, r15, r16          | rol r15, r14, 30
    rol r16, r14, 5            | rol r19, r19, 30
    add r16, r16, r17          | ld r17, schedule+140
    xor r20, r14, 0            | ld r21, schedule+136
    add r18, r4, r19           | xor-add r22, r18, 0, r4
    add r14, r17, r18          | xor r17, r14, r15
    rol-xor r17, r20, 30, r16  | xor-add r18, r19, r17, r21
    xor-add r14, r15, r17, r14 | rol r17, r16, 5
    add r16, r22, r18          | rol r18, r16, 30
    add r16, r17, r16          | rol r17, r20, 30
    rol r19, r16, 5            | ld r20, schedule+148
    add r14, r19, r14          | xor r19, r16, 0
    ld r21, schedule+144       | add r22, r4, r17
    xor-add r15, r15, 0, r4    | add r20, r20, r22
    xor r16, r16, r18          | rol-xor r22, r19, 30, r14
    xor-add r16, r17, r16, r21 | xor-add r17, r18, r22, r20
    rol r15, r14, 5            | add r16, r15, r16
    add r14, r15, r16          | rol r15, r14, 30
    rol r16, r14, 5            | rol r19, r19, 30
    add r16, r16, r17          | ld r17, schedule+156
    xor r20, r14, 0            | ld r21, schedule+152
    add r18, r4, r19           | xor-add r22, r18, 0, r4
    add r14, r17, r18          | xor r17, r14, r15
    rol-xor r17, r20, 30, r16  | xor-add r18, r19, r17, r21
    xor-add r14, r15, r17, r14 | rol r17, r16, 5
    add r16, r22, r18          | rol r18, r16, 30
    add r16, r17, r16          | rol r17, r20, 30
    rol r15, r16, 5            | xor-add r19, r15, 0, r3
    add r14, r15, r14          | add r15, r3, r17
    ld r20, schedule+160       | ld r21, schedule+164
    rol r19, r14, 5            | add r20, r20, r19
    xor-and r19, r18, r17, r16 | add r20, r19, r20
    and r15, r18, r17          | add r17, r21, r15
    xor-add r15, r15, r19, r20 | rol r16, r16, 30
    and r19, r16, r18          | xor-and r20, r16, r18, r14
    rol r17, r15, 5            | xor-add r19, r19, r20, r17
    add r14, r17, r19          | xor-rol r17, r14, 0, 30
    xor-add r18, r18, 0, r3    | add r19, r3, r16
    ld r20, schedule+168       | ld r21, schedule+172
    rol r18, r14, 5            | add r20, r20, r18
    xor-and r18, r17, r16, r15 | add r20, r18, r20
    and r16, r17, r16          | add r19, r21, r19
    xor-add r15, r16, r18, r20 | rol r16, r15, 30
    and r18, r16, r17          | xor-and r20, r16, r17, r14
    rol r18, r15, 5            | xor-add r19, r18, r20, r19
    add r14, r18, r19          | xor-rol r18, r14, 0, 30
    xor-add r17, r17, 0, r3    | add r19, r3, r16
    ld r20, schedule+176       | ld r21, schedule+180
    rol r17, r14, 5            | add r20, r20, r17
    xor-and r17, r18, r16, r15 | add r20, r17, r20
    and r16, r18, r16          | add r19, r21, r19
    xor-add r15, r16, r17, r20 | rol r16, r15, 30
    and r17, r16, r18          | xor-and r20, r16, r18, r14
    rol r17, r15, 5            | xor-add r19, r17, r20, r19
    add r14, r17, r19          | xor-rol r17, r14, 0, 30
    xor-add r18, r18, 0, r3    | add r19, r3, r16
    ld r20, schedule+184       | ld r21, schedule+188
    rol r18, r14, 5            | add r20, r20, r18
    xor-and r18, r17, r16, r15 | add r20, r18, r20
    and r16, r17, r16          | add r19, r21, r19
    xor-add r15, r16, r18, r20 | rol r16, r15, 30
    and r18, r16, r17          | xor-and r20, r16, r17, r14
    rol r18, r15, 5            | xor-add r19, r18, r20, r19
    add r14, r18, r19          | xor-rol r18, r14, 0, 30
    xor-add r17, r17, 0, r3    | add r19, r3, r16
    ld r20, schedule+192       | ld r21, schedule+196
    rol r17, r14, 5            | add r20, r20, r17
    xor-and r17, r18, r16, r15 | add r20, r17, r20
    and r16, r18, r16          | add r19, r21, r19
    xor-add r15, r16, r17, r20 | rol r16, r15, 30
    and r17, r16, r18          | xor-and r20, r16, r18, r14
    rol r17, r15, 5            | xor-add r19, r17, r20, r19
    add r14, r17, r19          | xor-rol r17, r14, 0, 30
    xor-add r18, r18, 0, r3    | add r19, r3, r16
    ld r20, schedule+200       | ld r21, schedule+204
    rol r18, r14, 5            | add r20, r20, r18
    xor-and r18, r17, r16, r15 | add r20, r18, r20
    and r16, r17, r16          | add r19, r21, r19
    xor-add r15, r16, r18, r20 | rol r16, r15, 30
    and r18, r16, r17          | xor-and r20, r16, r17, r14
    rol r18, r15, 5            | xor-add r19, r18, r20, r19
    add r14, r18, r19          | xor-rol r18, r14, 0, 30
    xor-add r17, r17, 0, r3    | add r19, r3, r16
    ld r20, schedule+208       | ld r21, schedule+212
    rol r17, r14, 5            | add r20, r20, r17
    xor-and r17, r18, r16, r15 | add r20, r17, r20
    and r16, r18, r16          | add r19, r21, r19
    xor-add r15, r16, r17, r20 | rol r16, r15, 30
    and r17, r16, r18          | xor-and r20, r16, r18, r14
    rol r17, r15, 5            | xor-add r19, r17, r20, r19
    add r14, r17, r19          | xor-rol r17, r14, 0, 30
    xor-add r18, r18, 0, r3    | add r19, r3, r16
    ld r20, schedule+216       | ld r21, schedule+220
    rol r18, r14, 5            | add r20, r20, r18
    xor-and r18, r17, r16, r15 | add r20, r18, r20
    and r16, r17, r16          | add r19, r21, r19
    xor-add r15, r16, r18, r20 | rol r16, r15, 30
    and r18, r16, r17          | xor-and r20, r16, r17, r14
    rol r18, r15, 5            | xor-add r19, r18, r20, r19
    add r14, r18, r19          | xor-rol r18, r14, 0, 30
    xor-add r17, r17, 0, r3    | add r19, r3, r16
    ld r20, schedule+224       | ld r21, schedule+228
    rol r17, r14, 5            | add r20, r20, r17
    xor-and r17, r18, r16, r15 | add r20, r17, r20
    and r16, r18, r16          | add r19, r21, r19
    xor-add r15, r16, r17, r20 | rol r16, r15, 30
    and r17, r16, r18          | xor-and r20, r16, r18, r14
    rol r17, r15, 5            | xor-add r19, r17, r20, r19
    add r14, r17, r19          | xor-rol r17, r14, 0, 30
    xor-add r18, r18, 0, r3    | add r19, r3, r16
    ld r20, schedule+232       | ld r21, schedule+236
    rol r18, r14, 5            | add r20, r20, r18
    xor-and r18, r17, r16, r15 | add r20, r18, r20
    and r16, r17, r16          | add r19, r21, r19
    xor-add r15, r16, r18, r20 | rol r16, r15, 30
    and r18, r16, r17          | xor-and r20, r16, r17, r14
    rol r18, r15, 5            | xor-add r19, r18, r20, r19
    add r14, r18, r19          | xor-rol r18, r14, 0, 30
    ld r19, schedule+244       | xor r20, r15, 0
    ld r21, schedule+240       | add r22, r2, r16
    xor-add r17, r17, 0, r2    | add r19, r19, r22
    xor r15, r15, r18          | rol-xor r22, r20, 30, r14
    xor-add r15, r16, r15, r21 | xor-add r16, r18, r22, r19
    rol r15, r14, 5            | add r17, r17, r15
    add r14, r15, r17          | rol r15, r14, 30
    rol r17, r14, 5            | rol r19, r20, 30
    add r16, r17, r16          | ld r17, schedule+252
    xor r20, r14, 0            | ld r21, schedule+248
    add r18, r2, r19           | xor-add r22, r18, 0, r2
    add r14, r17, r18          | xor r17, r14, r15
    rol-xor r17, r20, 30, r16  | xor-add r18, r19, r17, r21
    xor-add r14, r15, r17, r14 | rol r17, r16, 5
    add r16, r22, r18          | rol r18, r16, 30
    add r16, r17, r16          | rol r17, r20, 30
    rol r19, r16, 5            | ld r20, schedule+260
    add r14, r19, r14          | xor r19, r16, 0
    ld r21, schedule+256       | add r22, r2, r17
    xor-add r15, r15, 0, r2    | add r20, r20, r22
    xor r16, r16, r18          | rol-xor r22, r19, 30, r14
    xor-add r16, r17, r16, r21 | xor-add r17, r18, r22, r20
    rol r15, r14, 5            | add r16, r15, r16
    add r14, r15, r16          | rol r15, r14, 30
    rol r16, r14, 5            | rol r19, r19, 30
    add r16, r16, r17          | ld r17, schedule+268
    xor r20, r14, 0            | ld r21, schedule+264
    add r18, r2, r19           | xor-add r22, r18, 0, r2
    add r14, r17, r18          | xor r17, r14, r15
    rol-xor r17, r20, 30, r16  | xor-add r18, r19, r17, r21
    xor-add r14, r15, r17, r14 | rol r17, r16, 5
    add r16, r22, r18          | rol r18, r16, 30
    add r16, r17, r16          | rol r17, r20, 30
    rol r19, r16, 5            | ld r20, schedule+276
    add r14, r19, r14          | xor r19, r16, 0
    ld r21, schedule+272       | add r22, r2, r17
    xor-add r15, r15, 0, r2    | add r20, r20, r22
    xor r16, r16, r18          | rol-xor r22, r19, 30, r14
    xor-add r16, r17, r16, r21 | xor-add r17, r18, r22, r20
    rol r15, r14, 5            | add r16, r15, r16
    add r14, r15, r16          | rol r15, r14, 30
    rol r16, r14, 5            | rol r19, r19, 30
    add r16, r16, r17          | ld r17, schedule+284
    xor r20, r14, 0            | ld r21, schedule+280
    add r18, r2, r19           | xor-add r22, r18, 0, r2
    add r14, r17, r18          | xor r17, r14, r15
    rol-xor r17, r20, 30, r16  | xor-add r18, r19, r17, r21
    xor-add r14, r15, r17, r14 | rol r17, r16, 5
    add r16, r22, r18          | rol r18, r16, 30
    add r16, r17, r16          | rol r17, r20, 30
    rol r19, r16, 5            | ld r20, schedule+292
    add r14, r19, r14          | xor r19, r16, 0
    ld r21, schedule+288       | add r22, r2, r17
    xor-add r15, r15, 0, r2    | add r20, r20, r22
    xor r16, r16, r18          | rol-xor r22, r19, 30, r14
    xor-add r16, r17, r16, r21 | xor-add r17, r18, r22, r20
    rol r15, r14, 5            | add r16, r15, r16
    add r14, r15, r16          | rol r15, r14, 30
    rol r16, r14, 5            | rol r19, r19, 30
    add r16, r16, r17          | ld r17, schedule+300
    xor r20, r14, 0            | ld r21, schedule+296
    add r18, r2, r19           | xor-add r22, r18, 0, r2
    add r14, r17, r18          | xor r17, r14, r15
    rol-xor r17, r20, 30, r16  | xor-add r18, r19, r17, r21
    xor-add r14, r15, r17, r14 | rol r17, r16, 5
    add r16, r22, r18          | rol r18, r16, 30
    add r16, r17, r16          | rol r17, r20, 30
    rol r19, r16, 5            | ld r20, schedule+308
    add r14, r19, r14          | xor r19, r16, 0
    ld r21, schedule+304       | add r22, r2, r17
    xor-add r15, r15, 0, r2    | add r20, r20, r22
    xor r16, r16, r18          | rol-xor r22, r19, 30, r14
    xor-add r16, r17, r16, r21 | xor-add r17, r18, r22, r20
    rol r15, r14, 5            | add r16, r15, r16
    add r14, r15, r16          | rol r15, r14, 30
    rol r16, r14, 5            | rol r19, r19, 30
    add r16, r16, r17          | ld r17, schedule+316
    xor r20, r14, 0            | ld r21, schedule+312
    add r18, r2, r19           | xor-add r22, r18, 0, r2
    add r14, r17, r18          | xor r17, r14, r15
    rol-xor r17, r20, 30, r16  | xor-add r18, r19, r17, r21
    xor-add r14, r15, r17, r14 | rol r17, r16, 5
    add r16, r22, r18          | rol r18, r16, 30
    add r16, r17, r16          | rol r17, r20, 30
    rol r16, r16, 5            | add r9, r9, r16
    add r14, r16, r14          | add r10, r10, r18
    add r8, r8, r14            | add r11, r11, r17
    xor-add r12, r15, 0, r12   | bne r13, r0, loop_7
    st r8, digest              | st r9, digest+4
    st r10, digest+8           | st r11, digest+12
    st r12, digest+16          | nop
