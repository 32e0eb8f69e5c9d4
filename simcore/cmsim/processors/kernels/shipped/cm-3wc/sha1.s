; sha1 on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 64                  | ld r2, constant_ca62c1d6   | ld r3, constant_8f1bbcdc
    li r4, -72                 | ld r5, constant_6ed9eba1   | li r6, -80
    ld r7, constant_5a827999   | li r8, -252                | li r9, -64
    ld r10, constant_ff00ff00  | ld r11, constant_ff00ff    | ld r12, digest
    ld r13, digest+4           | ld r14, digest+8           | ld r15, digest+12
    ld r16, digest+16          | xor r17, 0, 0              | nop
loop_6:
    xor r18, r9, 0             | xor r19, 0, 0              | nop
loop_7:
    add r20, r17, r19          | nop                        | nop
    ld r20, message(r20)       | nop                        | nop
    rol-and r20, r20, 8, r11   | ror-and r21, r20, 8, r10   | nop
    add r18, r18, 4            | xor r20, r20, r21          | nop
    st r20, schedule+60(r18)   | add r19, r19, 4            | bne r18, 0, loop_7
    xor r18, r8, 0             | nop                        | nop
loop_13:
    ld r19, schedule+252(r18)  | ld r20, schedule+260(r18)  | ld r21, schedule+284(r18)
    ld r19, schedule+304(r18)  | xor-xor r20, r20, r21, r19 | nop
    xor-rol r19, r19, r20, 1   | nop                        | nop
    add r18, r18, 4            | st r19, schedule+316(r18)  | bne r18, 0, loop_13
    xor r18, r6, 0             | xor r19, r15, 0            | xor r20, r13, 0
    xor r21, r12, 0            | xor r22, r14, 0            | xor r23, r16, 0
rounds_19:
    .rounds 2 bound 6
    ld r23, schedule+80(r18)   | rol r24, r21, 5            | add r25, r7, r23
    xor-and r23, r22, r19, r20 | add r25, r23, r25          | ld r26, schedule+84(r18)
    xor-add r20, r19, r23, r24 | rol r19, r20, 30           | add r23, r26, r19
    add r20, r25, r20          | xor-and r23, r19, r22, r21 | add r24, r7, r23
    add r18, r18, 8            | rol r23, r20, 5            | xor-add r24, r22, r23, r24
    add r21, r23, r24          | rol r22, r21, 30           | xor r23, r22, 0
    bne r18, 0, rounds_19      | nop                        | nop
    xor r18, r4, 0             | xor r20, r20, 0            | xor r23, r23, 0
    xor r19, r19, 0            | xor r21, r21, 0            | xor r22, r22, 0
rounds_28:
    .rounds 2 bound 6
    ld r23, schedule+152(r18)  | xor r24, r20, r22          | add r25, r5, r23
    rol r20, r21, 5            | xor-add r23, r19, r24, r23 | xor r24, r20, 0
    add r20, r20, r23          | ld r23, schedule+156(r18)  | rol-xor r26, r24, 30, r21
    add r20, r25, r20          | xor-add r19, r22, r26, r19 | add r23, r23, r5
    rol r19, r20, 5            | add r22, r19, r23          | xor r23, r22, 0
    rol r19, r24, 30           | add r21, r19, r22          | rol r22, r21, 30
    add r18, r18, 8            | bne r18, 0, rounds_28      | nop
    xor r18, r6, 0             | xor r19, r20, 0            | xor r20, r19, 0
    xor r21, r23, 0            | xor r22, r21, 0            | xor r23, r22, 0
rounds_37:
    .rounds 2 bound 6
    ld r24, schedule+240(r18)  | rol r25, r22, 5            | add r26, r3, r20
    and r20, r23, r20          | xor-and r24, r23, r20, r19 | add r25, r24, r25
    add r18, r18, 8            | add r20, r3, r21           | xor-add r21, r20, r24, r25
    add r19, r20, r21          | rol r20, r19, 30           | ld r21, schedule+236(r18)
    and r24, r20, r23          | xor-and r25, r20, r23, r22 | rol r27, r19, 5
    xor-add r23, r24, r25, r26 | add r24, r21, r27          | xor r21, r23, 0
    add r22, r23, r24          | rol r23, r22, 30           | bne r18, 0, rounds_37
    xor r18, r4, 0             | xor r19, r19, 0            | xor r21, r21, 0
    xor r20, r20, 0            | xor r22, r22, 0            | xor r23, r23, 0
rounds_46:
    .rounds 2 bound 6
    ld r21, schedule+312(r18)  | xor r24, r19, r23          | add r25, r2, r21
    rol r19, r22, 5            | xor-add r21, r20, r24, r21 | xor r24, r19, 0
    add r19, r19, r21          | ld r21, schedule+316(r18)  | rol-xor r26, r24, 30, r22
    add r19, r25, r19          | xor-add r20, r23, r26, r20 | add r21, r21, r2
    rol r20, r19, 5            | add r23, r20, r21          | xor r21, r23, 0
    rol r20, r24, 30           | add r22, r20, r23          | rol r23, r22, 30
    add r18, r18, 8            | bne r18, 0, rounds_46      | nop
    add r17, r17, r1           | add r12, r12, r22          | add r13, r13, r19
    add r14, r14, r23          | add r15, r15, r20          | add r16, r16, r21
    bne r17, r0, loop_6        | nop                        | nop
    st r12, digest             | st r13, digest+4           | st r14, digest+8
    st r15, digest+12          | st r16, digest+16          | nop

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
    li r1, 64                  | ld r2, constant_ca62c1d6   | ld r3, constant_8f1bbcdc
    ld r4, constant_6ed9eba1   | ld r5, constant_5a827999   | ld r6, constant_ff00ff00
    ld r7, constant_ff00ff     | ld r8, digest              | ld r9, digest+4
    ld r10, digest+8           | ld r11, digest+12          | ld r12, digest+16
    xor r13, 0, 0              | nop                        | nop
