; sha1 on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 64                 | ld r2, constant_ca62c1d6  | ld r3, constant_8f1bbcdc  | li r4, -80
    ld r5, constant_6ed9eba1  | li r6, -72                | ld r7, constant_5a827999  | li r8, -252
    li r9, -60                | ld r10, constant_ff00ff00 | ld r11, constant_ff00ff   | ld r12, digest
    ld r13, digest+4          | ld r14, digest+8          | ld r15, digest+12         | ld r16, digest+16
    xor r17, 0, 0             | nop                       | nop                       | nop
loop_5:
    xor r18, r9, 0            | xor r19, 0, 0             | nop                       | nop
loop_6:
    add r20, r17, r19         | nop                       | nop                       | nop
    ld r20, message(r20)      | nop                       | nop                       | nop
    rol r20, r20, 8           | ror r21, r20, 8           | nop                       | nop
    and r20, r20, r11         | and r21, r21, r10         | nop                       | nop
    xor r20, r20, r21         | nop                       | nop                       | nop
    add r18, r18, 4           | st r20, schedule+60(r18)  | add r19, r19, 4           | bne r18, 0, loop_6
    xor r18, r8, 0            | nop                       | nop                       | nop
loop_13:
    ld r19, schedule+252(r18) | ld r20, schedule+260(r18) | ld r21, schedule+284(r18) | ld r22, schedule+304(r18)
    xor r19, r21, r22         | xor r20, r19, r20         | nop                       | nop
    xor r19, r19, r20         | nop                       | nop                       | nop
    rol r19, r19, 1           | nop                       | nop                       | nop
    add r18, r18, 4           | st r19, schedule+316(r18) | bne r18, 0, loop_13       | nop
    ld r18, schedule          | xor r19, r14, r15         | add r20, r7, r15          | rol r21, r13, 30
    add r18, r18, r7          | xor r22, r15, 0           | xor r23, r6, 0            | xor r24, r13, 0
    xor r25, r16, 0           | xor r26, r14, 0           | xor r27, r12, 0           | nop
rounds_21:
    .rounds 2 bound 5
    and r18, r24, r19         | rol r19, r27, 5           | add r24, r25, r18         | xor r25, r21, r26
    xor r18, r22, r18         | add r19, r19, r24         | ld r22, schedule+76(r23)  | and r24, r27, r25
    add r24, r18, r19         | xor r18, r26, r24         | add r19, r22, r20         | xor r25, r26, 0
    add r23, r23, 8           | rol r18, r24, 5           | add r19, r18, r19         | rol r26, r27, 30
    ld r18, schedule+72(r23)  | xor r19, r26, r21         | add r20, r7, r21          | add r27, r18, r19
    add r18, r18, r7          | rol r21, r24, 30          | xor r22, r21, 0           | bne r23, 0, rounds_21
    and r18, r24, r19         | rol r19, r27, 5           | add r23, r25, r18         | xor r24, r21, r26
    xor r18, r22, r18         | add r19, r19, r23         | ld r22, schedule+76       | and r23, r27, r24
    add r18, r18, r19         | xor r19, r26, r23         | add r20, r22, r20         | xor r22, r26, 0
    rol r19, r18, 5           | add r20, r19, r20         | rol r23, r27, 30          | xor r24, r4, 0
    add r19, r19, r20         | xor r20, r21, 0           | nop                       | nop
rounds_32:
    .rounds 2 bound 5
    ld r21, schedule+160(r24) | xor r22, r18, r23         | add r25, r5, r22          | add r26, r5, r20
    xor r20, r20, r22         | rol r21, r19, 5           | add r22, r21, r25         | ld r25, schedule+164(r24)
    add r18, r20, r22         | rol r20, r18, 30          | xor r22, r19, r23         | add r25, r25, r26
    add r24, r24, 8           | add r18, r21, r18         | xor r21, r20, r22         | xor r22, r23, 0
    rol r19, r18, 5           | add r21, r21, r25         | rol r23, r19, 30          | nop
    add r19, r19, r21         | bne r24, 0, rounds_32     | nop                       | nop
    xor r18, r4, 0            | xor r20, r20, 0           | xor r21, r18, 0           | xor r23, r23, 0
    xor r19, r22, 0           | xor r22, r19, 0           | nop                       | nop
rounds_40:
    .rounds 2 bound 6
    ld r19, schedule+240(r18) | xor r24, r23, r20         | add r25, r3, r19          | xor r26, r20, 0
    and r19, r23, r20         | rol r25, r22, 5           | add r27, r19, r25         | rol r20, r21, 30
    and r21, r21, r24         | add r24, r25, r27         | xor r25, r20, r23         | add r26, r3, r26
    xor r19, r19, r21         | ld r21, schedule+244(r18) | and r25, r20, r23         | and r27, r22, r25
    add r18, r18, 8           | add r21, r19, r24         | xor r19, r25, r27         | add r24, r21, r26
    rol r22, r21, 5           | add r24, r19, r24         | rol r23, r22, 30          | xor r19, r23, 0
    add r22, r22, r24         | bne r18, 0, rounds_40     | nop                       | nop
    xor r18, r4, 0            | xor r19, r20, 0           | xor r20, r21, 0           | xor r21, r19, 0
    xor r22, r23, 0           | xor r23, r22, 0           | nop                       | nop
