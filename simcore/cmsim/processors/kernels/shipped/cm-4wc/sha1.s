; sha1 on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 64                  | ld r2, constant_ca62c1d6   | ld r3, constant_8f1bbcdc   | li r4, -80
    ld r5, constant_6ed9eba1   | li r6, -72                 | ld r7, constant_5a827999   | li r8, -252
    li r9, -60                 | ld r10, constant_ff00ff00  | ld r11, constant_ff00ff    | ld r12, digest
    ld r13, digest+4           | ld r14, digest+8           | ld r15, digest+12          | ld r16, digest+16
    xor r17, 0, 0              | nop                        | nop                        | nop
loop_5:
    xor r18, r9, 0             | xor r19, 0, 0              | nop                        | nop
loop_6:
    add r20, r17, r19          | nop                        | nop                        | nop
    ld r20, message(r20)       | nop                        | nop                        | nop
    rol-and r20, r20, 8, r11   | ror-and r21, r20, 8, r10   | nop                        | nop
    xor r20, r20, r21          | nop                        | nop                        | nop
    add r18, r18, 4            | st r20, schedule+60(r18)   | add r19, r19, 4            | bne r18, 0, loop_6
    xor r18, r8, 0             | nop                        | nop                        | nop
loop_12:
    ld r19, schedule+252(r18)  | ld r20, schedule+260(r18)  | ld r21, schedule+284(r18)  | ld r22, schedule+304(r18)
    xor r19, r20, r22          | xor r20, r19, r21          | nop                        | nop
    xor-rol r19, r19, r20, 1   | nop                        | nop                        | nop
    add r18, r18, 4            | st r19, schedule+316(r18)  | bne r18, 0, loop_12        | nop
    ld r18, schedule           | add r19, r7, r16           | add r20, r7, r15           | xor-and r21, r14, r15, r13
    rol r22, r12, 5            | xor r23, r14, 0            | xor r24, r6, 0             | xor r25, r15, 0
    xor r26, r13, 0            | xor r27, r14, 0            | xor r28, r12, 0            | nop
rounds_19:
    .rounds 2 bound 4
    add r18, r22, r19          | xor-add r19, r25, r21, r18 | rol r25, r26, 30           | ld r21, schedule+76(r24)
    add r24, r24, 8            | add r26, r18, r19          | xor-and r18, r25, r27, r28 | add r19, r21, r20
    rol r18, r26, 5            | xor-add r19, r27, r18, r19 | rol r27, r28, 30           | nop
    ld r18, schedule+72(r24)   | add r19, r7, r23           | add r20, r7, r25           | add r28, r18, r19
    xor-and r21, r27, r25, r26 | rol r22, r28, 5            | xor r23, r27, 0            | bne r24, 0, rounds_19
    add r18, r22, r19          | xor-add r19, r25, r21, r18 | rol r21, r26, 30           | ld r22, schedule+76
    add r18, r18, r19          | xor-and r19, r21, r27, r28 | add r20, r22, r20          | rol r22, r28, 30
    rol r19, r18, 5            | xor-add r20, r27, r19, r20 | xor r23, r4, 0             | xor r24, r23, 0
    add r19, r19, r20          | nop                        | nop                        | nop
rounds_28:
    .rounds 2 bound 4
    ld r20, schedule+160(r23)  | xor r24, r18, r22          | rol r25, r19, 5            | add r26, r5, r24
    add r20, r25, r26          | xor-add r21, r21, r24, r20 | ld r24, schedule+164(r23)  | add r25, r5, r21
    add r18, r20, r21          | rol r21, r18, 30           | rol-xor r20, r18, 30, r19  | add r24, r24, r25
    add r23, r23, 8            | rol r20, r18, 5            | xor-add r22, r22, r20, r24 | xor r24, r22, 0
    add r19, r20, r22          | rol r22, r19, 30           | bne r23, 0, rounds_28      | nop
    xor r18, r4, 0             | xor r20, r18, 0            | xor r21, r21, 0            | xor r22, r22, 0
    xor r19, r24, 0            | xor r23, r19, 0            | nop                        | nop
rounds_35:
    .rounds 2 bound 5
    add r18, r18, 8            | ld r24, schedule+240(r18)  | and r25, r22, r21          | xor-and r26, r22, r21, r20
    rol r19, r23, 5            | add r24, r24, r19          | xor-add r25, r25, r26, r3  | rol-and r26, r20, 30, r22
    add r19, r19, r24          | ld r21, schedule+236(r18)  | rol-xor r24, r20, 30, r22  | add r27, r3, r21
    add r20, r25, r19          | rol r21, r20, 30           | and r19, r23, r24          | add r24, r21, r27
    rol r23, r20, 5            | xor-add r24, r26, r19, r24 | rol r22, r23, 30           | xor r19, r22, 0
    add r23, r23, r24          | bne r18, 0, rounds_35      | nop                        | nop
    xor r18, r4, 0             | xor r19, r20, 0            | xor r20, r21, 0            | xor r21, r19, 0
    xor r22, r23, 0            | xor r23, r22, 0            | nop                        | nop