loop_5:
    add r14, 0, 4              | add r15, r13, 0            | nop
    add r14, r13, r14          | ld r15, message(r15)       | add r16, r14, 4
    ld r14, message(r14)       | rol-and r15, r15, 8, r7    | ror-and r17, r15, 8, r6
    rol-and r14, r14, 8, r7    | ror-and r15, r14, 8, r6    | xor r17, r15, r17
    xor r14, r14, r15          | st r17, schedule           | add r15, r16, 4
    st r14, schedule+4         | add r14, r13, r16          | add r16, r13, r15
    ld r14, message(r14)       | ld r15, message(r16)       | add r16, r15, 4
    rol-and r14, r14, 8, r7    | ror-and r17, r14, 8, r6    | rol-and r18, r15, 8, r7
    ror-and r14, r15, 8, r6    | xor r15, r14, r17          | add r17, r16, 4
    xor r14, r18, r14          | st r15, schedule+8         | add r15, r13, r16
    st r14, schedule+12        | add r14, r13, r17          | ld r15, message(r15)
    ld r14, message(r14)       | rol-and r15, r15, 8, r7    | ror-and r16, r15, 8, r6
    rol-and r14, r14, 8, r7    | ror-and r15, r14, 8, r6    | xor r16, r15, r16
    xor r14, r14, r15          | add r15, r17, 4            | st r16, schedule+16
    st r14, schedule+20        | add r14, r15, 4            | add r15, r13, r15
    add r14, r13, r14          | ld r15, message(r15)       | add r16, r14, 4
    ld r14, message(r14)       | rol-and r15, r15, 8, r7    | ror-and r17, r15, 8, r6
    rol-and r14, r14, 8, r7    | ror-and r15, r14, 8, r6    | xor r17, r15, r17
    xor r14, r14, r15          | st r17, schedule+24        | add r15, r16, 4
    st r14, schedule+28        | add r14, r13, r16          | add r16, r13, r15
    ld r14, message(r14)       | ld r15, message(r16)       | add r16, r15, 4
    rol-and r14, r14, 8, r7    | ror-and r17, r14, 8, r6    | rol-and r18, r15, 8, r7
    ror-and r14, r15, 8, r6    | xor r15, r14, r17          | add r17, r16, 4
    xor r14, r18, r14          | st r15, schedule+32        | add r15, r13, r16
    st r14, schedule+36        | add r14, r13, r17          | ld r15, message(r15)
    ld r14, message(r14)       | rol-and r15, r15, 8, r7    | ror-and r16, r15, 8, r6
    rol-and r14, r14, 8, r7    | ror-and r15, r14, 8, r6    | xor r16, r15, r16
    xor r14, r14, r15          | add r15, r17, 4            | st r16, schedule+40
    st r14, schedule+44        | add r14, r15, 4            | add r15, r13, r15
    add r14, r13, r14          | ld r15, message(r15)       | add r16, r14, 4
    ld r14, message(r14)       | rol-and r15, r15, 8, r7    | ror-and r17, r15, 8, r6
    rol-and r14, r14, 8, r7    | ror-and r15, r14, 8, r6    | xor r17, r15, r17
    xor r14, r14, r15          | st r17, schedule+48        | add r15, r16, 4
    st r14, schedule+52        | add r14, r13, r16          | add r15, r13, r15
    ld r14, message(r14)       | ld r15, message(r15)       | ld r16, schedule
    rol-and r14, r14, 8, r7    | ror-and r17, r14, 8, r6    | rol-and r18, r15, 8, r7
    ror-and r14, r15, 8, r6    | xor r15, r14, r17          | ld r17, schedule+8
    xor r14, r18, r14          | st r15, schedule+56        | ld r15, schedule+32
    st r14, schedule+60        | ld r14, schedule+4         | ld r18, schedule+12
    ld r15, schedule+36        | ld r16, schedule+52        | xor-xor r17, r17, r15, r16
    ld r14, schedule+56        | xor-xor r15, r18, r15, r14 | xor-rol r16, r16, r17, 1
    xor-rol r14, r14, r15, 1   | st r16, schedule+64        | ld r15, schedule+8
    st r14, schedule+68        | ld r14, schedule+16        | ld r16, schedule+40
    ld r17, schedule+12        | ld r18, schedule+20        | ld r19, schedule+44
    ld r14, schedule+60        | xor-xor r15, r14, r16, r15 | ld r16, schedule+64
    xor-xor r14, r18, r19, r17 | xor-rol r15, r14, r15, 1   | ld r17, schedule+16
    xor-rol r14, r16, r14, 1   | st r15, schedule+72        | ld r15, schedule+24
    st r14, schedule+76        | ld r14, schedule+48        | ld r16, schedule+68
    xor-xor r14, r15, r14, r17 | ld r15, schedule+20        | ld r17, schedule+28
    xor-rol r14, r16, r14, 1   | ld r16, schedule+52        | ld r18, schedule+72
    st r14, schedule+80        | xor-xor r14, r17, r16, r15 | ld r15, schedule+24
    xor-rol r14, r18, r14, 1   | ld r16, schedule+32        | ld r17, schedule+56
    st r14, schedule+84        | ld r14, schedule+76        | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+28        | ld r16, schedule+36
    ld r14, schedule+60        | st r14, schedule+88        | ld r17, schedule+80
    xor-xor r14, r16, r14, r15 | ld r15, schedule+32        | ld r16, schedule+40
    xor-rol r14, r17, r14, 1   | ld r17, schedule+64        | ld r18, schedule+84
    st r14, schedule+92        | xor-xor r14, r16, r17, r15 | ld r15, schedule+36
    xor-rol r14, r18, r14, 1   | ld r16, schedule+44        | ld r17, schedule+68
    st r14, schedule+96        | ld r14, schedule+88        | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+40        | ld r16, schedule+48
    st r14, schedule+100       | ld r14, schedule+72        | ld r17, schedule+92
    xor-xor r14, r16, r14, r15 | ld r15, schedule+44        | ld r16, schedule+52
    xor-rol r14, r17, r14, 1   | ld r17, schedule+76        | ld r18, schedule+96
    st r14, schedule+104       | xor-xor r14, r16, r17, r15 | ld r15, schedule+48
    xor-rol r14, r18, r14, 1   | ld r16, schedule+56        | ld r17, schedule+80
    st r14, schedule+108       | ld r14, schedule+100       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+52        | ld r16, schedule+60
    ld r14, schedule+84        | st r14, schedule+112       | ld r17, schedule+104
    xor-xor r14, r16, r14, r15 | ld r15, schedule+56        | ld r16, schedule+64
    xor-rol r14, r17, r14, 1   | ld r17, schedule+88        | ld r18, schedule+108
    st r14, schedule+116       | xor-xor r14, r16, r17, r15 | ld r15, schedule+60
    xor-rol r14, r18, r14, 1   | ld r16, schedule+68        | ld r17, schedule+92
    st r14, schedule+120       | ld r14, schedule+112       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+64        | ld r16, schedule+72
    st r14, schedule+124       | ld r14, schedule+96        | ld r17, schedule+116
    xor-xor r14, r16, r14, r15 | ld r15, schedule+68        | ld r16, schedule+76
    xor-rol r14, r17, r14, 1   | ld r17, schedule+100       | ld r18, schedule+120
    st r14, schedule+128       | xor-xor r14, r16, r17, r15 | ld r15, schedule+72
    xor-rol r14, r18, r14, 1   | ld r16, schedule+80        | ld r17, schedule+104
    st r14, schedule+132       | ld r14, schedule+124       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+76        | ld r16, schedule+84
    ld r14, schedule+108       | st r14, schedule+136       | ld r17, schedule+128
    xor-xor r14, r16, r14, r15 | ld r15, schedule+80        | ld r16, schedule+88
    xor-rol r14, r17, r14, 1   | ld r17, schedule+112       | ld r18, schedule+132
    st r14, schedule+140       | xor-xor r14, r16, r17, r15 | ld r15, schedule+84
    xor-rol r14, r18, r14, 1   | ld r16, schedule+92        | ld r17, schedule+116
    st r14, schedule+144       | ld r14, schedule+136       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+88        | ld r16, schedule+96
    st r14, schedule+148       | ld r14, schedule+120       | ld r17, schedule+140
    xor-xor r14, r16, r14, r15 | ld r15, schedule+92        | ld r16, schedule+100
    xor-rol r14, r17, r14, 1   | ld r17, schedule+124       | ld r18, schedule+144
    st r14, schedule+152       | xor-xor r14, r16, r17, r15 | ld r15, schedule+96
    xor-rol r14, r18, r14, 1   | ld r16, schedule+104       | ld r17, schedule+128
    st r14, schedule+156       | ld r14, schedule+148       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+100       | ld r16, schedule+108
    st r14, schedule+160       | ld r14, schedule+132       | ld r17, schedule+152
    xor-xor r14, r16, r14, r15 | ld r15, schedule+104       | ld r16, schedule+112
    xor-rol r14, r17, r14, 1   | ld r17, schedule+136       | ld r18, schedule+156
    st r14, schedule+164       | xor-xor r14, r16, r17, r15 | ld r15, schedule+108
    xor-rol r14, r18, r14, 1   | ld r16, schedule+116       | ld r17, schedule+140
    st r14, schedule+168       | ld r14, schedule+160       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+112       | ld r16, schedule+120
    st r14, schedule+172       | ld r14, schedule+144       | ld r17, schedule+164
    xor-xor r14, r16, r14, r15 | ld r15, schedule+116       | ld r16, schedule+124
    xor-rol r14, r17, r14, 1   | ld r17, schedule+148       | ld r18, schedule+168
    st r14, schedule+176       | xor-xor r14, r16, r17, r15 | ld r15, schedule+120
    xor-rol r14, r18, r14, 1   | ld r16, schedule+128       | ld r17, schedule+152
    st r14, schedule+180       | ld r14, schedule+172       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+124       | ld r16, schedule+132
    st r14, schedule+184       | ld r14, schedule+156       | ld r17, schedule+176
    xor-xor r14, r16, r14, r15 | ld r15, schedule+128       | ld r16, schedule+136
    xor-rol r14, r17, r14, 1   | ld r17, schedule+160       | ld r18, schedule+180
    st r14, schedule+188       | xor-xor r14, r16, r17, r15 | ld r15, schedule+132
    xor-rol r14, r18, r14, 1   | ld r16, schedule+140       | ld r17, schedule+164
    st r14, schedule+192       | ld r14, schedule+184       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+136       | ld r16, schedule+144
    st r14, schedule+196       | ld r14, schedule+168       | ld r17, schedule+188
    xor-xor r14, r16, r14, r15 | ld r15, schedule+140       | ld r16, schedule+148
    xor-rol r14, r17, r14, 1   | ld r17, schedule+172       | ld r18, schedule+192
    st r14, schedule+200       | xor-xor r14, r16, r17, r15 | ld r15, schedule+144
    xor-rol r14, r18, r14, 1   | ld r16, schedule+152       | ld r17, schedule+176
    st r14, schedule+204       | ld r14, schedule+196       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+148       | ld r16, schedule+156
    st r14, schedule+208       | ld r14, schedule+180       | ld r17, schedule+200
    xor-xor r14, r16, r14, r15 | ld r15, schedule+152       | ld r16, schedule+160
    xor-rol r14, r17, r14, 1   | ld r17, schedule+184       | ld r18, schedule+204
    st r14, schedule+212       | xor-xor r14, r16, r17, r15 | ld r15, schedule+156
    xor-rol r14, r18, r14, 1   | ld r16, schedule+164       | ld r17, schedule+188
    st r14, schedule+216       | ld r14, schedule+208       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+160       | ld r16, schedule+168
    st r14, schedule+220       | ld r14, schedule+192       | ld r17, schedule+212
    xor-xor r14, r16, r14, r15 | ld r15, schedule+164       | ld r16, schedule+172
    xor-rol r14, r17, r14, 1   | ld r17, schedule+196       | ld r18, schedule+216
    st r14, schedule+224       | xor-xor r14, r16, r17, r15 | ld r15, schedule+168
    xor-rol r14, r18, r14, 1   | ld r16, schedule+176       | ld r17, schedule+200
    st r14, schedule+228       | ld r14, schedule+220       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+172       | ld r16, schedule+180
    st r14, schedule+232       | ld r14, schedule+204       | ld r17, schedule+224
    xor-xor r14, r16, r14, r15 | ld r15, schedule+176       | ld r16, schedule+184
    xor-rol r14, r17, r14, 1   | ld r17, schedule+208       | ld r18, schedule+228
    st r14, schedule+236       | xor-xor r14, r16, r17, r15 | ld r15, schedule+180
    xor-rol r14, r18, r14, 1   | ld r16, schedule+188       | ld r17, schedule+212
    st r14, schedule+240       | ld r14, schedule+232       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+184       | ld r16, schedule+192
    st r14, schedule+244       | ld r14, schedule+216       | ld r17, schedule+236
    xor-xor r14, r16, r14, r15 | ld r15, schedule+188       | ld r16, schedule+196
    xor-rol r14, r17, r14, 1   | ld r17, schedule+220       | ld r18, schedule+240
    st r14, schedule+248       | xor-xor r14, r16, r17, r15 | ld r15, schedule+192
    xor-rol r14, r18, r14, 1   | ld r16, schedule+200       | ld r17, schedule+224
    st r14, schedule+252       | ld r14, schedule+244       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+196       | ld r16, schedule+204
    ld r14, schedule+228       | st r14, schedule+256       | ld r17, schedule+248
    xor-xor r14, r16, r14, r15 | ld r15, schedule+200       | ld r16, schedule+208
    xor-rol r14, r17, r14, 1   | ld r17, schedule+232       | ld r18, schedule+252
    st r14, schedule+260       | xor-xor r14, r16, r17, r15 | ld r15, schedule+204
    xor-rol r14, r18, r14, 1   | ld r16, schedule+212       | ld r17, schedule+236
    st r14, schedule+264       | ld r14, schedule+256       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+208       | ld r16, schedule+216
    st r14, schedule+268       | ld r14, schedule+240       | ld r17, schedule+260
    xor-xor r14, r16, r14, r15 | ld r15, schedule+212       | ld r16, schedule+220
    xor-rol r14, r17, r14, 1   | ld r17, schedule+244       | ld r18, schedule+264
    st r14, schedule+272       | xor-xor r14, r16, r17, r15 | ld r15, schedule+216
    xor-rol r14, r18, r14, 1   | ld r16, schedule+224       | ld r17, schedule+248
    st r14, schedule+276       | ld r14, schedule+268       | xor-xor r15, r16, r17, r15
    xor-rol r14, r14, r15, 1   | ld r15, schedule+220       | ld r16, schedule+228
    ld r17, schedule           | rol r18, r8, 5             | add r19, r5, r12
    xor-and r17, r10, r11, r9  | add r19, r17, r19          | ld r20, schedule+4
    xor-add r17, r11, r17, r18 | rol r18, r9, 30            | add r20, r20, r11
    add r17, r19, r17          | xor-and r19, r18, r10, r8  | add r20, r5, r20
    rol r19, r17, 5            | xor-add r20, r10, r19, r20 | ld r21, schedule+252
    add r19, r19, r20          | rol r20, r8, 30            | ld r22, schedule+8
    rol r23, r19, 5            | xor-add r24, r10, 0, r5    | xor-and r25, r20, r18, r17
    ld r22, schedule+12        | add r23, r22, r24          | xor-add r24, r18, r25, r23
    rol r17, r17, 30           | add r18, r22, r18          | add r22, r23, r24
    xor-and r18, r17, r20, r19 | add r23, r5, r18           | rol r24, r22, 5
    xor-add r18, r20, r18, r23 | rol r19, r19, 30           | ld r23, schedule+16
    add r18, r24, r18          | xor-add r20, r20, 0, r5    | xor-and r24, r19, r17, r22
    rol r20, r18, 5            | ld r23, schedule+20        | add r25, r23, r20
    xor-add r17, r17, r24, r20 | rol r20, r22, 30           | add r22, r23, r17
    add r17, r25, r17          | xor-and r22, r20, r19, r18 | add r23, r5, r22
    rol r18, r17, 5            | xor-add r22, r19, r22, r23 | rol r23, r18, 30
    add r18, r18, r22          | ld r19, schedule+24        | xor-add r22, r19, 0, r5
    rol r24, r18, 5            | xor-and r25, r23, r20, r17 | ld r26, schedule+28
    add r17, r19, r22          | xor-add r19, r20, r25, r24 | rol r22, r17, 30
    add r17, r26, r20          | add r19, r17, r19          | xor-and r20, r22, r23, r18
    add r14, r5, r17           | rol r17, r19, 5            | st r14, schedule+280
    xor-add r14, r23, r20, r14 | rol r18, r18, 30           | ld r20, schedule+32
    add r14, r17, r14          | xor-add r17, r23, 0, r5    | xor-and r23, r18, r22, r19
    rol r17, r14, 5            | ld r20, schedule+36        | add r24, r20, r17
    xor-add r17, r22, r23, r17 | rol r19, r19, 30           | add r20, r20, r22
    add r17, r24, r17          | xor-and r20, r19, r18, r14 | add r22, r5, r20
    rol r14, r17, 5            | xor-add r20, r18, r20, r22 | rol r22, r14, 30
    add r14, r14, r20          | ld r18, schedule+40        | xor-add r20, r18, 0, r5
    rol r23, r14, 5            | xor-and r24, r22, r19, r17 | ld r25, schedule+44
    add r17, r18, r20          | xor-add r18, r19, r24, r23 | rol r20, r17, 30
    add r17, r25, r19          | add r18, r17, r18          | xor-and r19, r20, r22, r14
    add r14, r5, r17           | rol r17, r18, 5            | rol r23, r14, 30
    xor-add r14, r22, r19, r14 | ld r19, schedule+48        | xor-add r22, r22, 0, r5
    add r14, r17, r14          | xor-and r17, r23, r20, r18 | ld r24, schedule+52
    rol r18, r14, 5            | add r19, r19, r22          | rol r22, r18, 30
    xor-add r17, r20, r17, r18 | add r18, r24, r20          | xor-and r20, r22, r23, r14
    add r17, r19, r17          | add r18, r5, r18           | ld r19, schedule+272
    rol r14, r17, 5            | xor-add r18, r23, r20, r18 | rol r20, r14, 30
    add r14, r14, r18          | ld r18, schedule+56        | xor-add r23, r23, 0, r5
    rol r24, r14, 5            | xor-and r25, r20, r22, r17 | ld r26, schedule+60
    add r17, r18, r23          | xor-add r18, r22, r25, r24 | rol r23, r17, 30
    add r17, r26, r22          | add r18, r17, r18          | xor-and r22, r23, r20, r14
    add r14, r5, r17           | rol r17, r18, 5            | rol r24, r14, 30
    xor-add r14, r20, r22, r14 | ld r20, schedule+64        | xor-add r22, r20, 0, r5
    add r14, r17, r14          | xor-and r17, r24, r23, r18 | ld r25, schedule+68
    rol r18, r14, 5            | add r20, r20, r22          | rol r22, r18, 30
    xor-add r17, r23, r17, r18 | add r18, r25, r23          | xor-and r23, r22, r24, r14
    add r14, r20, r17          | add r17, r5, r18           | rol r18, r14, 30
    rol r17, r14, 5            | xor-add r20, r24, r23, r17 | ld r23, schedule+72
    add r17, r17, r20          | xor-add r20, r24, 0, r5    | xor-and r24, r18, r22, r14
    rol r20, r17, 5            | ld r23, schedule+76        | add r25, r23, r20
    xor-add r14, r22, r24, r20 | rol r20, r14, 30           | add r22, r23, r22
    add r14, r25, r14          | xor-and r22, r20, r18, r17 | add r23, r5, r22
    rol r17, r14, 5            | xor-add r22, r18, r22, r23 | rol r23, r17, 30
    add r17, r17, r22          | ld r22, schedule+80        | xor r24, r14, r23
    rol r14, r17, 5            | xor-add r22, r20, r24, r22 | xor r24, r14, 0
    xor-add r14, r18, 0, r4    | add r18, r14, r22          | ld r22, schedule+84
    rol-xor r14, r24, 30, r17  | add r18, r14, r18          | add r22, r22, r4
    xor-add r14, r23, r14, r20 | rol r17, r18, 5            | rol r20, r17, 30
    add r14, r14, r22          | rol r22, r24, 30           | ld r24, schedule+88
    add r14, r17, r14          | xor r17, r18, r20          | xor r18, r18, 0
    rol r17, r14, 5            | xor-add r23, r22, r17, r24 | xor-add r24, r23, 0, r4
    add r17, r17, r23          | ld r23, schedule+92        | rol-xor r25, r18, 30, r14
    add r17, r24, r17          | xor-add r22, r20, r25, r22 | add r23, r23, r4
    rol r14, r17, 5            | add r22, r22, r23          | rol r23, r14, 30
    rol r14, r18, 30           | add r18, r14, r22          | ld r22, schedule+96
    xor r17, r17, r23          | rol r24, r18, 5            | xor r25, r17, 0
    xor-add r17, r14, r17, r22 | xor-add r20, r20, 0, r4    | ld r22, schedule+100
    add r17, r24, r17          | rol-xor r22, r25, 30, r18  | add r24, r22, r4
    add r14, r20, r17          | xor-add r17, r23, r22, r14 | rol r20, r25, 30
    rol r17, r14, 5            | add r18, r17, r24          | rol r22, r18, 30
    add r17, r17, r18          | ld r18, schedule+104       | xor r24, r14, r22
    rol r14, r17, 5            | xor-add r18, r20, r24, r18 | xor r24, r14, 0
    xor-add r14, r23, 0, r4    | add r18, r14, r18          | ld r23, schedule+108
    rol-xor r14, r24, 30, r17  | add r18, r14, r18          | add r23, r23, r4
    xor-add r14, r22, r14, r20 | rol r17, r18, 5            | rol r20, r17, 30
    add r14, r14, r23          | rol r23, r24, 30           | ld r24, schedule+112
    add r14, r17, r14          | xor r17, r18, r20          | xor r18, r18, 0
    rol r17, r14, 5            | xor-add r22, r23, r17, r24 | xor-add r24, r22, 0, r4
    add r17, r17, r22          | ld r22, schedule+116       | rol-xor r25, r18, 30, r14
    add r17, r24, r17          | xor-add r22, r20, r25, r23 | add r23, r22, r4
    rol r14, r17, 5            | add r22, r22, r23          | rol r23, r14, 30
    rol r14, r18, 30           | add r18, r14, r22          | ld r22, schedule+120
    xor r17, r17, r23          | rol r24, r18, 5            | xor r25, r17, 0
    xor-add r17, r14, r17, r22 | xor-add r20, r20, 0, r4    | ld r22, schedule+124
    add r17, r24, r17          | rol-xor r22, r25, 30, r18  | add r24, r22, r4
    add r14, r20, r17          | xor-add r17, r23, r22, r14 | rol r20, r25, 30
    rol r17, r14, 5            | add r18, r17, r24          | rol r22, r18, 30
    add r17, r17, r18          | ld r18, schedule+128       | xor r24, r14, r22
    rol r14, r17, 5            | xor-add r18, r20, r24, r18 | xor r24, r14, 0
    xor-add r14, r23, 0, r4    | add r18, r14, r18          | ld r23, schedule+132
    rol-xor r14, r24, 30, r17  | add r18, r14, r18          | add r23, r23, r4
    xor-add r14, r22, r14, r20 | rol r17, r18, 5            | rol r20, r17, 30
    add r14, r14, r23          | rol r23, r24, 30           | ld r24, schedule+136
    add r14, r17, r14          | xor r17, r18, r20          | xor r18, r18, 0
    rol r17, r14, 5            | xor-add r22, r23, r17, r24 | xor-add r24, r22, 0, r4
    add r17, r17, r22          | ld r22, schedule+140       | rol-xor r25, r18, 30, r14
    add r17, r24, r17          | xor-add r22, r20, r25, r23 | add r23, r22, r4
    rol r14, r17, 5            | add r22, r22, r23          | rol r23, r14, 30
    rol r14, r18, 30           | add r18, r14, r22          | ld r22, schedule+144
    xor r17, r17, r23          | rol r24, r18, 5            | xor r25, r17, 0
    xor-add r17, r14, r17, r22 | xor-add r20, r20, 0, r4    | ld r22, schedule+148
    add r17, r24, r17          | rol-xor r22, r25, 30, r18  | add r24, r22, r4
    add r14, r20, r17          | xor-add r17, r23, r22, r14 | rol r20, r25, 30
    rol r17, r14, 5            | add r18, r17, r24          | rol r22, r18, 30
    add r17, r17, r18          | ld r18, schedule+152       | xor r24, r14, r22
    rol r14, r17, 5            | xor-add r18, r20, r24, r18 | xor r24, r14, 0
    xor-add r14, r23, 0, r4    | add r18, r14, r18          | ld r23, schedule+156
    rol-xor r14, r24, 30, r17  | add r18, r14, r18          | add r23, r23, r4
    xor-add r14, r22, r14, r20 | rol r20, r18, 5            | rol r24, r24, 30
    add r14, r14, r23          | rol r17, r17, 30           | ld r23, schedule+160
    add r14, r20, r14          | and r20, r17, r24          | xor-and r25, r17, r24, r18
    rol r22, r14, 5            | xor-add r24, r22, 0, r3    | add r26, r3, r24
    add r18, r23, r22          | rol r22, r18, 30           | ld r23, schedule+164
    xor-add r18, r20, r25, r18 | and r20, r22, r17          | xor-and r25, r22, r17, r14
    add r14, r24, r18          | xor-add r18, r20, r25, r26 | rol r20, r14, 30
    rol r24, r14, 5            | ld r25, schedule+168       | add r26, r3, r22
    add r22, r23, r24          | and r23, r20, r22          | xor-and r24, r20, r22, r14
    add r15, r18, r22          | xor-add r16, r17, 0, r3    | xor-xor r17, r16, r21, r15
    rol r14, r15, 5            | rol r18, r14, 30           | ld r21, schedule+172
    add r14, r25, r14          | and r22, r18, r20          | xor-and r25, r18, r20, r15
    xor-add r14, r23, r24, r14 | xor-add r15, r22, r25, r26 | rol r22, r15, 30
    add r14, r16, r14          | ld r16, schedule+176       | add r23, r3, r18
    rol r18, r14, 5            | and r24, r22, r18          | xor-and r25, r22, r18, r14
    add r17, r21, r18          | xor-add r18, r20, 0, r3    | xor-rol r19, r19, r17, 1
    add r14, r15, r17          | rol r15, r14, 30           | ld r17, schedule+180
    rol r20, r14, 5            | and r21, r15, r22          | xor-and r26, r15, r22, r14
    add r14, r16, r20          | xor-add r16, r21, r26, r23 | rol r20, r14, 30
    xor-add r14, r24, r25, r14 | ld r21, schedule+184       | add r23, r3, r15
    add r14, r18, r14          | and r18, r20, r15          | st r19, schedule+284
    rol r15, r14, 5            | xor-and r19, r20, r15, r14 | xor-add r22, r22, 0, r3
    add r14, r17, r15          | rol r15, r14, 30           | ld r17, schedule+188
    add r14, r16, r14          | and r16, r15, r20          | ld r24, schedule+224
    rol r14, r14, 5            | xor-and r25, r15, r20, r14 | rol r26, r14, 30
    add r14, r21, r14          | xor-add r16, r16, r25, r23 | ld r21, schedule+192
    xor-add r14, r18, r19, r14 | and r18, r26, r15          | add r19, r3, r15
    add r14, r22, r14          | xor-add r20, r20, 0, r3    | ld r22, schedule+232
    rol r14, r14, 5            | xor-and r15, r26, r15, r14 | rol r23, r14, 30
    add r14, r17, r14          | ld r17, schedule+196       | and r25, r23, r26
    add r14, r16, r14          | ld r16, schedule+256       | ld r27, schedule+276
    rol r14, r14, 5            | xor-and r28, r23, r26, r14 | rol r29, r14, 30
    add r14, r21, r14          | xor-add r19, r25, r28, r19 | ld r21, schedule+200
    xor-add r14, r18, r15, r14 | and r15, r29, r23          | xor-add r18, r26, 0, r3
    add r14, r20, r14          | add r20, r3, r23           | ld r25, schedule+204
    rol r14, r14, 5            | xor-and r23, r29, r23, r14 | rol r26, r14, 30
    add r14, r17, r14          | and r16, r26, r29          | xor-xor r17, r22, r16, r24
    add r14, r19, r14          | ld r19, schedule+208       | add r22, r3, r26
    rol r14, r14, 5            | xor-and r24, r26, r29, r14 | rol r28, r14, 30
    add r14, r21, r14          | xor-add r16, r16, r24, r20 | and r20, r28, r26
    xor-add r14, r15, r23, r14 | xor-add r15, r29, 0, r3    | ld r21, schedule+212
    add r14, r18, r14          | xor-rol r17, r27, r17, 1   | ld r18, schedule+228
    rol r14, r14, 5            | xor-and r23, r28, r26, r14 | rol r24, r14, 30
    add r14, r25, r14          | and r25, r24, r28          | ld r26, schedule+216
    add r14, r16, r14          | add r16, r3, r24           | ld r27, schedule+236
    rol r14, r14, 5            | xor-and r29, r24, r28, r14 | rol r30, r14, 30
    add r14, r19, r14          | xor-add r19, r25, r29, r22 | and r22, r30, r24
    xor-add r14, r20, r23, r14 | xor-add r20, r28, 0, r3    | ld r23, schedule+220
    add r14, r15, r14          | ld r15, schedule+260       | st r17, schedule+288
    rol r14, r14, 5            | xor-and r17, r30, r24, r14 | rol r24, r14, 30
    add r14, r21, r14          | and r21, r24, r30          | ld r25, schedule+224
    add r14, r19, r14          | xor-add r19, r30, 0, r3    | add r28, r3, r24
    rol r14, r14, 5            | xor-and r29, r24, r30, r14 | rol r30, r14, 30
    add r14, r26, r14          | xor-add r16, r21, r29, r16 | and r21, r30, r24
    xor-add r14, r22, r17, r14 | ld r17, schedule+228       | ld r22, schedule+280
    add r14, r20, r14          | ld r15, schedule+232       | xor-xor r18, r27, r15, r18
    rol r14, r14, 5            | xor-and r20, r30, r24, r14 | rol r24, r14, 30
    add r14, r23, r14          | and r23, r24, r30          | xor-add r26, r30, 0, r3
    add r14, r16, r14          | add r16, r3, r24           | ld r27, schedule+236
    rol r14, r14, 5            | xor-and r29, r24, r30, r14 | rol r30, r14, 30
    add r14, r25, r14          | xor-add r23, r23, r29, r28 | and r25, r30, r24
    xor-add r14, r21, r20, r14 | ld r20, schedule+240       | xor-add r21, r30, 0, r2
    add r14, r19, r14          | xor-rol r18, r22, r18, 1   | ld r19, schedule+232
    rol r14, r14, 5            | xor-and r22, r30, r24, r14 | rol r24, r14, 30
    add r14, r17, r14          | and r17, r24, r30          | ld r28, schedule+244
    add r14, r23, r14          | add r18, r28, r2           | st r18, schedule+292
    rol r14, r14, 5            | xor-and r23, r24, r30, r14 | rol r28, r14, 30
    add r14, r15, r14          | xor-add r15, r17, r23, r16 | ld r16, schedule+248
    xor-add r14, r25, r22, r14 | xor-add r17, r28, 0, r2    | ld r22, schedule+240
    add r14, r26, r14          | ld r23, schedule+252       | ld r25, schedule+264
    rol r14, r14, 5            | xor r26, r14, r28          | xor r29, r14, 0
    add r14, r27, r14          | xor-add r20, r24, r26, r20 | rol r26, r29, 30
    add r14, r15, r14          | add r15, r23, r2           | ld r23, schedule+256
    rol r14, r14, 5            | rol-xor r27, r29, 30, r14  | rol r29, r14, 30
    add r14, r14, r20          | xor-add r20, r28, r27, r24 | xor-add r24, r29, 0, r2
    add r14, r21, r14          | add r18, r20, r18          | ld r20, schedule+260
    rol r14, r14, 5            | xor r21, r14, r29          | xor r27, r14, 0
    add r14, r14, r18          | xor-add r16, r26, r21, r16 | rol r18, r27, 30
    rol r14, r14, 5            | rol-xor r21, r27, 30, r14  | rol r27, r14, 30
    add r14, r14, r16          | xor-add r16, r29, r21, r26 | add r20, r20, r2
    add r14, r17, r14          | add r15, r16, r15          | ld r16, schedule+264
    rol r14, r14, 5            | xor r17, r14, r27          | xor r21, r14, 0
    add r14, r14, r15          | xor-add r15, r18, r17, r23 | rol r17, r21, 30
    rol r14, r14, 5            | rol-xor r21, r21, 30, r14  | rol r23, r14, 30
    add r14, r14, r15          | xor-add r15, r27, r21, r18 | xor-add r18, r27, 0, r2
    add r14, r24, r14          | add r15, r15, r20          | ld r20, schedule+268
    rol r14, r14, 5            | xor r21, r14, r23          | xor r24, r14, 0
    add r14, r14, r15          | xor-add r15, r17, r21, r16 | add r16, r20, r2
    rol r14, r14, 5            | rol-xor r20, r24, 30, r14  | rol r21, r14, 30
    add r14, r14, r15          | xor-add r15, r23, r20, r17 | rol r17, r24, 30
    add r14, r18, r14          | add r15, r15, r16          | ld r16, schedule+272
    rol r14, r14, 5            | xor r18, r14, r21          | xor r20, r14, 0
    add r14, r14, r15          | xor-add r15, r17, r18, r16 | xor-add r16, r23, 0, r2
    rol r18, r14, 5            | ld r23, schedule+276       | rol-xor r24, r20, 30, r14
    add r15, r18, r15          | xor-add r17, r21, r24, r17 | add r18, r23, r2
    add r14, r16, r15          | add r15, r17, r18          | rol r16, r14, 30
    rol r17, r14, 5            | rol r18, r20, 30           | ld r20, schedule+280
    add r14, r17, r15          | xor r15, r14, r16          | xor r17, r14, 0
    rol r15, r14, 5            | xor-add r20, r18, r15, r20 | xor-add r21, r21, 0, r2
    add r15, r15, r20          | ld r20, schedule+284       | rol-xor r23, r17, 30, r14
    add r15, r21, r15          | xor-add r18, r16, r23, r18 | add r20, r20, r2
    rol r14, r15, 5            | add r18, r18, r20          | rol r20, r14, 30
    rol r14, r17, 30           | add r17, r14, r18          | ld r18, schedule+288
    xor r15, r15, r20          | rol r21, r17, 5            | xor r23, r15, 0
    xor-add r15, r14, r15, r18 | ld r18, schedule+284       | xor-xor r19, r22, r25, r19
    xor-add r15, r16, 0, r2    | add r16, r21, r15          | ld r21, schedule+292
    rol-xor r18, r23, 30, r17  | xor-rol r19, r18, r19, 1   | ld r22, schedule+236
    ld r15, schedule+244       | ld r16, schedule+268       | add r24, r15, r16
    xor-add r14, r20, r18, r14 | add r18, r21, r2           | st r19, schedule+296
    ld r15, schedule+288       | xor-xor r16, r15, r16, r22 | rol r19, r24, 5
    add r14, r14, r18          | rol r15, r17, 30           | xor-rol r16, r15, r16, 1
    rol r14, r23, 30           | add r17, r19, r14          | ld r18, schedule+296
    xor r16, r24, r15          | st r16, schedule+300       | ld r19, schedule+240
    ld r21, schedule+248       | ld r22, schedule+272       | rol r23, r17, 5
    xor-add r16, r14, r16, r18 | xor r18, r24, 0            | ld r24, schedule+292
    xor-xor r16, r21, r22, r19 | xor-add r19, r20, 0, r2    | add r20, r23, r16
    ld r16, schedule+300       | rol-xor r21, r18, 30, r17  | xor-rol r22, r24, r16, 1
    ld r23, schedule+244       | ld r24, schedule+252       | ld r25, schedule+276
    add r14, r19, r20          | xor-add r16, r15, r21, r14 | add r19, r16, r2
    st r22, schedule+304       | ld r20, schedule+296       | xor-xor r21, r24, r25, r23
    rol r16, r14, 5            | add r17, r16, r19          | rol r19, r17, 30
    xor-rol r16, r20, r21, 1   | rol r17, r18, 30           | add r18, r16, r17
    ld r16, schedule+304       | xor r20, r14, r19          | st r16, schedule+308
    ld r21, schedule+248       | ld r22, schedule+256       | ld r23, schedule+280
    rol r14, r18, 5            | xor-add r16, r17, r20, r16 | xor r20, r14, 0
    ld r15, schedule+300       | xor-xor r21, r22, r23, r21 | xor-add r22, r15, 0, r2
    add r14, r14, r16          | ld r16, schedule+308       | rol-xor r23, r20, 30, r18
    xor-rol r15, r15, r21, 1   | ld r21, schedule+252       | ld r24, schedule+260
    ld r14, schedule+284       | add r17, r22, r14          | xor-add r22, r19, r23, r17
    add r15, r16, r2           | st r15, schedule+312       | ld r16, schedule+304
    xor-xor r14, r24, r14, r21 | rol r15, r17, 5            | add r21, r22, r15
    rol r14, r18, 30           | xor-rol r16, r16, r14, 1   | rol r18, r20, 30
    add r15, r15, r21          | ld r20, schedule+312       | xor r21, r17, r14
    st r16, schedule+316       | rol r16, r15, 5            | xor-add r20, r18, r21, r20
    xor r16, r17, 0            | xor-add r17, r19, 0, r2    | add r19, r16, r20
    ld r17, schedule+316       | rol-xor r19, r16, 30, r15  | add r20, r17, r19
    xor-add r17, r14, r19, r18 | add r18, r17, r2           | rol r19, r20, 5
    add r16, r17, r18          | add r13, r13, r1           | rol r17, r16, 30
    add r15, r19, r16          | rol r16, r15, 30           | add r9, r9, r20
    add r8, r8, r15            | add r10, r10, r16          | add r11, r11, r17
    xor-add r12, r14, 0, r12   | bne r13, r0, loop_5        | nop
    st r8, digest              | st r9, digest+4            | st r10, digest+8
    st r11, digest+12          | st r12, digest+16          | nop