rounds_49:
    .rounds 2 bound 5
    ld r21, schedule+320(r18) | xor r24, r20, r22         | add r25, r2, r21          | add r26, r2, r19
    xor r19, r19, r24         | rol r21, r23, 5           | add r24, r21, r25         | ld r25, schedule+324(r18)
    add r20, r19, r24         | rol r19, r20, 30          | xor r24, r23, r22         | add r25, r25, r26
    add r18, r18, 8           | add r20, r21, r20         | xor r22, r19, r24         | xor r21, r22, 0
    rol r23, r20, 5           | add r24, r22, r25         | rol r22, r23, 30          | nop
    add r23, r23, r24         | bne r18, 0, rounds_49     | nop                       | nop
    add r17, r17, r1          | add r12, r12, r23         | add r13, r13, r20         | add r14, r14, r22
    add r15, r15, r19         | add r16, r16, r21         | bne r17, r0, loop_5       | nop
    st r12, digest            | st r13, digest+4          | st r14, digest+8          | st r15, digest+12
    st r16, digest+16         | nop                       | nop                       | nop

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
    li r1, 64                | ld r2, constant_ca62c1d6 | ld r3, constant_8f1bbcdc | ld r4, constant_6ed9eba1
    ld r5, constant_5a827999 | ld r6, constant_ff00ff00 | ld r7, constant_ff00ff   | ld r8, digest
    ld r9, digest+4          | ld r10, digest+8         | ld r11, digest+12        | ld r12, digest+16
    xor r13, 0, 0            | nop                      | nop                      | nop