rounds_43:
    .rounds 2 bound 4
    ld r21, schedule+320(r18)  | xor r24, r19, r23          | rol r25, r22, 5            | add r26, r2, r21
    add r20, r25, r26          | xor-add r21, r20, r24, r21 | ld r24, schedule+324(r18)  | add r25, r2, r20
    add r19, r20, r21          | rol r20, r19, 30           | rol-xor r21, r19, 30, r22  | add r24, r24, r25
    add r18, r18, 8            | rol r23, r19, 5            | xor-add r24, r23, r21, r24 | xor r21, r23, 0
    add r22, r23, r24          | rol r23, r22, 30           | bne r18, 0, rounds_43      | nop
    add r17, r17, r1           | add r12, r12, r22          | add r13, r13, r19          | add r14, r14, r23
    add r15, r15, r20          | add r16, r16, r21          | bne r17, r0, loop_5        | nop
    st r12, digest             | st r13, digest+4           | st r14, digest+8           | st r15, digest+12
    st r16, digest+16          | nop                        | nop                        | nop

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
    li r1, 64                | ld r2, constant_ca62c1d6   | ld r3, constant_8f1bbcdc   | ld r4, constant_6ed9eba1
    ld r5, constant_5a827999 | ld r6, constant_ff00ff00   | ld r7, constant_ff00ff     | ld r8, digest
    ld r9, digest+4          | ld r10, digest+8           | ld r11, digest+12          | ld r12, digest+16
    xor r13, 0, 0            | nop                        | nop                        | nop