loop_4:
    add r14, r13, 0          | add r15, 0, 4            | nop                      | nop
    add r14, r13, r15        | add r15, r15, 4          | ld r16, message(r14)     | nop
    add r15, r13, r15        | add r16, r15, 4          | rol r17, r16, 8          | ror r18, r16, 8
    add r16, r13, r16        | add r17, r16, 4          | and r18, r17, r7         | and r19, r18, r6
    add r14, r13, r17        | add r17, r17, 4          | xor r18, r18, r19        | ld r19, message(r14)
    add r17, r13, r17        | add r18, r17, 4          | st r18, schedule         | rol r20, r19, 8
    add r18, r13, r18        | add r19, r18, 4          | ror r20, r19, 8          | and r21, r20, r7
    add r15, r13, r19        | add r19, r19, 4          | and r20, r20, r6         | ld r22, message(r15)
    add r19, r13, r19        | add r20, r19, 4          | xor r21, r21, r20        | rol r23, r22, 8
    add r20, r13, r20        | add r21, r20, 4          | st r21, schedule+4       | ror r22, r22, 8
    add r21, r13, r21        | add r22, r21, 4          | and r23, r23, r7         | and r24, r22, r6
    add r16, r13, r22        | add r22, r22, 4          | xor r23, r23, r24        | ld r24, message(r16)
    add r22, r13, r22        | add r23, r22, 4          | st r23, schedule+8       | rol r25, r24, 8
    add r23, r13, r23        | add r24, r23, 4          | ror r25, r24, 8          | and r26, r25, r7
    add r14, r13, r24        | add r24, r24, 4          | and r25, r25, r6         | ld r27, message(r14)
    add r24, r13, r24        | add r13, r13, r1         | xor r25, r26, r25        | rol r26, r27, 8
    st r25, schedule+12      | ror r17, r27, 8          | and r25, r26, r7         | ld r26, message(r17)
    and r17, r17, r6         | rol r18, r26, 8          | ror r26, r26, 8          | ld r27, message(r18)
    xor r17, r25, r17        | and r18, r18, r7         | and r25, r26, r6         | rol r26, r27, 8
    st r17, schedule+16      | xor r17, r18, r25        | ror r18, r27, 8          | and r25, r26, r7
    st r17, schedule+20      | and r15, r18, r6         | ld r17, message(r15)     | ld r18, message(r19)
    xor r15, r25, r15        | rol r17, r17, 8          | ror r19, r17, 8          | rol r25, r18, 8
    st r15, schedule+24      | and r15, r17, r7         | and r17, r19, r6         | ror r18, r18, 8
    xor r15, r15, r17        | and r17, r25, r7         | and r18, r18, r6         | ld r19, message(r20)
    st r15, schedule+28      | xor r15, r17, r18        | rol r17, r19, 8          | ror r18, r19, 8
    st r15, schedule+32      | and r15, r17, r7         | and r17, r18, r6         | ld r18, message(r21)
    xor r15, r15, r17        | rol r16, r18, 8          | ror r17, r18, 8          | ld r18, message(r16)
    st r15, schedule+36      | and r15, r16, r7         | and r16, r17, r6         | rol r17, r18, 8
    xor r15, r15, r16        | ror r16, r18, 8          | and r17, r17, r7         | ld r18, message(r22)
    st r15, schedule+40      | and r15, r16, r6         | rol r16, r18, 8          | ror r18, r18, 8
    xor r15, r17, r15        | and r16, r16, r7         | and r17, r18, r6         | ld r18, message(r23)
    st r15, schedule+44      | xor r15, r16, r17        | rol r16, r18, 8          | ror r17, r18, 8
    st r15, schedule+48      | and r14, r16, r7         | and r15, r17, r6         | ld r16, message(r14)
    xor r14, r14, r15        | rol r15, r16, 8          | ror r16, r16, 8          | ld r17, message(r24)
    st r14, schedule+52      | and r14, r15, r7         | and r15, r16, r6         | rol r16, r17, 8
    xor r14, r14, r15        | ror r15, r17, 8          | and r16, r16, r7         | ld r17, schedule
    st r14, schedule+56      | and r14, r15, r6         | ld r15, schedule+8       | ld r18, schedule+32
    xor r14, r16, r14        | ld r15, schedule+52      | xor r16, r17, r15        | ld r17, schedule+4
    st r14, schedule+60      | xor r14, r18, r15        | ld r15, schedule+12      | ld r18, schedule+36
    xor r14, r14, r16        | ld r15, schedule+56      | xor r16, r17, r15        | ld r17, schedule+8
    rol r14, r14, 1          | xor r15, r18, r15        | ld r18, schedule+16      | ld r19, schedule+40
    st r14, schedule+64      | xor r14, r15, r16        | ld r15, schedule+60      | xor r16, r17, r18
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+12      | ld r18, schedule+20
    st r14, schedule+68      | xor r14, r15, r16        | ld r15, schedule+44      | ld r16, schedule+64
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+16
    st r14, schedule+72      | xor r14, r15, r16        | ld r15, schedule+24      | ld r16, schedule+48
    rol r14, r14, 1          | ld r15, schedule+68      | xor r17, r17, r15        | ld r18, schedule+20
    st r14, schedule+76      | xor r14, r16, r15        | ld r15, schedule+28      | ld r16, schedule+52
    xor r14, r14, r17        | ld r15, schedule+72      | xor r17, r18, r15        | ld r18, schedule+24
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+32      | ld r19, schedule+56
    st r14, schedule+80      | xor r14, r15, r17        | ld r15, schedule+76      | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+28      | ld r18, schedule+36
    st r14, schedule+84      | xor r14, r15, r16        | ld r15, schedule+60      | ld r16, schedule+80
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+32
    st r14, schedule+88      | xor r14, r15, r16        | ld r15, schedule+40      | ld r16, schedule+64
    rol r14, r14, 1          | ld r15, schedule+84      | xor r17, r17, r15        | ld r18, schedule+36
    st r14, schedule+92      | xor r14, r16, r15        | ld r15, schedule+44      | ld r16, schedule+68
    xor r14, r14, r17        | ld r15, schedule+88      | xor r17, r18, r15        | ld r18, schedule+40
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+48      | ld r19, schedule+72
    st r14, schedule+96      | xor r14, r15, r17        | ld r15, schedule+92      | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+44      | ld r18, schedule+52
    st r14, schedule+100     | xor r14, r15, r16        | ld r15, schedule+76      | ld r16, schedule+96
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+48
    st r14, schedule+104     | xor r14, r15, r16        | ld r15, schedule+56      | ld r16, schedule+80
    rol r14, r14, 1          | ld r15, schedule+100     | xor r17, r17, r15        | ld r18, schedule+52
    st r14, schedule+108     | xor r14, r16, r15        | ld r15, schedule+60      | ld r16, schedule+84
    xor r14, r14, r17        | ld r15, schedule+104     | xor r17, r18, r15        | ld r18, schedule+56
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+64      | ld r19, schedule+88
    st r14, schedule+112     | xor r14, r15, r17        | ld r15, schedule+108     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+60      | ld r18, schedule+68
    st r14, schedule+116     | xor r14, r15, r16        | ld r15, schedule+92      | ld r16, schedule+112
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+64
    st r14, schedule+120     | xor r14, r15, r16        | ld r15, schedule+72      | ld r16, schedule+96
    rol r14, r14, 1          | ld r15, schedule+116     | xor r17, r17, r15        | ld r18, schedule+68
    st r14, schedule+124     | xor r14, r16, r15        | ld r15, schedule+76      | ld r16, schedule+100
    xor r14, r14, r17        | ld r15, schedule+120     | xor r17, r18, r15        | ld r18, schedule+72
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+80      | ld r19, schedule+104
    st r14, schedule+128     | xor r14, r15, r17        | ld r15, schedule+124     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+76      | ld r18, schedule+84
    st r14, schedule+132     | xor r14, r15, r16        | ld r15, schedule+108     | ld r16, schedule+128
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+80
    st r14, schedule+136     | xor r14, r15, r16        | ld r15, schedule+88      | ld r16, schedule+112
    rol r14, r14, 1          | ld r15, schedule+132     | xor r17, r17, r15        | ld r18, schedule+84
    st r14, schedule+140     | xor r14, r16, r15        | ld r15, schedule+92      | ld r16, schedule+116
    xor r14, r14, r17        | ld r15, schedule+136     | xor r17, r18, r15        | ld r18, schedule+88
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+96      | ld r19, schedule+120
    st r14, schedule+144     | xor r14, r15, r17        | ld r15, schedule+140     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+92      | ld r18, schedule+100
    st r14, schedule+148     | xor r14, r15, r16        | ld r15, schedule+124     | ld r16, schedule+144
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+96
    st r14, schedule+152     | xor r14, r15, r16        | ld r15, schedule+104     | ld r16, schedule+128
    rol r14, r14, 1          | ld r15, schedule+148     | xor r17, r17, r15        | ld r18, schedule+100
    st r14, schedule+156     | xor r14, r16, r15        | ld r15, schedule+108     | ld r16, schedule+132
    xor r14, r14, r17        | ld r15, schedule+152     | xor r17, r18, r15        | ld r18, schedule+104
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+112     | ld r19, schedule+136
    st r14, schedule+160     | xor r14, r15, r17        | ld r15, schedule+156     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+108     | ld r18, schedule+116
    st r14, schedule+164     | xor r14, r15, r16        | ld r15, schedule+140     | ld r16, schedule+160
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+112
    st r14, schedule+168     | xor r14, r15, r16        | ld r15, schedule+120     | ld r16, schedule+144
    rol r14, r14, 1          | ld r15, schedule+164     | xor r17, r17, r15        | ld r18, schedule+116
    st r14, schedule+172     | xor r14, r16, r15        | ld r15, schedule+124     | ld r16, schedule+148
    xor r14, r14, r17        | ld r15, schedule+168     | xor r17, r18, r15        | ld r18, schedule+120
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+128     | ld r19, schedule+152
    st r14, schedule+176     | xor r14, r15, r17        | ld r15, schedule+172     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+124     | ld r18, schedule+132
    st r14, schedule+180     | xor r14, r15, r16        | ld r15, schedule+156     | ld r16, schedule+176
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+128
    st r14, schedule+184     | xor r14, r15, r16        | ld r15, schedule+136     | ld r16, schedule+160
    rol r14, r14, 1          | ld r15, schedule+180     | xor r17, r17, r15        | ld r18, schedule+132
    st r14, schedule+188     | xor r14, r16, r15        | ld r15, schedule+140     | ld r16, schedule+164
    xor r14, r14, r17        | ld r15, schedule+184     | xor r17, r18, r15        | ld r18, schedule+136
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+144     | ld r19, schedule+168
    st r14, schedule+192     | xor r14, r15, r17        | ld r15, schedule+188     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+140     | ld r18, schedule+148
    st r14, schedule+196     | xor r14, r15, r16        | ld r15, schedule+172     | ld r16, schedule+192
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+144
    st r14, schedule+200     | xor r14, r15, r16        | ld r15, schedule+152     | ld r16, schedule+176
    rol r14, r14, 1          | ld r15, schedule+196     | xor r17, r17, r15        | ld r18, schedule+148
    st r14, schedule+204     | xor r14, r16, r15        | ld r15, schedule+156     | ld r16, schedule+180
    xor r14, r14, r17        | ld r15, schedule+200     | xor r17, r18, r15        | ld r18, schedule+152
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+160     | ld r19, schedule+184
    st r14, schedule+208     | xor r14, r15, r17        | ld r15, schedule+204     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+156     | ld r18, schedule+164
    st r14, schedule+212     | xor r14, r15, r16        | ld r15, schedule+188     | ld r16, schedule+208
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+160
    st r14, schedule+216     | xor r14, r15, r16        | ld r15, schedule+168     | ld r16, schedule+192
    rol r14, r14, 1          | ld r15, schedule+212     | xor r17, r17, r15        | ld r18, schedule+164
    st r14, schedule+220     | xor r14, r16, r15        | ld r15, schedule+172     | ld r16, schedule+196
    xor r14, r14, r17        | ld r15, schedule+216     | xor r17, r18, r15        | ld r18, schedule+168
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+176     | ld r19, schedule+200
    st r14, schedule+224     | xor r14, r15, r17        | ld r15, schedule+220     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+172     | ld r18, schedule+180
    st r14, schedule+228     | xor r14, r15, r16        | ld r15, schedule+204     | ld r16, schedule+224
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+176
    st r14, schedule+232     | xor r14, r15, r16        | ld r15, schedule+184     | ld r16, schedule+208
    rol r14, r14, 1          | ld r15, schedule+228     | xor r17, r17, r15        | ld r18, schedule+180
    st r14, schedule+236     | xor r14, r16, r15        | ld r15, schedule+188     | ld r16, schedule+212
    xor r14, r14, r17        | ld r15, schedule+232     | xor r17, r18, r15        | ld r18, schedule+184
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+192     | ld r19, schedule+216
    st r14, schedule+240     | xor r14, r15, r17        | ld r15, schedule+236     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+188     | ld r18, schedule+196
    st r14, schedule+244     | xor r14, r15, r16        | ld r15, schedule+220     | ld r16, schedule+240
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+192
    st r14, schedule+248     | xor r14, r15, r16        | ld r15, schedule+200     | ld r16, schedule+224
    rol r14, r14, 1          | ld r15, schedule+244     | xor r17, r17, r15        | ld r18, schedule+196
    st r14, schedule+252     | xor r14, r16, r15        | ld r15, schedule+204     | ld r16, schedule+228
    xor r14, r14, r17        | ld r15, schedule+248     | xor r17, r18, r15        | ld r18, schedule+200
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+208     | ld r19, schedule+232
    st r14, schedule+256     | xor r14, r15, r17        | ld r15, schedule+252     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+204     | ld r18, schedule+212
    st r14, schedule+260     | xor r14, r15, r16        | ld r15, schedule+236     | ld r16, schedule+256
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+208
    st r14, schedule+264     | xor r14, r15, r16        | ld r15, schedule+216     | ld r16, schedule+240
    rol r14, r14, 1          | ld r15, schedule+260     | xor r17, r17, r15        | ld r18, schedule+212
    st r14, schedule+268     | xor r14, r16, r15        | ld r15, schedule+220     | ld r16, schedule+244
    xor r14, r14, r17        | ld r15, schedule+264     | xor r17, r18, r15        | ld r18, schedule+216
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+224     | ld r19, schedule+248
    st r14, schedule+272     | xor r14, r15, r17        | ld r15, schedule+268     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+220     | ld r18, schedule+228
    st r14, schedule+276     | xor r14, r15, r16        | ld r15, schedule+252     | ld r16, schedule+272
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+224
    st r14, schedule+280     | xor r14, r15, r16        | ld r15, schedule+232     | ld r16, schedule+256
    rol r14, r14, 1          | ld r15, schedule+276     | xor r17, r17, r15        | ld r18, schedule+228
    st r14, schedule+284     | xor r14, r16, r15        | ld r15, schedule+236     | ld r16, schedule+260
    xor r14, r14, r17        | ld r15, schedule+280     | xor r17, r18, r15        | ld r18, schedule+232
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+240     | ld r19, schedule+264
    st r14, schedule+288     | xor r14, r15, r17        | ld r15, schedule+284     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+236     | ld r18, schedule+244
    st r14, schedule+292     | xor r14, r15, r16        | ld r15, schedule+268     | ld r16, schedule+288
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule+240
    st r14, schedule+296     | xor r14, r15, r16        | ld r15, schedule+248     | ld r16, schedule+272
    rol r14, r14, 1          | ld r15, schedule+292     | xor r17, r17, r15        | ld r18, schedule+244
    st r14, schedule+300     | xor r14, r16, r15        | ld r15, schedule+252     | ld r16, schedule+276
    xor r14, r14, r17        | ld r15, schedule+296     | xor r17, r18, r15        | ld r18, schedule+248
    rol r14, r14, 1          | xor r15, r16, r15        | ld r16, schedule+256     | ld r19, schedule+280
    st r14, schedule+304     | xor r14, r15, r17        | ld r15, schedule+300     | xor r16, r18, r16
    rol r14, r14, 1          | xor r15, r19, r15        | ld r17, schedule+252     | ld r18, schedule+260
    st r14, schedule+308     | xor r14, r15, r16        | ld r15, schedule+284     | ld r16, schedule+304
    rol r14, r14, 1          | xor r15, r15, r16        | xor r16, r17, r18        | ld r17, schedule
    st r14, schedule+312     | xor r14, r15, r16        | xor r15, r10, r11        | add r16, r5, r11
    rol r14, r14, 1          | add r17, r17, r5         | rol r18, r9, 30          | xor r19, r11, 0
    st r14, schedule+316     | and r14, r9, r15         | rol r15, r8, 5           | add r17, r12, r17
    xor r14, r18, r10        | xor r15, r19, r14        | add r17, r15, r17        | ld r19, schedule+4
    and r14, r8, r14         | add r15, r15, r17        | add r16, r19, r16        | xor r17, r10, 0
    xor r14, r10, r14        | rol r19, r15, 5          | rol r20, r8, 30          | ld r21, schedule+8
    add r14, r14, r16        | xor r16, r20, r18        | add r21, r5, r18         | add r22, r21, r5
    add r14, r19, r14        | rol r15, r15, 30         | xor r16, r18, 0          | and r18, r15, r16
    rol r16, r14, 5          | add r17, r17, r22        | xor r18, r15, r20        | xor r19, r16, r18
    add r16, r16, r17        | ld r17, schedule+12      | and r18, r14, r18        | xor r22, r20, 0
    add r14, r19, r16        | xor r16, r20, r18        | add r17, r17, r21        | rol r18, r14, 30
    rol r16, r14, 5          | add r17, r16, r17        | ld r19, schedule+16      | xor r20, r18, r15
    add r16, r16, r17        | add r17, r5, r15         | add r19, r19, r5         | rol r21, r14, 30
    xor r14, r15, 0          | and r15, r14, r20        | rol r19, r16, 5          | add r20, r22, r19
    xor r14, r21, r18        | xor r15, r14, r15        | add r19, r19, r20        | ld r20, schedule+20
    and r14, r16, r14        | add r15, r15, r19        | add r17, r20, r17        | xor r19, r18, 0
    xor r14, r18, r14        | rol r16, r15, 5          | rol r18, r16, 30         | ld r20, schedule+24
    add r14, r14, r17        | xor r17, r18, r21        | add r20, r5, r21         | add r22, r20, r5
    add r14, r16, r14        | rol r15, r15, 30         | xor r16, r21, 0          | and r17, r15, r17
    rol r16, r14, 5          | add r17, r19, r22        | xor r19, r15, r18        | xor r21, r16, r17
    add r16, r16, r17        | ld r17, schedule+28      | and r19, r14, r19        | xor r22, r18, 0
    add r14, r21, r16        | xor r16, r18, r19        | add r17, r17, r20        | rol r18, r14, 30
    rol r16, r14, 5          | add r17, r16, r17        | ld r19, schedule+32      | xor r20, r18, r15
    add r16, r16, r17        | add r17, r5, r15         | add r19, r19, r5         | rol r21, r14, 30
    xor r14, r15, 0          | and r15, r14, r20        | rol r19, r16, 5          | add r20, r22, r19
    xor r14, r21, r18        | xor r15, r14, r15        | add r19, r19, r20        | ld r20, schedule+36
    and r14, r16, r14        | add r15, r15, r19        | add r17, r20, r17        | xor r19, r18, 0
    xor r14, r18, r14        | rol r16, r15, 5          | rol r18, r16, 30         | ld r20, schedule+40
    add r14, r14, r17        | xor r17, r18, r21        | add r20, r5, r21         | add r22, r20, r5
    add r14, r16, r14        | rol r15, r15, 30         | xor r16, r21, 0          | and r17, r15, r17
    rol r16, r14, 5          | add r17, r19, r22        | xor r19, r15, r18        | xor r21, r16, r17
    add r16, r16, r17        | ld r17, schedule+44      | and r19, r14, r19        | xor r22, r18, 0
    add r14, r21, r16        | xor r16, r18, r19        | add r17, r17, r20        | rol r18, r14, 30
    rol r16, r14, 5          | add r17, r16, r17        | ld r19, schedule+48      | xor r20, r18, r15
    add r16, r16, r17        | add r17, r5, r15         | add r19, r19, r5         | rol r21, r14, 30
    xor r14, r15, 0          | and r15, r14, r20        | rol r19, r16, 5          | add r20, r22, r19
    xor r14, r21, r18        | xor r15, r14, r15        | add r19, r19, r20        | ld r20, schedule+52
    and r14, r16, r14        | add r15, r15, r19        | add r17, r20, r17        | xor r19, r18, 0
    xor r14, r18, r14        | rol r16, r15, 5          | rol r18, r16, 30         | ld r20, schedule+56
    add r14, r14, r17        | xor r17, r18, r21        | add r20, r5, r21         | add r22, r20, r5
    add r14, r16, r14        | rol r15, r15, 30         | xor r16, r21, 0          | and r17, r15, r17
    rol r16, r14, 5          | add r17, r19, r22        | xor r19, r15, r18        | xor r21, r16, r17
    add r16, r16, r17        | ld r17, schedule+60      | and r19, r14, r19        | xor r22, r18, 0
    add r14, r21, r16        | xor r16, r18, r19        | add r17, r17, r20        | rol r18, r14, 30
    rol r16, r14, 5          | add r17, r16, r17        | ld r19, schedule+64      | xor r20, r18, r15
    add r16, r16, r17        | add r17, r5, r15         | add r19, r19, r5         | rol r21, r14, 30
    xor r14, r15, 0          | and r15, r14, r20        | rol r19, r16, 5          | add r20, r22, r19
    xor r14, r21, r18        | xor r15, r14, r15        | add r19, r19, r20        | ld r20, schedule+68
    and r14, r16, r14        | add r15, r15, r19        | add r17, r20, r17        | xor r19, r18, 0
    xor r14, r18, r14        | rol r16, r15, 5          | rol r18, r16, 30         | ld r20, schedule+72
    add r14, r14, r17        | xor r17, r18, r21        | add r20, r5, r21         | add r22, r20, r5
    add r14, r16, r14        | rol r15, r15, 30         | xor r16, r21, 0          | and r17, r15, r17
    rol r16, r14, 5          | add r17, r19, r22        | xor r19, r15, r18        | xor r21, r16, r17
    add r16, r16, r17        | ld r17, schedule+76      | and r19, r14, r19        | xor r22, r18, 0
    add r14, r21, r16        | xor r16, r18, r19        | add r17, r17, r20        | rol r18, r14, 30
    rol r16, r14, 5          | add r17, r16, r17        | ld r19, schedule+80      | xor r20, r14, r18
    add r15, r16, r17        | add r16, r4, r22         | add r17, r4, r15         | xor r20, r15, r20
    rol r14, r15, 5          | add r16, r19, r16        | ld r19, schedule+84      | rol r21, r14, 30
    add r16, r20, r16        | xor r17, r15, r18        | add r18, r19, r17        | xor r19, r18, 0
    add r14, r14, r16        | xor r15, r21, r17        | rol r16, r15, 30         | ld r17, schedule+88
    rol r15, r14, 5          | add r18, r15, r18        | xor r19, r14, r16        | add r20, r4, r19
    add r15, r15, r18        | add r17, r4, r21         | xor r18, r21, r19        | add r19, r17, r20
    rol r14, r15, 5          | ld r18, schedule+92      | add r19, r18, r19        | rol r20, r14, 30
    xor r14, r15, r16        | add r16, r18, r17        | add r17, r14, r19        | xor r18, r16, 0
    xor r14, r20, r14        | rol r15, r17, 5          | rol r19, r15, 30         | ld r21, schedule+96
    add r14, r14, r16        | xor r16, r17, r19        | add r18, r4, r18         | add r22, r4, r20
    add r14, r15, r14        | xor r15, r20, r16        | add r16, r21, r18        | ld r18, schedule+100
    rol r15, r14, 5          | add r16, r15, r16        | rol r17, r17, 30         | xor r20, r14, r19
    add r15, r18, r22        | add r16, r15, r16        | xor r18, r17, r20        | xor r19, r19, 0
    rol r14, r16, 5          | add r15, r18, r15        | rol r18, r14, 30         | ld r20, schedule+104
    add r14, r14, r15        | xor r15, r16, r18        | add r19, r4, r19         | add r21, r4, r17
    xor r15, r17, r15        | rol r17, r14, 5          | add r19, r20, r19        | ld r20, schedule+108
    add r15, r15, r19        | rol r16, r16, 30         | xor r19, r14, r18        | add r20, r20, r21
    add r14, r17, r15        | xor r15, r16, r19        | xor r17, r18, 0          | rol r18, r14, 30
    rol r15, r14, 5          | add r19, r15, r20        | ld r20, schedule+112     | xor r21, r14, r18
    add r15, r15, r19        | add r16, r4, r17         | add r17, r4, r16         | xor r19, r16, r21
    rol r14, r15, 5          | add r16, r20, r16        | ld r20, schedule+116     | rol r21, r14, 30
    add r16, r19, r16        | xor r17, r15, r18        | add r18, r20, r17        | xor r19, r18, 0
    add r14, r14, r16        | xor r15, r21, r17        | rol r16, r15, 30         | ld r17, schedule+120
    rol r15, r14, 5          | add r18, r15, r18        | xor r19, r14, r16        | add r20, r4, r19
    add r15, r15, r18        | add r17, r4, r21         | xor r18, r21, r19        | add r19, r17, r20
    rol r14, r15, 5          | ld r18, schedule+124     | add r19, r18, r19        | rol r20, r14, 30
    xor r14, r15, r16        | add r16, r18, r17        | add r17, r14, r19        | xor r18, r16, 0
    xor r14, r20, r14        | rol r15, r17, 5          | rol r19, r15, 30         | ld r21, schedule+128
    add r14, r14, r16        | xor r16, r17, r19        | add r18, r4, r18         | add r22, r4, r20
    add r14, r15, r14        | xor r15, r20, r16        | add r16, r21, r18        | ld r18, schedule+132
    rol r15, r14, 5          | add r16, r15, r16        | rol r17, r17, 30         | xor r20, r14, r19
    add r15, r18, r22        | add r16, r15, r16        | xor r18, r17, r20        | xor r19, r19, 0
    rol r14, r16, 5          | add r15, r18, r15        | rol r18, r14, 30         | ld r20, schedule+136
    add r14, r14, r15        | xor r15, r16, r18        | add r19, r4, r19         | add r21, r4, r17
    xor r15, r17, r15        | rol r17, r14, 5          | add r19, r20, r19        | ld r20, schedule+140
    add r15, r15, r19        | rol r16, r16, 30         | xor r19, r14, r18        | add r20, r20, r21
    add r14, r17, r15        | xor r15, r16, r19        | xor r17, r18, 0          | rol r18, r14, 30
    rol r15, r14, 5          | add r19, r15, r20        | ld r20, schedule+144     | xor r21, r14, r18
    add r15, r15, r19        | add r16, r4, r17         | add r17, r4, r16         | xor r19, r16, r21
    rol r14, r15, 5          | add r16, r20, r16        | ld r20, schedule+148     | rol r21, r14, 30
    add r16, r19, r16        | xor r17, r15, r18        | add r18, r20, r17        | xor r19, r18, 0
    add r14, r14, r16        | xor r15, r21, r17        | rol r16, r15, 30         | ld r17, schedule+152
    rol r15, r14, 5          | add r18, r15, r18        | xor r19, r14, r16        | add r20, r4, r19
    add r15, r15, r18        | add r17, r4, r21         | xor r18, r21, r19        | add r19, r17, r20
    rol r14, r15, 5          | ld r18, schedule+156     | add r19, r18, r19        | rol r20, r14, 30
    xor r14, r15, r16        | add r16, r18, r17        | add r17, r14, r19        | xor r18, r16, 0
    xor r14, r20, r14        | rol r15, r17, 5          | rol r19, r15, 30         | ld r21, schedule+160
    add r14, r14, r16        | xor r16, r19, r20        | add r18, r3, r18         | xor r22, r20, 0
    add r14, r15, r14        | and r15, r19, r20        | add r18, r21, r18        | rol r20, r17, 30
    rol r16, r14, 5          | and r17, r17, r16        | xor r21, r20, r19        | add r22, r3, r22
    add r15, r16, r18        | xor r16, r15, r17        | ld r17, schedule+164     | and r18, r20, r19
    and r14, r14, r21        | add r15, r16, r15        | add r16, r17, r22        | rol r17, r14, 30
    xor r14, r18, r14        | rol r18, r15, 5          | xor r19, r19, 0          | ld r21, schedule+168
    add r14, r14, r16        | xor r16, r17, r20        | add r19, r3, r19         | xor r22, r20, 0
    add r14, r18, r14        | and r18, r17, r20        | add r19, r21, r19        | rol r20, r15, 30
    rol r15, r14, 5          | and r16, r15, r16        | xor r21, r20, r17        | add r22, r3, r22
    add r15, r15, r19        | xor r16, r18, r16        | ld r18, schedule+172     | and r19, r20, r17
    and r14, r14, r21        | add r15, r16, r15        | add r16, r18, r22        | rol r18, r14, 30
    xor r14, r19, r14        | rol r17, r15, 5          | xor r19, r17, 0          | ld r21, schedule+176
    add r14, r14, r16        | xor r16, r18, r20        | add r19, r3, r19         | xor r22, r20, 0
    add r14, r17, r14        | and r17, r18, r20        | add r19, r21, r19        | rol r20, r15, 30
    rol r15, r14, 5          | and r16, r15, r16        | xor r21, r20, r18        | add r22, r3, r22
    add r15, r15, r19        | xor r16, r17, r16        | ld r17, schedule+180     | and r19, r20, r18
    and r14, r14, r21        | add r15, r16, r15        | add r16, r17, r22        | rol r17, r14, 30
    xor r14, r19, r14        | rol r18, r15, 5          | xor r19, r18, 0          | ld r21, schedule+184
    add r14, r14, r16        | xor r16, r17, r20        | add r19, r3, r19         | xor r22, r20, 0
    add r14, r18, r14        | and r18, r17, r20        | add r19, r21, r19        | rol r20, r15, 30
    rol r15, r14, 5          | and r16, r15, r16        | xor r21, r20, r17        | add r22, r3, r22
    add r15, r15, r19        | xor r16, r18, r16        | ld r18, schedule+188     | and r19, r20, r17
    and r14, r14, r21        | add r15, r16, r15        | add r16, r18, r22        | rol r18, r14, 30
    xor r14, r19, r14        | rol r17, r15, 5          | xor r19, r17, 0          | ld r21, schedule+192
    add r14, r14, r16        | xor r16, r18, r20        | add r19, r3, r19         | xor r22, r20, 0
    add r14, r17, r14        | and r17, r18, r20        | add r19, r21, r19        | rol r20, r15, 30
    rol r15, r14, 5          | and r16, r15, r16        | xor r21, r20, r18        | add r22, r3, r22
    add r15, r15, r19        | xor r16, r17, r16        | ld r17, schedule+196     | and r19, r20, r18
    and r14, r14, r21        | add r15, r16, r15        | add r16, r17, r22        | rol r17, r14, 30
    xor r14, r19, r14        | rol r18, r15, 5          | xor r19, r18, 0          | ld r21, schedule+200
    add r14, r14, r16        | xor r16, r17, r20        | add r19, r3, r19         | xor r22, r20, 0
    add r14, r18, r14        | and r18, r17, r20        | add r19, r21, r19        | rol r20, r15, 30
    rol r15, r14, 5          | and r16, r15, r16        | xor r21, r20, r17        | add r22, r3, r22
    add r15, r15, r19        | xor r16, r18, r16        | ld r18, schedule+204     | and r19, r20, r17
    and r14, r14, r21        | add r15, r16, r15        | add r16, r18, r22        | rol r18, r14, 30
    xor r14, r19, r14        | rol r17, r15, 5          | xor r19, r17, 0          | ld r21, schedule+208
    add r14, r14, r16        | xor r16, r18, r20        | add r19, r3, r19         | xor r22, r20, 0
    add r14, r17, r14        | and r17, r18, r20        | add r19, r21, r19        | rol r20, r15, 30
    rol r15, r14, 5          | and r16, r15, r16        | xor r21, r20, r18        | add r22, r3, r22
    add r15, r15, r19        | xor r16, r17, r16        | ld r17, schedule+212     | and r19, r20, r18
    and r14, r14, r21        | add r15, r16, r15        | add r16, r17, r22        | rol r17, r14, 30
    xor r14, r19, r14        | rol r18, r15, 5          | xor r19, r18, 0          | ld r21, schedule+216
    add r14, r14, r16        | xor r16, r17, r20        | add r19, r3, r19         | xor r22, r20, 0
    add r14, r18, r14        | and r18, r17, r20        | add r19, r21, r19        | rol r20, r15, 30
    rol r15, r14, 5          | and r16, r15, r16        | xor r21, r20, r17        | add r22, r3, r22
    add r15, r15, r19        | xor r16, r18, r16        | ld r18, schedule+220     | and r19, r20, r17
    and r14, r14, r21        | add r15, r16, r15        | add r16, r18, r22        | rol r18, r14, 30
    xor r14, r19, r14        | rol r17, r15, 5          | xor r19, r17, 0          | ld r21, schedule+224
    add r14, r14, r16        | xor r16, r18, r20        | add r19, r3, r19         | xor r22, r20, 0
    add r14, r17, r14        | and r17, r18, r20        | add r19, r21, r19        | rol r20, r15, 30
    rol r15, r14, 5          | and r16, r15, r16        | xor r21, r20, r18        | add r22, r3, r22
    add r15, r15, r19        | xor r16, r17, r16        | ld r17, schedule+228     | and r19, r20, r18
    and r14, r14, r21        | add r15, r16, r15        | add r16, r17, r22        | rol r17, r14, 30
    xor r14, r19, r14        | rol r18, r15, 5          | xor r19, r18, 0          | ld r21, schedule+232
    add r14, r14, r16        | xor r16, r17, r20        | add r19, r3, r19         | xor r22, r20, 0
    add r14, r18, r14        | and r18, r17, r20        | add r19, r21, r19        | rol r20, r15, 30
    rol r15, r14, 5          | and r16, r15, r16        | xor r21, r20, r17        | add r22, r3, r22
    add r15, r15, r19        | xor r16, r18, r16        | ld r18, schedule+236     | and r19, r20, r17
    and r14, r14, r21        | add r15, r16, r15        | add r16, r18, r22        | rol r18, r14, 30
    xor r14, r19, r14        | rol r17, r15, 5          | xor r19, r17, 0          | ld r21, schedule+240
    add r14, r14, r16        | xor r16, r15, r18        | add r19, r2, r19         | add r22, r2, r20
    add r14, r17, r14        | xor r16, r20, r16        | add r17, r21, r19        | ld r19, schedule+244
    rol r15, r14, 5          | add r16, r16, r17        | rol r17, r15, 30         | xor r20, r14, r18
    add r15, r19, r22        | add r16, r15, r16        | xor r18, r17, r20        | xor r19, r18, 0
    rol r14, r16, 5          | add r15, r18, r15        | rol r18, r14, 30         | ld r20, schedule+248
    add r14, r14, r15        | xor r15, r16, r18        | add r19, r2, r19         | add r21, r2, r17
    xor r15, r17, r15        | rol r17, r14, 5          | add r19, r20, r19        | ld r20, schedule+252
    add r15, r15, r19        | rol r16, r16, 30         | xor r19, r14, r18        | add r20, r20, r21
    add r14, r17, r15        | xor r15, r16, r19        | xor r17, r18, 0          | rol r18, r14, 30
    rol r15, r14, 5          | add r19, r15, r20        | ld r20, schedule+256     | xor r21, r14, r18
    add r15, r15, r19        | add r16, r2, r17         | add r17, r2, r16         | xor r19, r16, r21
    rol r14, r15, 5          | add r16, r20, r16        | ld r20, schedule+260     | rol r21, r14, 30
    add r16, r19, r16        | xor r17, r15, r18        | add r18, r20, r17        | xor r19, r18, 0
    add r14, r14, r16        | xor r15, r21, r17        | rol r16, r15, 30         | ld r17, schedule+264
    rol r15, r14, 5          | add r18, r15, r18        | xor r19, r14, r16        | add r20, r2, r19
    add r15, r15, r18        | add r17, r2, r21         | xor r18, r21, r19        | add r19, r17, r20
    rol r14, r15, 5          | ld r18, schedule+268     | add r19, r18, r19        | rol r20, r14, 30
    xor r14, r15, r16        | add r16, r18, r17        | add r17, r14, r19        | xor r18, r16, 0
    xor r14, r20, r14        | rol r15, r17, 5          | rol r19, r15, 30         | ld r21, schedule+272
    add r14, r14, r16        | xor r16, r17, r19        | add r18, r2, r18         | add r22, r2, r20
    add r14, r15, r14        | xor r15, r20, r16        | add r16, r21, r18        | ld r18, schedule+276
    rol r15, r14, 5          | add r16, r15, r16        | rol r17, r17, 30         | xor r20, r14, r19
    add r15, r18, r22        | add r16, r15, r16        | xor r18, r17, r20        | xor r19, r19, 0
    rol r14, r16, 5          | add r15, r18, r15        | rol r18, r14, 30         | ld r20, schedule+280
    add r14, r14, r15        | xor r15, r16, r18        | add r19, r2, r19         | add r21, r2, r17
    xor r15, r17, r15        | rol r17, r14, 5          | add r19, r20, r19        | ld r20, schedule+284
    add r15, r15, r19        | rol r16, r16, 30         | xor r19, r14, r18        | add r20, r20, r21
    add r14, r17, r15        | xor r15, r16, r19        | xor r17, r18, 0          | rol r18, r14, 30
    rol r15, r14, 5          | add r19, r15, r20        | ld r20, schedule+288     | xor r21, r14, r18
    add r15, r15, r19        | add r16, r2, r17         | add r17, r2, r16         | xor r19, r16, r21
    rol r14, r15, 5          | add r16, r20, r16        | ld r20, schedule+292     | rol r21, r14, 30
    add r16, r19, r16        | xor r17, r15, r18        | add r18, r20, r17        | xor r19, r18, 0
    add r14, r14, r16        | xor r15, r21, r17        | rol r16, r15, 30         | ld r17, schedule+296
    rol r15, r14, 5          | add r18, r15, r18        | xor r19, r14, r16        | add r20, r2, r19
    add r15, r15, r18        | add r17, r2, r21         | xor r18, r21, r19        | add r19, r17, r20
    rol r14, r15, 5          | ld r18, schedule+300     | add r19, r18, r19        | rol r20, r14, 30
    xor r14, r15, r16        | add r16, r18, r17        | add r17, r14, r19        | xor r18, r16, 0
    xor r14, r20, r14        | rol r15, r17, 5          | rol r19, r15, 30         | ld r21, schedule+304
    add r14, r14, r16        | xor r16, r17, r19        | add r18, r2, r18         | add r22, r2, r20
    add r14, r15, r14        | xor r15, r20, r16        | add r16, r21, r18        | ld r18, schedule+308
    rol r15, r14, 5          | add r16, r15, r16        | rol r17, r17, 30         | xor r20, r14, r19
    add r15, r18, r22        | add r16, r15, r16        | xor r18, r17, r20        | xor r19, r19, 0
    rol r14, r16, 5          | add r15, r18, r15        | rol r18, r14, 30         | ld r20, schedule+312
    add r14, r14, r15        | xor r15, r16, r18        | add r19, r2, r19         | add r21, r2, r17
    xor r15, r17, r15        | rol r17, r14, 5          | add r19, r20, r19        | ld r20, schedule+316
    add r15, r15, r19        | rol r16, r16, 30         | xor r19, r14, r18        | add r20, r20, r21
    add r14, r17, r15        | xor r15, r16, r19        | xor r17, r18, 0          | rol r18, r14, 30
    rol r14, r14, 5          | add r15, r15, r20        | add r9, r9, r14          | add r10, r10, r18
    add r14, r14, r15        | add r11, r11, r16        | add r12, r12, r17        | nop
    add r8, r8, r14          | bne r13, r0, loop_4      | nop                      | nop
    st r8, digest            | st r9, digest+4          | st r10, digest+8         | st r11, digest+12
    st r12, digest+16        | nop                      | nop                      | nop