loop_4:
    add r14, r13, 0          | add r15, 0, 4              | nop                        | nop
    ld r14, message(r14)     | add r15, r13, r15          | add r16, r15, 4            | nop
    rol-and r14, r14, 8, r7  | ror-and r15, r14, 8, r6    | ld r17, message(r15)       | add r18, r13, r16
    xor r14, r14, r15        | rol-and r15, r17, 8, r7    | ror-and r16, r17, 8, r6    | add r17, r16, 4
    st r14, schedule         | xor r14, r15, r16          | ld r15, message(r18)       | add r16, r13, r17
    st r14, schedule+4       | rol-and r14, r15, 8, r7    | ror-and r15, r15, 8, r6    | ld r16, message(r16)
    xor r14, r14, r15        | rol-and r15, r16, 8, r7    | ror-and r16, r16, 8, r6    | add r17, r17, 4
    st r14, schedule+8       | xor r14, r15, r16          | add r15, r13, r17          | add r16, r17, 4
    st r14, schedule+12      | ld r14, message(r15)       | add r15, r13, r16          | add r16, r16, 4
    rol-and r14, r14, 8, r7  | ror-and r15, r14, 8, r6    | ld r17, message(r15)       | add r18, r13, r16
    xor r14, r14, r15        | rol-and r15, r17, 8, r7    | ror-and r16, r17, 8, r6    | add r17, r16, 4
    st r14, schedule+16      | xor r14, r15, r16          | ld r15, message(r18)       | add r16, r13, r17
    st r14, schedule+20      | rol-and r14, r15, 8, r7    | ror-and r15, r15, 8, r6    | ld r16, message(r16)
    xor r14, r14, r15        | rol-and r15, r16, 8, r7    | ror-and r16, r16, 8, r6    | add r17, r17, 4
    st r14, schedule+24      | xor r14, r15, r16          | add r15, r13, r17          | add r16, r17, 4
    st r14, schedule+28      | ld r14, message(r15)       | add r15, r13, r16          | add r16, r16, 4
    rol-and r14, r14, 8, r7  | ror-and r15, r14, 8, r6    | ld r17, message(r15)       | add r18, r13, r16
    xor r14, r14, r15        | rol-and r15, r17, 8, r7    | ror-and r16, r17, 8, r6    | add r17, r16, 4
    st r14, schedule+32      | xor r14, r15, r16          | ld r15, message(r18)       | add r16, r13, r17
    st r14, schedule+36      | rol-and r14, r15, 8, r7    | ror-and r15, r15, 8, r6    | ld r16, message(r16)
    xor r14, r14, r15        | rol-and r15, r16, 8, r7    | ror-and r16, r16, 8, r6    | add r17, r17, 4
    st r14, schedule+40      | xor r14, r15, r16          | add r15, r13, r17          | add r16, r17, 4
    st r14, schedule+44      | ld r14, message(r15)       | add r15, r13, r16          | add r16, r16, 4
    rol-and r14, r14, 8, r7  | ror-and r15, r14, 8, r6    | ld r17, message(r15)       | add r18, r13, r16
    xor r14, r14, r15        | rol-and r15, r17, 8, r7    | ror-and r16, r17, 8, r6    | add r17, r16, 4
    st r14, schedule+48      | xor r14, r15, r16          | ld r15, message(r18)       | add r16, r13, r17
    st r14, schedule+52      | rol-and r14, r15, 8, r7    | ror-and r15, r15, 8, r6    | ld r16, message(r16)
    xor r14, r14, r15        | rol-and r15, r16, 8, r7    | ror-and r16, r16, 8, r6    | ld r17, schedule
    st r14, schedule+56      | xor r14, r15, r16          | ld r15, schedule+8         | ld r16, schedule+32
    st r14, schedule+60      | ld r14, schedule+52        | xor r16, r17, r16          | ld r17, schedule+4
    xor r14, r15, r14        | ld r15, schedule+12        | ld r18, schedule+36        | ld r19, schedule+56
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+8
    st r14, schedule+64      | xor-rol r14, r15, r16, 1   | ld r15, schedule+16        | ld r16, schedule+40
    st r14, schedule+68      | ld r14, schedule+60        | xor r16, r17, r16          | ld r17, schedule+12
    xor r14, r15, r14        | ld r15, schedule+20        | ld r18, schedule+44        | ld r19, schedule+64
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+16
    st r14, schedule+72      | xor-rol r14, r15, r16, 1   | ld r15, schedule+24        | ld r16, schedule+48
    st r14, schedule+76      | ld r14, schedule+68        | xor r16, r17, r16          | ld r17, schedule+20
    xor r14, r15, r14        | ld r15, schedule+28        | ld r18, schedule+52        | ld r19, schedule+72
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+24
    st r14, schedule+80      | xor-rol r14, r15, r16, 1   | ld r15, schedule+32        | ld r16, schedule+56
    st r14, schedule+84      | ld r14, schedule+76        | xor r16, r17, r16          | ld r17, schedule+28
    xor r14, r15, r14        | ld r15, schedule+36        | ld r18, schedule+60        | ld r19, schedule+80
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+32
    st r14, schedule+88      | xor-rol r14, r15, r16, 1   | ld r15, schedule+40        | ld r16, schedule+64
    st r14, schedule+92      | ld r14, schedule+84        | xor r16, r17, r16          | ld r17, schedule+36
    xor r14, r15, r14        | ld r15, schedule+44        | ld r18, schedule+68        | ld r19, schedule+88
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+40
    st r14, schedule+96      | xor-rol r14, r15, r16, 1   | ld r15, schedule+48        | ld r16, schedule+72
    st r14, schedule+100     | ld r14, schedule+92        | xor r16, r17, r16          | ld r17, schedule+44
    xor r14, r15, r14        | ld r15, schedule+52        | ld r18, schedule+76        | ld r19, schedule+96
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+48
    st r14, schedule+104     | xor-rol r14, r15, r16, 1   | ld r15, schedule+56        | ld r16, schedule+80
    st r14, schedule+108     | ld r14, schedule+100       | xor r16, r17, r16          | ld r17, schedule+52
    xor r14, r15, r14        | ld r15, schedule+60        | ld r18, schedule+84        | ld r19, schedule+104
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+56
    st r14, schedule+112     | xor-rol r14, r15, r16, 1   | ld r15, schedule+64        | ld r16, schedule+88
    st r14, schedule+116     | ld r14, schedule+108       | xor r16, r17, r16          | ld r17, schedule+60
    xor r14, r15, r14        | ld r15, schedule+68        | ld r18, schedule+92        | ld r19, schedule+112
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+64
    st r14, schedule+120     | xor-rol r14, r15, r16, 1   | ld r15, schedule+72        | ld r16, schedule+96
    st r14, schedule+124     | ld r14, schedule+116       | xor r16, r17, r16          | ld r17, schedule+68
    xor r14, r15, r14        | ld r15, schedule+76        | ld r18, schedule+100       | ld r19, schedule+120
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+72
    st r14, schedule+128     | xor-rol r14, r15, r16, 1   | ld r15, schedule+80        | ld r16, schedule+104
    st r14, schedule+132     | ld r14, schedule+124       | xor r16, r17, r16          | ld r17, schedule+76
    xor r14, r15, r14        | ld r15, schedule+84        | ld r18, schedule+108       | ld r19, schedule+128
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+80
    st r14, schedule+136     | xor-rol r14, r15, r16, 1   | ld r15, schedule+88        | ld r16, schedule+112
    st r14, schedule+140     | ld r14, schedule+132       | xor r16, r17, r16          | ld r17, schedule+84
    xor r14, r15, r14        | ld r15, schedule+92        | ld r18, schedule+116       | ld r19, schedule+136
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+88
    st r14, schedule+144     | xor-rol r14, r15, r16, 1   | ld r15, schedule+96        | ld r16, schedule+120
    st r14, schedule+148     | ld r14, schedule+140       | xor r16, r17, r16          | ld r17, schedule+92
    xor r14, r15, r14        | ld r15, schedule+100       | ld r18, schedule+124       | ld r19, schedule+144
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+96
    st r14, schedule+152     | xor-rol r14, r15, r16, 1   | ld r15, schedule+104       | ld r16, schedule+128
    st r14, schedule+156     | ld r14, schedule+148       | xor r16, r17, r16          | ld r17, schedule+100
    xor r14, r15, r14        | ld r15, schedule+108       | ld r18, schedule+132       | ld r19, schedule+152
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+104
    st r14, schedule+160     | xor-rol r14, r15, r16, 1   | ld r15, schedule+112       | ld r16, schedule+136
    st r14, schedule+164     | ld r14, schedule+156       | xor r16, r17, r16          | ld r17, schedule+108
    xor r14, r15, r14        | ld r15, schedule+116       | ld r18, schedule+140       | ld r19, schedule+160
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+112
    st r14, schedule+168     | xor-rol r14, r15, r16, 1   | ld r15, schedule+120       | ld r16, schedule+144
    st r14, schedule+172     | ld r14, schedule+164       | xor r16, r17, r16          | ld r17, schedule+116
    xor r14, r15, r14        | ld r15, schedule+124       | ld r18, schedule+148       | ld r19, schedule+168
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+120
    st r14, schedule+176     | xor-rol r14, r15, r16, 1   | ld r15, schedule+128       | ld r16, schedule+152
    st r14, schedule+180     | ld r14, schedule+172       | xor r16, r17, r16          | ld r17, schedule+124
    xor r14, r15, r14        | ld r15, schedule+132       | ld r18, schedule+156       | ld r19, schedule+176
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+128
    st r14, schedule+184     | xor-rol r14, r15, r16, 1   | ld r15, schedule+136       | ld r16, schedule+160
    st r14, schedule+188     | ld r14, schedule+180       | xor r16, r17, r16          | ld r17, schedule+132
    xor r14, r15, r14        | ld r15, schedule+140       | ld r18, schedule+164       | ld r19, schedule+184
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+136
    st r14, schedule+192     | xor-rol r14, r15, r16, 1   | ld r15, schedule+144       | ld r16, schedule+168
    st r14, schedule+196     | ld r14, schedule+188       | xor r16, r17, r16          | ld r17, schedule+140
    xor r14, r15, r14        | ld r15, schedule+148       | ld r18, schedule+172       | ld r19, schedule+192
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+144
    st r14, schedule+200     | xor-rol r14, r15, r16, 1   | ld r15, schedule+152       | ld r16, schedule+176
    st r14, schedule+204     | ld r14, schedule+196       | xor r16, r17, r16          | ld r17, schedule+148
    xor r14, r15, r14        | ld r15, schedule+156       | ld r18, schedule+180       | ld r19, schedule+200
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+152
    st r14, schedule+208     | xor-rol r14, r15, r16, 1   | ld r15, schedule+160       | ld r16, schedule+184
    st r14, schedule+212     | ld r14, schedule+204       | xor r16, r17, r16          | ld r17, schedule+156
    xor r14, r15, r14        | ld r15, schedule+164       | ld r18, schedule+188       | ld r19, schedule+208
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+160
    st r14, schedule+216     | xor-rol r14, r15, r16, 1   | ld r15, schedule+168       | ld r16, schedule+192
    st r14, schedule+220     | ld r14, schedule+212       | xor r16, r17, r16          | ld r17, schedule+164
    xor r14, r15, r14        | ld r15, schedule+172       | ld r18, schedule+196       | ld r19, schedule+216
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+168
    st r14, schedule+224     | xor-rol r14, r15, r16, 1   | ld r15, schedule+176       | ld r16, schedule+200
    st r14, schedule+228     | ld r14, schedule+220       | xor r16, r17, r16          | ld r17, schedule+172
    xor r14, r15, r14        | ld r15, schedule+180       | ld r18, schedule+204       | ld r19, schedule+224
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+176
    st r14, schedule+232     | xor-rol r14, r15, r16, 1   | ld r15, schedule+184       | ld r16, schedule+208
    st r14, schedule+236     | ld r14, schedule+228       | xor r16, r17, r16          | ld r17, schedule+180
    xor r14, r15, r14        | ld r15, schedule+188       | ld r18, schedule+212       | ld r19, schedule+232
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+184
    st r14, schedule+240     | xor-rol r14, r15, r16, 1   | ld r15, schedule+192       | ld r16, schedule+216
    st r14, schedule+244     | ld r14, schedule+236       | xor r16, r17, r16          | ld r17, schedule+188
    xor r14, r15, r14        | ld r15, schedule+196       | ld r18, schedule+220       | ld r19, schedule+240
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+192
    st r14, schedule+248     | xor-rol r14, r15, r16, 1   | ld r15, schedule+200       | ld r16, schedule+224
    st r14, schedule+252     | ld r14, schedule+244       | xor r16, r17, r16          | ld r17, schedule+196
    xor r14, r15, r14        | ld r15, schedule+204       | ld r18, schedule+228       | ld r19, schedule+248
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+200
    st r14, schedule+256     | xor-rol r14, r15, r16, 1   | ld r15, schedule+208       | ld r16, schedule+232
    st r14, schedule+260     | ld r14, schedule+252       | xor r16, r17, r16          | ld r17, schedule+204
    xor r14, r15, r14        | ld r15, schedule+212       | ld r18, schedule+236       | ld r19, schedule+256
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+208
    st r14, schedule+264     | xor-rol r14, r15, r16, 1   | ld r15, schedule+216       | ld r16, schedule+240
    st r14, schedule+268     | ld r14, schedule+260       | xor r16, r17, r16          | ld r17, schedule+212
    xor r14, r15, r14        | ld r15, schedule+220       | ld r18, schedule+244       | ld r19, schedule+264
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+216
    st r14, schedule+272     | xor-rol r14, r15, r16, 1   | ld r15, schedule+224       | ld r16, schedule+248
    st r14, schedule+276     | ld r14, schedule+268       | xor r16, r17, r16          | ld r17, schedule+220
    xor r14, r15, r14        | ld r15, schedule+228       | ld r18, schedule+252       | ld r19, schedule+272
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+224
    st r14, schedule+280     | xor-rol r14, r15, r16, 1   | ld r15, schedule+232       | ld r16, schedule+256
    st r14, schedule+284     | ld r14, schedule+276       | xor r16, r17, r16          | ld r17, schedule+228
    xor r14, r15, r14        | ld r15, schedule+236       | ld r18, schedule+260       | ld r19, schedule+280
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+232
    st r14, schedule+288     | xor-rol r14, r15, r16, 1   | ld r15, schedule+240       | ld r16, schedule+264
    st r14, schedule+292     | ld r14, schedule+284       | xor r16, r17, r16          | ld r17, schedule+236
    xor r14, r15, r14        | ld r15, schedule+244       | ld r18, schedule+268       | ld r19, schedule+288
    xor-rol r14, r14, r16, 1 | xor r15, r15, r19          | xor r16, r17, r18          | ld r17, schedule+240
    st r14, schedule+296     | xor-rol r14, r15, r16, 1   | ld r15, schedule+248       | ld r16, schedule+272
    ld r18, schedule         | add r19, r5, r12           | add r20, r5, r11           | xor-and r21, r10, r11, r9
    rol r14, r8, 5           | st r14, schedule+300       | xor-add r18, r11, r21, r18 | rol r21, r9, 30
    add r14, r14, r19        | ld r19, schedule+4         | xor-and r22, r21, r10, r8  | ld r23, schedule+292
    add r14, r14, r18        | add r15, r19, r20          | rol r18, r8, 30            | xor r19, r15, r23
    rol r15, r14, 5          | xor-add r20, r10, r22, r15 | ld r22, schedule+8         | xor-add r23, r10, 0, r5
    add r14, r15, r20        | xor-and r15, r18, r21, r14 | add r20, r5, r21           | rol r24, r14, 30
    rol r15, r14, 5          | xor-add r21, r21, r15, r22 | ld r22, schedule+12        | xor-and r25, r24, r18, r14
    add r14, r15, r23        | add r15, r22, r20          | rol r16, r14, 30           | xor r17, r17, r16
    add r14, r14, r21        | xor-add r15, r18, r25, r15 | ld r18, schedule+16        | xor-add r20, r18, 0, r5
    rol r14, r14, 5          | xor-and r21, r16, r24, r14 | add r22, r5, r24           | rol r23, r14, 30
    add r14, r14, r15        | xor-add r15, r24, r21, r18 | ld r18, schedule+20        | ld r21, schedule+244
    rol r14, r14, 5          | xor-and r18, r23, r16, r14 | add r22, r18, r22          | rol r24, r14, 30
    add r14, r14, r20        | xor-add r16, r16, r18, r22 | ld r18, schedule+24        | xor-add r20, r16, 0, r5
    add r14, r14, r15        | add r15, r5, r23           | ld r22, schedule+252       | ld r25, schedule+276
    rol r14, r14, 5          | xor-and r26, r24, r23, r14 | rol r27, r14, 30           | ld r28, schedule+28
    add r14, r14, r16        | xor-add r15, r23, r26, r18 | add r16, r28, r15          | ld r18, schedule+296
    rol r14, r14, 5          | xor-and r23, r27, r24, r14 | rol r26, r14, 30           | ld r28, schedule+32
    add r14, r14, r20        | xor-add r16, r24, r23, r16 | xor-add r20, r24, 0, r5    | add r23, r5, r27
    add r14, r14, r15        | ld r15, schedule+36        | xor-rol r17, r19, r17, 1   | xor r18, r22, r18
    rol r14, r14, 5          | xor-and r15, r26, r27, r14 | rol r19, r14, 30           | add r22, r15, r23
    add r14, r14, r16        | xor-add r15, r27, r15, r28 | ld r16, schedule+40        | xor-add r23, r26, 0, r5
    rol r14, r14, 5          | xor-and r24, r19, r26, r14 | rol r27, r14, 30           | add r28, r5, r19
    add r14, r14, r20        | xor-add r20, r26, r24, r22 | ld r21, schedule+44        | xor r22, r21, r25
    add r14, r14, r15        | add r15, r21, r28          | st r17, schedule+304       | xor-rol r17, r18, r22, 1
    rol r14, r14, 5          | xor-and r18, r27, r19, r14 | rol r21, r14, 30           | ld r22, schedule+48
    add r14, r14, r20        | xor-add r16, r19, r18, r16 | xor-add r18, r27, 0, r5    | add r19, r5, r21
    rol r14, r14, 5          | xor-and r20, r21, r27, r14 | rol r24, r14, 30           | ld r25, schedule+52
    add r14, r14, r23        | xor-add r15, r27, r20, r15 | add r17, r25, r19          | st r17, schedule+308
    add r14, r14, r16        | ld r16, schedule+56        | xor-add r19, r24, 0, r5    | ld r20, schedule+248
    rol r14, r14, 5          | xor-and r23, r24, r21, r14 | rol r25, r14, 30           | ld r26, schedule+256
    add r14, r14, r15        | xor-add r15, r21, r23, r22 | add r21, r5, r25           | ld r22, schedule+60
    rol r14, r14, 5          | xor-and r21, r25, r24, r14 | rol r22, r14, 30           | add r23, r22, r21
    add r14, r14, r18        | xor-add r17, r24, r21, r17 | ld r18, schedule+64        | xor-add r21, r22, 0, r5
    add r14, r14, r15        | ld r15, schedule+280       | ld r24, schedule+300       | ld r27, schedule+252
    rol r14, r14, 5          | xor-and r28, r22, r25, r14 | rol r29, r14, 30           | ld r30, schedule+68
    add r14, r14, r17        | xor-add r16, r25, r28, r16 | add r17, r5, r29           | xor r24, r26, r24
    rol r14, r14, 5          | xor-and r17, r29, r22, r14 | rol r25, r14, 30           | add r26, r30, r17
    add r14, r14, r19        | xor-add r17, r22, r17, r23 | ld r19, schedule+72        | xor-add r22, r25, 0, r5
    add r14, r14, r16        | ld r15, schedule+76        | xor r16, r20, r15          | ld r20, schedule+260
    rol r14, r14, 5          | xor-and r23, r25, r29, r14 | rol r28, r14, 30           | ld r30, schedule+284
    add r14, r14, r17        | xor-add r17, r29, r23, r18 | add r18, r5, r28           | ld r23, schedule+80
    rol r14, r14, 5          | xor-and r15, r28, r25, r14 | rol r18, r14, 30           | add r29, r15, r18
    add r14, r14, r21        | xor-add r15, r25, r15, r26 | xor-add r21, r18, 0, r4    | ld r25, schedule+84
    add r14, r14, r17        | ld r16, schedule+304       | xor-rol r17, r24, r16, 1   | xor r24, r27, r30
    rol r14, r14, 5          | xor-and r26, r18, r28, r14 | rol r27, r14, 30           | ld r30, schedule+88
    add r14, r14, r15        | xor-add r15, r28, r26, r19 | add r19, r4, r27           | ld r26, schedule+92
    rol r14, r14, 5          | xor-and r19, r27, r18, r14 | rol r25, r14, 30           | add r28, r25, r19
    add r14, r14, r22        | xor-add r16, r18, r19, r29 | xor-add r18, r25, 0, r4    | xor r19, r20, r16
    add r14, r14, r15        | ld r15, schedule+96        | st r17, schedule+312       | xor-rol r17, r19, r24, 1
    rol r19, r14, 5          | xor r20, r14, r25          | rol r22, r14, 30           | ld r24, schedule+100
    add r16, r19, r16        | xor-add r17, r27, r20, r23 | add r19, r4, r22           | st r17, schedule+316
    rol r14, r16, 5          | rol-xor r16, r14, 30, r16  | rol r19, r16, 30           | add r20, r26, r19
    add r14, r14, r21        | xor-add r16, r25, r16, r28 | xor-add r21, r19, 0, r4    | ld r23, schedule+104
    add r14, r14, r17        | add r13, r13, r1           | ld r17, schedule+108       | nop
    rol r25, r14, 5          | xor r26, r14, r19          | rol r27, r14, 30           | nop
    add r16, r25, r16        | xor-add r22, r22, r26, r30 | add r25, r4, r27           | nop
    rol r14, r16, 5          | rol-xor r16, r14, 30, r16  | rol r24, r16, 30           | add r25, r24, r25
    add r14, r14, r18        | xor-add r16, r19, r16, r20 | xor-add r18, r24, 0, r4    | ld r19, schedule+112
    add r14, r14, r22        | ld r20, schedule+116       | nop                        | nop
    rol r22, r14, 5          | xor r26, r14, r24          | rol r28, r14, 30           | nop
    add r15, r22, r16        | xor-add r16, r27, r26, r15 | add r22, r4, r28           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r17, r15, 30           | add r22, r17, r22
    add r14, r14, r21        | xor-add r15, r24, r15, r25 | xor-add r21, r17, 0, r4    | ld r24, schedule+120
    add r14, r14, r16        | ld r16, schedule+124       | nop                        | nop
    rol r25, r14, 5          | xor r26, r14, r17          | rol r27, r14, 30           | nop
    add r15, r25, r15        | xor-add r23, r28, r26, r23 | add r25, r4, r27           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r20, r15, 30           | add r25, r20, r25
    add r14, r14, r18        | xor-add r15, r17, r15, r22 | xor-add r17, r20, 0, r4    | ld r18, schedule+128
    add r14, r14, r23        | ld r22, schedule+132       | nop                        | nop
    rol r23, r14, 5          | xor r26, r14, r20          | rol r28, r14, 30           | nop
    add r15, r23, r15        | xor-add r19, r27, r26, r19 | add r23, r4, r28           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r16, r15, 30           | add r23, r16, r23
    add r14, r14, r21        | xor-add r15, r20, r15, r25 | xor-add r20, r16, 0, r4    | ld r21, schedule+136
    add r14, r14, r19        | ld r19, schedule+140       | nop                        | nop
    rol r25, r14, 5          | xor r26, r14, r16          | rol r27, r14, 30           | nop
    add r15, r25, r15        | xor-add r24, r28, r26, r24 | add r25, r4, r27           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r22, r15, 30           | add r25, r22, r25
    add r14, r14, r17        | xor-add r15, r16, r15, r23 | xor-add r16, r22, 0, r4    | ld r17, schedule+144
    add r14, r14, r24        | ld r23, schedule+148       | nop                        | nop
    rol r24, r14, 5          | xor r26, r14, r22          | rol r28, r14, 30           | nop
    add r15, r24, r15        | xor-add r18, r27, r26, r18 | add r24, r4, r28           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r19, r15, 30           | add r24, r19, r24
    add r14, r14, r20        | xor-add r15, r22, r15, r25 | xor-add r20, r19, 0, r4    | ld r22, schedule+152
    add r14, r14, r18        | ld r18, schedule+156       | nop                        | nop
    rol r25, r14, 5          | xor r26, r14, r19          | rol r27, r14, 30           | nop
    add r15, r25, r15        | xor-add r21, r28, r26, r21 | add r25, r4, r27           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r23, r15, 30           | add r25, r23, r25
    add r14, r14, r16        | xor-add r15, r19, r15, r24 | xor-add r16, r23, 0, r4    | ld r19, schedule+160
    add r14, r14, r21        | nop                        | nop                        | nop
    rol r21, r14, 5          | xor r24, r14, r23          | rol r26, r14, 30           | ld r28, schedule+164
    add r15, r21, r15        | xor-add r17, r27, r24, r17 | add r21, r4, r26           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r18, r15, 30           | add r21, r18, r21
    add r14, r14, r20        | xor-add r15, r23, r15, r25 | xor-add r19, r18, 0, r19   | ld r20, schedule+168
    add r14, r14, r17        | nop                        | nop                        | nop
    rol r17, r14, 5          | xor r23, r14, r18          | rol r24, r14, 30           | nop
    add r15, r17, r15        | xor-add r17, r26, r23, r22 | add r22, r3, r24           | ld r23, schedule+172
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r22, r15, 30           | add r25, r28, r22
    add r14, r14, r16        | xor-add r15, r18, r15, r21 | and r16, r22, r24          | xor-add r18, r22, 0, r20
    add r14, r14, r17        | ld r17, schedule+176       | nop                        | nop
    rol r20, r14, 5          | xor-and r21, r22, r24, r14 | rol-xor r22, r14, 30, r22  | rol-and r24, r14, 30, r22
    add r14, r20, r15        | xor-add r15, r16, r21, r3  | rol r16, r14, 30           | ld r20, schedule+180
    rol r14, r14, 5          | and r21, r14, r22          | rol r22, r14, 30           | add r26, r3, r16
    add r14, r14, r19        | xor-add r19, r24, r21, r25 | and r21, r22, r16          | add r23, r23, r26
    add r14, r15, r14        | xor-add r15, r22, 0, r17   | ld r17, schedule+184       | nop
    rol r16, r14, 5          | xor-and r22, r22, r16, r14 | rol-xor r24, r14, 30, r22  | rol-and r25, r14, 30, r22
    add r14, r16, r19        | xor-add r16, r21, r22, r3  | rol r19, r14, 30           | ld r21, schedule+188
    rol r14, r14, 5          | and r22, r14, r24          | rol r24, r14, 30           | add r26, r3, r19
    add r14, r14, r18        | xor-add r18, r25, r22, r23 | and r20, r24, r19          | add r22, r20, r26
    add r14, r16, r14        | xor-add r16, r24, 0, r17   | ld r17, schedule+192       | nop
    rol r19, r14, 5          | xor-and r23, r24, r19, r14 | rol-xor r24, r14, 30, r24  | rol-and r25, r14, 30, r24
    add r14, r19, r18        | xor-add r18, r20, r23, r3  | rol r19, r14, 30           | ld r20, schedule+196
    rol r14, r14, 5          | and r23, r14, r24          | rol r24, r14, 30           | add r26, r3, r19
    add r14, r14, r15        | xor-add r15, r25, r23, r22 | and r21, r24, r19          | add r22, r21, r26
    add r14, r18, r14        | xor-add r17, r24, 0, r17   | ld r18, schedule+200       | nop
    rol r19, r14, 5          | xor-and r23, r24, r19, r14 | rol-xor r24, r14, 30, r24  | rol-and r25, r14, 30, r24
    add r14, r19, r15        | xor-add r15, r21, r23, r3  | rol r19, r14, 30           | ld r21, schedule+204
    rol r14, r14, 5          | and r23, r14, r24          | rol r24, r14, 30           | add r26, r3, r19
    add r14, r14, r16        | xor-add r16, r25, r23, r22 | and r20, r24, r19          | add r22, r20, r26
    add r14, r15, r14        | xor-add r15, r24, 0, r18   | ld r18, schedule+208       | nop
    rol r19, r14, 5          | xor-and r23, r24, r19, r14 | rol-xor r24, r14, 30, r24  | rol-and r25, r14, 30, r24
    add r14, r19, r16        | xor-add r16, r20, r23, r3  | rol r19, r14, 30           | ld r20, schedule+212
    rol r14, r14, 5          | and r23, r14, r24          | rol r24, r14, 30           | add r26, r3, r19
    add r14, r14, r17        | xor-add r17, r25, r23, r22 | and r21, r24, r19          | add r22, r21, r26
    add r14, r16, r14        | xor-add r16, r24, 0, r18   | ld r18, schedule+216       | nop
    rol r19, r14, 5          | xor-and r23, r24, r19, r14 | rol-xor r24, r14, 30, r24  | rol-and r25, r14, 30, r24
    add r14, r19, r17        | xor-add r17, r21, r23, r3  | rol r19, r14, 30           | ld r21, schedule+220
    rol r14, r14, 5          | and r23, r14, r24          | rol r24, r14, 30           | add r26, r3, r19
    add r14, r14, r15        | xor-add r15, r25, r23, r22 | and r20, r24, r19          | add r22, r20, r26
    add r14, r17, r14        | xor-add r17, r24, 0, r18   | ld r18, schedule+224       | nop
    rol r19, r14, 5          | xor-and r23, r24, r19, r14 | rol-xor r24, r14, 30, r24  | rol-and r25, r14, 30, r24
    add r14, r19, r15        | xor-add r15, r20, r23, r3  | rol r19, r14, 30           | ld r20, schedule+228
    rol r14, r14, 5          | and r23, r14, r24          | rol r24, r14, 30           | add r26, r3, r19
    add r14, r14, r16        | xor-add r16, r25, r23, r22 | and r21, r24, r19          | add r22, r21, r26
    add r14, r15, r14        | xor-add r15, r24, 0, r18   | ld r18, schedule+232       | nop
    rol r19, r14, 5          | xor-and r23, r24, r19, r14 | rol-xor r24, r14, 30, r24  | rol-and r25, r14, 30, r24
    add r14, r19, r16        | xor-add r16, r21, r23, r3  | rol r19, r14, 30           | ld r21, schedule+236
    rol r14, r14, 5          | and r23, r14, r24          | rol r24, r14, 30           | add r26, r3, r19
    add r14, r14, r17        | xor-add r17, r25, r23, r22 | and r20, r24, r19          | add r22, r20, r26
    add r14, r16, r14        | xor-add r16, r24, 0, r18   | ld r18, schedule+240       | nop
    rol r19, r14, 5          | xor-and r23, r24, r19, r14 | rol-xor r24, r14, 30, r24  | rol-and r25, r14, 30, r24
    add r14, r19, r17        | xor-add r17, r20, r23, r3  | rol r19, r14, 30           | ld r20, schedule+244
    rol r14, r14, 5          | and r23, r14, r24          | rol r24, r14, 30           | add r26, r3, r19
    add r14, r14, r15        | xor-add r15, r25, r23, r22 | and r21, r24, r19          | add r22, r21, r26
    add r14, r17, r14        | xor-add r17, r24, 0, r2    | ld r23, schedule+248       | nop
    rol r19, r14, 5          | xor-and r24, r24, r19, r14 | rol-xor r25, r14, 30, r24  | rol-and r26, r14, 30, r24
    add r14, r19, r15        | xor-add r15, r21, r24, r3  | rol r19, r14, 30           | ld r21, schedule+252
    rol r14, r14, 5          | and r24, r14, r25          | rol r25, r14, 30           | add r27, r2, r19
    add r14, r14, r16        | xor-add r16, r26, r24, r22 | add r20, r20, r27          | xor-add r22, r25, 0, r2
    add r14, r15, r14        | ld r15, schedule+256       | ld r24, schedule+260       | nop
    rol r26, r14, 5          | xor r27, r14, r25          | rol r28, r14, 30           | nop
    add r16, r26, r16        | xor-add r18, r19, r27, r18 | add r19, r2, r28           | nop
    rol r14, r16, 5          | rol-xor r16, r14, 30, r16  | rol r19, r16, 30           | add r21, r21, r19
    add r14, r14, r17        | xor-add r16, r25, r16, r20 | xor-add r17, r19, 0, r2    | ld r20, schedule+264
    add r14, r14, r18        | ld r18, schedule+268       | nop                        | nop
    rol r25, r14, 5          | xor r26, r14, r19          | rol r27, r14, 30           | nop
    add r16, r25, r16        | xor-add r23, r28, r26, r23 | add r25, r2, r27           | nop
    rol r14, r16, 5          | rol-xor r16, r14, 30, r16  | rol r24, r16, 30           | add r25, r24, r25
    add r14, r14, r22        | xor-add r16, r19, r16, r21 | xor-add r19, r24, 0, r2    | ld r21, schedule+272
    add r14, r14, r23        | ld r22, schedule+276       | nop                        | nop
    rol r23, r14, 5          | xor r26, r14, r24          | rol r28, r14, 30           | nop
    add r15, r23, r16        | xor-add r16, r27, r26, r15 | add r23, r2, r28           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r18, r15, 30           | add r23, r18, r23
    add r14, r14, r17        | xor-add r15, r24, r15, r25 | xor-add r17, r18, 0, r2    | ld r24, schedule+280
    add r14, r14, r16        | ld r16, schedule+284       | nop                        | nop
    rol r25, r14, 5          | xor r26, r14, r18          | rol r27, r14, 30           | nop
    add r15, r25, r15        | xor-add r20, r28, r26, r20 | add r25, r2, r27           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r22, r15, 30           | add r25, r22, r25
    add r14, r14, r19        | xor-add r15, r18, r15, r23 | xor-add r18, r22, 0, r2    | ld r19, schedule+288
    add r14, r14, r20        | ld r20, schedule+292       | nop                        | nop
    rol r23, r14, 5          | xor r26, r14, r22          | rol r28, r14, 30           | nop
    add r15, r23, r15        | xor-add r21, r27, r26, r21 | add r23, r2, r28           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r16, r15, 30           | add r23, r16, r23
    add r14, r14, r17        | xor-add r15, r22, r15, r25 | xor-add r17, r16, 0, r2    | ld r22, schedule+296
    add r14, r14, r21        | ld r21, schedule+300       | nop                        | nop
    rol r25, r14, 5          | xor r26, r14, r16          | rol r27, r14, 30           | nop
    add r15, r25, r15        | xor-add r24, r28, r26, r24 | add r25, r2, r27           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r20, r15, 30           | add r25, r20, r25
    add r14, r14, r18        | xor-add r15, r16, r15, r23 | xor-add r16, r20, 0, r2    | ld r18, schedule+304
    add r14, r14, r24        | ld r23, schedule+308       | nop                        | nop
    rol r24, r14, 5          | xor r26, r14, r20          | rol r28, r14, 30           | nop
    add r15, r24, r15        | xor-add r19, r27, r26, r19 | add r24, r2, r28           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r21, r15, 30           | add r24, r21, r24
    add r14, r14, r17        | xor-add r15, r20, r15, r25 | xor-add r17, r21, 0, r2    | ld r20, schedule+312
    add r14, r14, r19        | ld r19, schedule+316       | nop                        | nop
    rol r25, r14, 5          | xor r26, r14, r21          | rol r27, r14, 30           | nop
    add r15, r25, r15        | xor-add r22, r28, r26, r22 | add r25, r2, r27           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r23, r15, 30           | add r25, r23, r25
    add r14, r14, r16        | xor-add r15, r21, r15, r24 | xor-add r16, r23, 0, r2    | nop
    add r14, r14, r22        | nop                        | nop                        | nop
    rol r21, r14, 5          | xor r22, r14, r23          | rol r24, r14, 30           | nop
    add r15, r21, r15        | xor-add r18, r27, r22, r18 | add r21, r2, r24           | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r19, r15, 30           | add r21, r19, r21
    add r14, r14, r17        | xor-add r15, r23, r15, r25 | xor-add r12, r19, 0, r12   | nop
    add r14, r14, r18        | nop                        | nop                        | nop
    rol r17, r14, 5          | xor r18, r14, r19          | rol r22, r14, 30           | nop
    add r15, r17, r15        | xor-add r17, r24, r18, r20 | add r11, r11, r22          | nop
    rol r14, r15, 5          | rol-xor r15, r14, 30, r15  | rol r18, r15, 30           | nop
    add r14, r14, r16        | xor-add r15, r19, r15, r21 | add r10, r10, r18          | nop
    add r14, r14, r17        | nop                        | nop                        | nop
    rol r14, r14, 5          | add r9, r9, r14            | nop                        | nop
    add r14, r14, r15        | nop                        | nop                        | nop
    add r8, r8, r14          | bne r13, r0, loop_4        | nop                        | nop
    st r8, digest            | st r9, digest+4            | st r10, digest+8           | st r11, digest+12
    st r12, digest+16        | nop                        | nop                        | nop
