; sha1 on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 64                 | ld r2, constant_ca62c1d6   | ld r3, constant_8f1bbcdc   | ld r4, constant_6ed9eba1  | li r5, -76        | ld r6, constant_5a827999 | li r7, -252       | li r8, -60
    ld r9, constant_ff00ff00  | ld r10, constant_ff00ff    | ld r11, digest             | ld r12, digest+4          | ld r13, digest+8  | ld r14, digest+12        | ld r15, digest+16 | xor r16, 0, 0
loop_2:
    xor r17, r8, 0            | xor r18, 0, 0              | nop                        | nop                       | nop               | nop                      | nop               | nop
loop_3:
    add r19, r16, r18         | nop                        | nop                        | nop                       | nop               | nop                      | nop               | nop
    ld r19, message(r19)      | nop                        | nop                        | nop                       | nop               | nop                      | nop               | nop
    rol-and r19, r19, 8, r10  | ror-and r20, r19, 8, r9    | nop                        | nop                       | nop               | nop                      | nop               | nop
    xor r19, r19, r20         | nop                        | nop                        | nop                       | nop               | nop                      | nop               | nop
    add r17, r17, 4           | st r19, schedule+60(r17)   | add r18, r18, 4            | bne r17, 0, loop_3        | nop               | nop                      | nop               | nop
    xor r17, r7, 0            | nop                        | nop                        | nop                       | nop               | nop                      | nop               | nop
loop_9:
    ld r18, schedule+252(r17) | ld r19, schedule+260(r17)  | ld r20, schedule+284(r17)  | ld r21, schedule+304(r17) | nop               | nop                      | nop               | nop
    xor r18, r19, r21         | xor r19, r18, r20          | nop                        | nop                       | nop               | nop                      | nop               | nop
    xor-rol r18, r18, r19, 1  | nop                        | nop                        | nop                       | nop               | nop                      | nop               | nop
    add r17, r17, 4           | st r18, schedule+316(r17)  | bne r17, 0, loop_9         | nop                       | nop               | nop                      | nop               | nop
    xor r17, r5, 0            | xor r18, r15, 0            | xor r19, r11, 0            | xor r20, r13, 0           | xor r21, r12, 0   | xor r22, r14, 0          | nop               | nop
rounds_14:
    .rounds 1 bound 2
    ld r22, schedule+76(r17)  | xor-and r23, r20, r22, r21 | rol r24, r19, 5            | add r25, r6, r18          | xor r18, r22, 0   | xor r26, r22, 0          | nop               | nop
    add r21, r24, r25         | xor-add r22, r26, r23, r22 | xor r23, r21, 0            | nop                       | nop               | nop                      | nop               | nop
    add r17, r17, 4           | add r19, r21, r22          | rol r20, r23, 30           | xor r21, r19, 0           | xor r22, r20, 0   | bne r17, 0, rounds_14    | nop               | nop
    xor r17, r5, 0            | xor r18, r20, 0            | xor r19, r22, 0            | xor r20, r18, 0           | xor r21, r19, 0   | xor r22, r21, 0          | nop               | nop
rounds_18:
    .rounds 1 bound 2
    ld r20, schedule+156(r17) | xor r23, r22, r18          | rol r24, r21, 5            | add r25, r4, r20          | xor r26, r19, 0   | nop                      | nop               | nop
    add r22, r24, r25         | xor-add r23, r26, r23, r20 | rol r18, r22, 30           | xor r19, r18, 0           | xor r20, r19, 0   | nop                      | nop               | nop
    add r17, r17, 4           | add r21, r22, r23          | xor r22, r21, 0            | bne r17, 0, rounds_18     | nop               | nop                      | nop               | nop
    xor r17, r5, 0            | xor r18, r20, 0            | xor r19, r21, 0            | xor r20, r18, 0           | xor r21, r22, 0   | xor r22, r19, 0          | nop               | nop
rounds_22:
    .rounds 1 bound 2
    ld r22, schedule+236(r17) | and r23, r20, r22          | xor-and r24, r20, r22, r21 | rol r25, r19, 5           | add r26, r3, r18  | xor r18, r22, 0          | nop               | nop
    add r21, r25, r26         | xor-add r22, r23, r24, r22 | xor r23, r21, 0            | nop                       | nop               | nop                      | nop               | nop
    add r17, r17, 4           | add r19, r21, r22          | rol r20, r23, 30           | xor r21, r19, 0           | xor r22, r20, 0   | bne r17, 0, rounds_22    | nop               | nop
    xor r17, r5, 0            | xor r18, r20, 0            | xor r19, r22, 0            | xor r20, r18, 0           | xor r21, r19, 0   | xor r22, r21, 0          | nop               | nop
rounds_26:
    .rounds 1 bound 2
    ld r20, schedule+316(r17) | xor r23, r22, r18          | rol r24, r21, 5            | add r25, r2, r20          | xor r26, r19, 0   | nop                      | nop               | nop
    add r22, r24, r25         | xor-add r23, r26, r23, r20 | rol r18, r22, 30           | xor r19, r18, 0           | xor r20, r19, 0   | nop                      | nop               | nop
    add r17, r17, 4           | add r21, r22, r23          | xor r22, r21, 0            | bne r17, 0, rounds_26     | nop               | nop                      | nop               | nop
    add r16, r16, r1          | add r11, r11, r21          | add r12, r12, r22          | add r13, r13, r18         | add r14, r14, r19 | add r15, r15, r20        | nop               | nop
    bne r16, r0, loop_2       | nop                        | nop                        | nop                       | nop               | nop                      | nop               | nop
    st r11, digest            | st r12, digest+4           | st r13, digest+8           | st r14, digest+12         | st r15, digest+16 | nop                      | nop               | nop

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
    li r1, 64                | ld r2, constant_ca62c1d6   | ld r3, constant_8f1bbcdc   | ld r4, constant_6ed9eba1   | ld r5, constant_5a827999   | ld r6, constant_ff00ff00 | ld r7, constant_ff00ff    | ld r8, digest
    ld r9, digest+4          | ld r10, digest+8           | ld r11, digest+12          | ld r12, digest+16          | xor r13, 0, 0              | nop                      | nop                       | nop
loop_2:
    add r14, r13, 0          | add r15, 0, 4              | nop                        | nop                        | nop                        | nop                      | nop                       | nop
    add r15, r13, r15        | add r16, r15, 4            | nop                        | nop                        | nop                        | nop                      | nop                       | nop
    add r16, r13, r16        | add r17, r16, 4            | nop                        | nop                        | nop                        | nop                      | nop                       | nop
    add r17, r13, r17        | add r18, r17, 4            | nop                        | nop                        | nop                        | nop                      | nop                       | nop
    add r18, r13, r18        | add r19, r18, 4            | nop                        | nop                        | nop                        | nop                      | nop                       | nop
    add r19, r13, r19        | add r20, r19, 4            | nop                        | nop                        | nop                        | nop                      | nop                       | nop
    add r20, r13, r20        | add r21, r20, 4            | nop                        | nop                        | nop                        | nop                      | nop                       | nop
    add r21, r13, r21        | add r22, r21, 4            | nop                        | nop                        | nop                        | nop                      | nop                       | nop
    add r14, r13, r22        | add r22, r22, 4            | ld r23, message(r14)       | nop                        | nop                        | nop                      | nop                       | nop
    add r15, r13, r22        | add r22, r22, 4            | rol-and r23, r23, 8, r7    | ror-and r24, r23, 8, r6    | ld r25, message(r15)       | nop                      | nop                       | nop
    add r16, r13, r22        | add r22, r22, 4            | xor r23, r23, r24          | rol-and r24, r25, 8, r7    | ror-and r25, r25, 8, r6    | ld r26, message(r16)     | nop                       | nop
    add r17, r13, r22        | add r18, r22, 4            | st r23, schedule           | xor r22, r24, r25          | rol-and r23, r26, 8, r7    | ror-and r24, r26, 8, r6  | ld r25, message(r17)      | ld r26, message(r18)
    add r18, r13, r18        | add r22, r18, 4            | st r22, schedule+4         | xor r23, r23, r24          | rol-and r24, r25, 8, r7    | ror-and r25, r25, 8, r6  | rol-and r26, r26, 8, r7   | ror-and r27, r26, 8, r6
    add r19, r13, r22        | add r20, r22, 4            | st r23, schedule+8         | xor r21, r24, r25          | xor r22, r26, r27          | ld r23, message(r19)     | ld r24, message(r20)      | ld r25, message(r21)
    add r20, r13, r20        | add r21, r20, 4            | st r21, schedule+12        | st r22, schedule+16        | rol-and r22, r23, 8, r7    | ror-and r23, r23, 8, r6  | rol-and r24, r24, 8, r7   | ror-and r26, r24, 8, r6
    add r14, r13, r21        | add r13, r13, r1           | xor r15, r22, r23          | xor r21, r24, r26          | rol-and r22, r25, 8, r7    | ror-and r23, r25, 8, r6  | ld r24, message(r14)      | ld r25, message(r15)
    st r15, schedule+20      | st r21, schedule+24        | xor r15, r22, r23          | rol-and r16, r24, 8, r7    | ror-and r21, r24, 8, r6    | rol-and r22, r25, 8, r7  | ror-and r23, r25, 8, r6   | ld r24, message(r16)
    st r15, schedule+28      | xor r15, r16, r21          | xor r16, r22, r23          | rol-and r17, r24, 8, r7    | ror-and r18, r24, 8, r6    | ld r19, message(r17)     | ld r21, message(r18)      | ld r22, message(r19)
    st r15, schedule+32      | st r16, schedule+36        | xor r15, r17, r18          | rol-and r16, r19, 8, r7    | ror-and r17, r19, 8, r6    | rol-and r18, r21, 8, r7  | ror-and r19, r21, 8, r6   | rol-and r21, r22, 8, r7
    st r15, schedule+40      | xor r14, r16, r17          | xor r15, r18, r19          | ror-and r16, r22, 8, r6    | ld r17, message(r20)       | ld r18, message(r14)     | ld r19, schedule          | ld r20, schedule+8
    st r14, schedule+44      | st r15, schedule+48        | xor r14, r21, r16          | rol-and r15, r17, 8, r7    | ror-and r16, r17, 8, r6    | rol-and r17, r18, 8, r7  | ror-and r18, r18, 8, r6   | ld r21, schedule+32
    st r14, schedule+52      | xor r14, r15, r16          | xor r15, r17, r18          | xor r16, r19, r21          | ld r17, schedule+4         | ld r18, schedule+12      | ld r19, schedule+36       | ld r21, schedule+8
    st r14, schedule+56      | st r15, schedule+60        | ld r14, schedule+52        | xor r15, r17, r19          | ld r17, schedule+16        | ld r19, schedule+40      | ld r22, schedule+12       | ld r23, schedule+20
    xor r14, r20, r14        | ld r19, schedule+56        | ld r20, schedule+60        | xor r21, r21, r19          | ld r24, schedule+44        | ld r25, schedule+16      | ld r26, schedule+24       | ld r27, schedule+48
    xor-rol r14, r14, r16, 1 | xor r16, r18, r19          | xor r17, r17, r20          | xor r18, r22, r24          | xor r19, r25, r27          | ld r20, schedule+20      | ld r22, schedule+28       | ld r24, schedule+52
    st r14, schedule+64      | xor-rol r14, r16, r15, 1   | xor-rol r15, r17, r21, 1   | xor r16, r20, r24          | ld r17, schedule+24        | ld r20, schedule+32      | ld r21, schedule+56       | nop
    st r14, schedule+68      | st r15, schedule+72        | ld r14, schedule+64        | xor r15, r17, r21          | ld r17, schedule+28        | ld r21, schedule+36      | ld r24, schedule+60       | nop
    xor r14, r23, r14        | ld r17, schedule+68        | ld r23, schedule+72        | xor r24, r17, r24          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r18, 1 | xor r17, r26, r17          | xor r18, r22, r23          | ld r22, schedule+32        | ld r23, schedule+40        | ld r25, schedule+64      | nop                       | nop
    st r14, schedule+76      | xor-rol r14, r17, r19, 1   | xor-rol r16, r18, r16, 1   | xor r17, r22, r25          | ld r18, schedule+36        | ld r19, schedule+44      | ld r22, schedule+68       | nop
    st r14, schedule+80      | st r16, schedule+84        | ld r14, schedule+76        | xor r16, r18, r22          | ld r18, schedule+40        | ld r22, schedule+48      | ld r25, schedule+72       | nop
    xor r14, r20, r14        | ld r18, schedule+80        | ld r20, schedule+84        | xor r25, r18, r25          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r15, 1 | xor r15, r21, r18          | xor r18, r23, r20          | ld r20, schedule+44        | ld r21, schedule+52        | ld r23, schedule+76      | nop                       | nop
    st r14, schedule+88      | xor-rol r14, r15, r24, 1   | xor-rol r15, r18, r17, 1   | xor r17, r20, r23          | ld r18, schedule+48        | ld r20, schedule+56      | ld r23, schedule+80       | nop
    st r14, schedule+92      | st r15, schedule+96        | ld r14, schedule+88        | xor r15, r18, r23          | ld r18, schedule+52        | ld r23, schedule+60      | ld r24, schedule+84       | nop
    xor r14, r19, r14        | ld r18, schedule+92        | ld r19, schedule+96        | xor r24, r18, r24          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r16, 1 | xor r16, r22, r18          | xor r18, r21, r19          | ld r19, schedule+56        | ld r21, schedule+64        | ld r22, schedule+88      | nop                       | nop
    st r14, schedule+100     | xor-rol r14, r16, r25, 1   | xor-rol r16, r18, r17, 1   | xor r17, r19, r22          | ld r18, schedule+60        | ld r19, schedule+68      | ld r22, schedule+92       | nop
    st r14, schedule+104     | st r16, schedule+108       | ld r14, schedule+100       | xor r16, r18, r22          | ld r18, schedule+64        | ld r22, schedule+72      | ld r25, schedule+96       | nop
    xor r14, r20, r14        | ld r18, schedule+104       | ld r20, schedule+108       | xor r25, r18, r25          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r15, 1 | xor r15, r23, r18          | xor r18, r21, r20          | ld r20, schedule+68        | ld r21, schedule+76        | ld r23, schedule+100     | nop                       | nop
    st r14, schedule+112     | xor-rol r14, r15, r24, 1   | xor-rol r15, r18, r17, 1   | xor r17, r20, r23          | ld r18, schedule+72        | ld r20, schedule+80      | ld r23, schedule+104      | nop
    st r14, schedule+116     | st r15, schedule+120       | ld r14, schedule+112       | xor r15, r18, r23          | ld r18, schedule+76        | ld r23, schedule+84      | ld r24, schedule+108      | nop
    xor r14, r19, r14        | ld r18, schedule+116       | ld r19, schedule+120       | xor r24, r18, r24          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r16, 1 | xor r16, r22, r18          | xor r18, r21, r19          | ld r19, schedule+80        | ld r21, schedule+88        | ld r22, schedule+112     | nop                       | nop
    st r14, schedule+124     | xor-rol r14, r16, r25, 1   | xor-rol r16, r18, r17, 1   | xor r17, r19, r22          | ld r18, schedule+84        | ld r19, schedule+92      | ld r22, schedule+116      | nop
    st r14, schedule+128     | st r16, schedule+132       | ld r14, schedule+124       | xor r16, r18, r22          | ld r18, schedule+88        | ld r22, schedule+96      | ld r25, schedule+120      | nop
    xor r14, r20, r14        | ld r18, schedule+128       | ld r20, schedule+132       | xor r25, r18, r25          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r15, 1 | xor r15, r23, r18          | xor r18, r21, r20          | ld r20, schedule+92        | ld r21, schedule+100       | ld r23, schedule+124     | nop                       | nop
    st r14, schedule+136     | xor-rol r14, r15, r24, 1   | xor-rol r15, r18, r17, 1   | xor r17, r20, r23          | ld r18, schedule+96        | ld r20, schedule+104     | ld r23, schedule+128      | nop
    st r14, schedule+140     | st r15, schedule+144       | ld r14, schedule+136       | xor r15, r18, r23          | ld r18, schedule+100       | ld r23, schedule+108     | ld r24, schedule+132      | nop
    xor r14, r19, r14        | ld r18, schedule+140       | ld r19, schedule+144       | xor r24, r18, r24          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r16, 1 | xor r16, r22, r18          | xor r18, r21, r19          | ld r19, schedule+104       | ld r21, schedule+112       | ld r22, schedule+136     | nop                       | nop
    st r14, schedule+148     | xor-rol r14, r16, r25, 1   | xor-rol r16, r18, r17, 1   | xor r17, r19, r22          | ld r18, schedule+108       | ld r19, schedule+116     | ld r22, schedule+140      | nop
    st r14, schedule+152     | st r16, schedule+156       | ld r14, schedule+148       | xor r16, r18, r22          | ld r18, schedule+112       | ld r22, schedule+120     | ld r25, schedule+144      | nop
    xor r14, r20, r14        | ld r18, schedule+152       | ld r20, schedule+156       | xor r25, r18, r25          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r15, 1 | xor r15, r23, r18          | xor r18, r21, r20          | ld r20, schedule+116       | ld r21, schedule+124       | ld r23, schedule+148     | nop                       | nop
    st r14, schedule+160     | xor-rol r14, r15, r24, 1   | xor-rol r15, r18, r17, 1   | xor r17, r20, r23          | ld r18, schedule+120       | ld r20, schedule+128     | ld r23, schedule+152      | nop
    st r14, schedule+164     | st r15, schedule+168       | ld r14, schedule+160       | xor r15, r18, r23          | ld r18, schedule+124       | ld r23, schedule+132     | ld r24, schedule+156      | nop
    xor r14, r19, r14        | ld r18, schedule+164       | ld r19, schedule+168       | xor r24, r18, r24          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r16, 1 | xor r16, r22, r18          | xor r18, r21, r19          | ld r19, schedule+128       | ld r21, schedule+136       | ld r22, schedule+160     | nop                       | nop
    st r14, schedule+172     | xor-rol r14, r16, r25, 1   | xor-rol r16, r18, r17, 1   | xor r17, r19, r22          | ld r18, schedule+132       | ld r19, schedule+140     | ld r22, schedule+164      | nop
    st r14, schedule+176     | st r16, schedule+180       | ld r14, schedule+172       | xor r16, r18, r22          | ld r18, schedule+136       | ld r22, schedule+144     | ld r25, schedule+168      | nop
    xor r14, r20, r14        | ld r18, schedule+176       | ld r20, schedule+180       | xor r25, r18, r25          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r15, 1 | xor r15, r23, r18          | xor r18, r21, r20          | ld r20, schedule+140       | ld r21, schedule+148       | ld r23, schedule+172     | nop                       | nop
    st r14, schedule+184     | xor-rol r14, r15, r24, 1   | xor-rol r15, r18, r17, 1   | xor r17, r20, r23          | ld r18, schedule+144       | ld r20, schedule+152     | ld r23, schedule+176      | nop
    st r14, schedule+188     | st r15, schedule+192       | ld r14, schedule+184       | xor r15, r18, r23          | ld r18, schedule+148       | ld r23, schedule+156     | ld r24, schedule+180      | nop
    xor r14, r19, r14        | ld r18, schedule+188       | ld r19, schedule+192       | xor r24, r18, r24          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r16, 1 | xor r16, r22, r18          | xor r18, r21, r19          | ld r19, schedule+152       | ld r21, schedule+160       | ld r22, schedule+184     | nop                       | nop
    st r14, schedule+196     | xor-rol r14, r16, r25, 1   | xor-rol r16, r18, r17, 1   | xor r17, r19, r22          | ld r18, schedule+156       | ld r19, schedule+164     | ld r22, schedule+188      | nop
    st r14, schedule+200     | st r16, schedule+204       | ld r14, schedule+196       | xor r16, r18, r22          | ld r18, schedule+160       | ld r22, schedule+168     | ld r25, schedule+192      | nop
    xor r14, r20, r14        | ld r18, schedule+200       | ld r20, schedule+204       | xor r25, r18, r25          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r15, 1 | xor r15, r23, r18          | xor r18, r21, r20          | ld r20, schedule+164       | ld r21, schedule+172       | ld r23, schedule+196     | nop                       | nop
    st r14, schedule+208     | xor-rol r14, r15, r24, 1   | xor-rol r15, r18, r17, 1   | xor r17, r20, r23          | ld r18, schedule+168       | ld r20, schedule+176     | ld r23, schedule+200      | nop
    st r14, schedule+212     | st r15, schedule+216       | ld r14, schedule+208       | xor r15, r18, r23          | ld r18, schedule+172       | ld r23, schedule+180     | ld r24, schedule+204      | nop
    xor r14, r19, r14        | ld r18, schedule+212       | ld r19, schedule+216       | xor r24, r18, r24          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r16, 1 | xor r16, r22, r18          | xor r18, r21, r19          | ld r19, schedule+176       | ld r21, schedule+184       | ld r22, schedule+208     | nop                       | nop
    st r14, schedule+220     | xor-rol r14, r16, r25, 1   | xor-rol r16, r18, r17, 1   | xor r17, r19, r22          | ld r18, schedule+180       | ld r19, schedule+188     | ld r22, schedule+212      | nop
    st r14, schedule+224     | st r16, schedule+228       | ld r14, schedule+220       | xor r16, r18, r22          | ld r18, schedule+184       | ld r22, schedule+192     | ld r25, schedule+216      | nop
    xor r14, r20, r14        | ld r18, schedule+224       | ld r20, schedule+228       | xor r25, r18, r25          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r15, 1 | xor r15, r23, r18          | xor r18, r21, r20          | ld r20, schedule+188       | ld r21, schedule+196       | ld r23, schedule+220     | nop                       | nop
    st r14, schedule+232     | xor-rol r14, r15, r24, 1   | xor-rol r15, r18, r17, 1   | xor r17, r20, r23          | ld r18, schedule+192       | ld r20, schedule+200     | ld r23, schedule+224      | nop
    st r14, schedule+236     | st r15, schedule+240       | ld r14, schedule+232       | xor r15, r18, r23          | ld r18, schedule+196       | ld r23, schedule+204     | ld r24, schedule+228      | nop
    xor r14, r19, r14        | ld r18, schedule+236       | ld r19, schedule+240       | xor r24, r18, r24          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r16, 1 | xor r16, r22, r18          | xor r18, r21, r19          | ld r19, schedule+200       | ld r21, schedule+208       | ld r22, schedule+232     | nop                       | nop
    st r14, schedule+244     | xor-rol r14, r16, r25, 1   | xor-rol r16, r18, r17, 1   | xor r17, r19, r22          | ld r18, schedule+204       | ld r19, schedule+212     | ld r22, schedule+236      | nop
    st r14, schedule+248     | st r16, schedule+252       | ld r14, schedule+244       | xor r16, r18, r22          | ld r18, schedule+208       | ld r22, schedule+216     | ld r25, schedule+240      | nop
    xor r14, r20, r14        | ld r18, schedule+248       | ld r20, schedule+252       | xor r25, r18, r25          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r15, 1 | xor r15, r23, r18          | xor r18, r21, r20          | ld r20, schedule+212       | ld r21, schedule+220       | ld r23, schedule+244     | nop                       | nop
    st r14, schedule+256     | xor-rol r14, r15, r24, 1   | xor-rol r15, r18, r17, 1   | xor r17, r20, r23          | ld r18, schedule+216       | ld r20, schedule+224     | ld r23, schedule+248      | nop
    st r14, schedule+260     | st r15, schedule+264       | ld r14, schedule+256       | xor r15, r18, r23          | ld r18, schedule+220       | ld r23, schedule+228     | ld r24, schedule+252      | nop
    xor r14, r19, r14        | ld r18, schedule+260       | ld r19, schedule+264       | xor r24, r18, r24          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r16, 1 | xor r16, r22, r18          | xor r18, r21, r19          | ld r19, schedule+224       | ld r21, schedule+232       | ld r22, schedule+256     | nop                       | nop
    st r14, schedule+268     | xor-rol r14, r16, r25, 1   | xor-rol r16, r18, r17, 1   | xor r17, r19, r22          | ld r18, schedule+228       | ld r19, schedule+236     | ld r22, schedule+260      | nop
    st r14, schedule+272     | st r16, schedule+276       | ld r14, schedule+268       | xor r16, r18, r22          | ld r18, schedule+232       | ld r22, schedule+240     | ld r25, schedule+264      | nop
    xor r14, r20, r14        | ld r18, schedule+272       | ld r20, schedule+276       | xor r25, r18, r25          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r15, 1 | xor r15, r23, r18          | xor r18, r21, r20          | ld r20, schedule+236       | ld r21, schedule+244       | ld r23, schedule+268     | nop                       | nop
    st r14, schedule+280     | xor-rol r14, r15, r24, 1   | xor-rol r15, r18, r17, 1   | xor r17, r20, r23          | ld r18, schedule+240       | ld r20, schedule+248     | ld r23, schedule+272      | nop
    st r14, schedule+284     | st r15, schedule+288       | ld r14, schedule+280       | xor r15, r18, r23          | ld r18, schedule+244       | ld r23, schedule+252     | ld r24, schedule+276      | nop
    xor r14, r19, r14        | ld r18, schedule+284       | ld r19, schedule+288       | xor r24, r18, r24          | nop                        | nop                      | nop                       | nop
    xor-rol r14, r14, r16, 1 | xor r16, r22, r18          | xor r18, r21, r19          | ld r19, schedule+248       | ld r21, schedule+256       | ld r22, schedule+280     | nop                       | nop
    st r14, schedule+292     | xor-rol r14, r16, r25, 1   | xor-rol r16, r18, r17, 1   | xor r17, r19, r22          | ld r18, schedule+252       | ld r19, schedule+260     | ld r22, schedule+284      | nop
    st r14, schedule+296     | st r16, schedule+300       | ld r14, schedule+292       | xor r16, r18, r22          | ld r18, schedule           | add r22, r5, r12         | xor-and r25, r10, r11, r9 | nop
    xor r14, r20, r14        | ld r18, schedule+296       | ld r20, schedule+300       | add r22, r18, r22          | xor r26, r10, 0            | xor r27, r11, 0          | rol r28, r8, 5            | rol r29, r9, 30
    xor-rol r14, r14, r15, 1 | xor r15, r23, r18          | xor r18, r21, r20          | xor-add r20, r27, r25, r22 | xor r21, r8, 0             | ld r22, schedule+4       | xor-add r23, r11, 0, r5   | xor r25, r29, 0
    st r14, schedule+304     | xor-rol r14, r15, r24, 1   | xor-rol r15, r18, r17, 1   | add r17, r28, r20          | xor-and r18, r29, r26, r21 | add r20, r22, r23        | xor r21, r26, 0           | rol r22, r21, 30
    st r14, schedule+308     | st r15, schedule+312       | ld r14, schedule+304       | rol r15, r17, 5            | xor-add r17, r21, r18, r20 | xor r18, r17, 0          | ld r20, schedule+8        | xor-add r21, r26, 0, r5
    xor r14, r19, r14        | add r15, r15, r17          | xor-and r17, r22, r25, r18 | add r18, r20, r21          | xor r19, r22, 0            | xor r20, r25, 0          | rol r21, r18, 30          | ld r22, schedule+12
    xor-rol r14, r14, r16, 1 | rol r15, r15, 5            | xor-add r16, r20, r17, r18 | xor r17, r15, 0            | xor-add r18, r25, 0, r5    | xor r20, r21, 0          | xor r23, r19, 0           | ld r24, schedule+16
    st r14, schedule+316     | add r14, r15, r16          | xor-and r15, r21, r19, r17 | add r16, r22, r18          | rol r17, r17, 30           | xor-add r18, r19, 0, r5  | xor r19, r20, 0           | ld r21, schedule+20
    rol r14, r14, 5          | xor-add r15, r23, r15, r16 | xor r16, r14, 0            | add r18, r24, r18          | xor r22, r17, 0            | xor-add r23, r20, 0, r5  | ld r24, schedule+24       | nop
    add r14, r14, r15        | xor-and r15, r17, r20, r16 | rol r16, r16, 30           | add r17, r21, r23          | xor r20, r22, 0            | xor-add r21, r22, 0, r5  | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r19, r15, r18 | xor r18, r14, 0            | xor r19, r16, 0            | add r21, r24, r21          | ld r23, schedule+28      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r22, r18 | rol r16, r18, 30           | xor r18, r19, 0            | xor-add r22, r19, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r17 | xor r17, r14, 0            | xor r20, r16, 0            | add r22, r23, r22          | ld r23, schedule+32      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r19, r17 | rol r16, r17, 30           | xor r17, r20, 0            | xor-add r19, r20, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r18, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | add r21, r23, r19          | ld r23, schedule+36      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r20, r18 | rol r16, r18, 30           | xor r18, r19, 0            | xor-add r20, r19, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r22 | xor r17, r14, 0            | xor r20, r16, 0            | add r22, r23, r20          | ld r23, schedule+40      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r19, r17 | rol r16, r17, 30           | xor r17, r20, 0            | xor-add r19, r20, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r18, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | add r21, r23, r19          | ld r23, schedule+44      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r20, r18 | rol r16, r18, 30           | xor r18, r19, 0            | xor-add r20, r19, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r22 | xor r17, r14, 0            | xor r20, r16, 0            | add r22, r23, r20          | ld r23, schedule+48      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r19, r17 | rol r16, r17, 30           | xor r17, r20, 0            | xor-add r19, r20, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r18, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | add r21, r23, r19          | ld r23, schedule+52      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r20, r18 | rol r16, r18, 30           | xor r18, r19, 0            | xor-add r20, r19, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r22 | xor r17, r14, 0            | xor r20, r16, 0            | add r22, r23, r20          | ld r23, schedule+56      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r19, r17 | rol r16, r17, 30           | xor r17, r20, 0            | xor-add r19, r20, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r18, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | add r21, r23, r19          | ld r23, schedule+60      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r20, r18 | rol r16, r18, 30           | xor r18, r19, 0            | xor-add r20, r19, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r22 | xor r17, r14, 0            | xor r20, r16, 0            | add r22, r23, r20          | ld r23, schedule+64      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r19, r17 | rol r16, r17, 30           | xor r17, r20, 0            | xor-add r19, r20, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r18, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | add r21, r23, r19          | ld r23, schedule+68      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r20, r18 | rol r16, r18, 30           | xor r18, r19, 0            | xor-add r20, r19, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r22 | xor r17, r14, 0            | xor r20, r16, 0            | add r22, r23, r20          | ld r23, schedule+72      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r19, r17 | rol r16, r17, 30           | xor r17, r20, 0            | xor-add r19, r20, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r18, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | add r21, r23, r19          | ld r23, schedule+76      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r20, r18 | rol r16, r18, 30           | xor r18, r19, 0            | xor-add r20, r19, 0, r5    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r22 | xor r17, r14, 0            | xor r20, r16, 0            | add r22, r23, r20          | ld r23, schedule+80      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r19, r17 | rol r16, r17, 30           | xor r17, r20, 0            | xor-add r19, r20, 0, r4    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r18, r15, r21 | xor r18, r14, 0            | xor-xor r19, r16, 0, 0     | add r21, r23, r19          | ld r23, schedule+84      | nop                       | nop
    add r14, r14, r15        | xor-and r15, r16, r20, r18 | rol r16, r18, 30           | xor-add r18, r19, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r22 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r20, r23, r18        | ld r22, schedule+88       | nop
    add r14, r14, r15        | xor r15, r16, r19          | rol r16, r16, 30           | xor-add r19, r18, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r19, r16, 0, 0     | add r21, r22, r19        | ld r22, schedule+92       | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r19, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r20 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r20, r22, r18        | ld r22, schedule+96       | nop
    add r14, r14, r15        | xor r15, r16, r19          | rol r16, r16, 30           | xor-add r19, r18, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r19, r16, 0, 0     | add r21, r22, r19        | ld r22, schedule+100      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r19, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r20 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r20, r22, r18        | ld r22, schedule+104      | nop
    add r14, r14, r15        | xor r15, r16, r19          | rol r16, r16, 30           | xor-add r19, r18, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r19, r16, 0, 0     | add r21, r22, r19        | ld r22, schedule+108      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r19, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r20 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r20, r22, r18        | ld r22, schedule+112      | nop
    add r14, r14, r15        | xor r15, r16, r19          | rol r16, r16, 30           | xor-add r19, r18, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r19, r16, 0, 0     | add r21, r22, r19        | ld r22, schedule+116      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r19, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r20 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r20, r22, r18        | ld r22, schedule+120      | nop
    add r14, r14, r15        | xor r15, r16, r19          | rol r16, r16, 30           | xor-add r19, r18, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r19, r16, 0, 0     | add r21, r22, r19        | ld r22, schedule+124      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r19, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r20 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r20, r22, r18        | ld r22, schedule+128      | nop
    add r14, r14, r15        | xor r15, r16, r19          | rol r16, r16, 30           | xor-add r19, r18, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r19, r16, 0, 0     | add r21, r22, r19        | ld r22, schedule+132      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r19, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r20 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r20, r22, r18        | ld r22, schedule+136      | nop
    add r14, r14, r15        | xor r15, r16, r19          | rol r16, r16, 30           | xor-add r19, r18, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r19, r16, 0, 0     | add r21, r22, r19        | ld r22, schedule+140      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r19, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r20 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r20, r22, r18        | ld r22, schedule+144      | nop
    add r14, r14, r15        | xor r15, r16, r19          | rol r16, r16, 30           | xor-add r19, r18, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r19, r16, 0, 0     | add r21, r22, r19        | ld r22, schedule+148      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r19, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r20 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r20, r22, r18        | ld r22, schedule+152      | nop
    add r14, r14, r15        | xor r15, r16, r19          | rol r16, r16, 30           | xor-add r19, r18, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r19, r16, 0, 0     | add r21, r22, r19        | ld r22, schedule+156      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r19, 0, r4    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r20 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r20, r22, r18        | ld r22, schedule+160      | nop
    add r14, r14, r15        | xor r15, r16, r19          | rol r16, r16, 30           | xor-add r19, r18, 0, r3    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor r19, r16, 0            | add r21, r22, r19        | ld r22, schedule+164      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor r17, r17, 0            | xor-add r18, r17, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r19, r15, r20 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r22, r22, r18        | ld r23, schedule+168      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r21, r23, r18        | ld r23, schedule+172      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r22 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r22, r23, r18        | ld r23, schedule+176      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r21, r23, r18        | ld r23, schedule+180      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r22 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r22, r23, r18        | ld r23, schedule+184      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r21, r23, r18        | ld r23, schedule+188      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r22 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r22, r23, r18        | ld r23, schedule+192      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r21, r23, r18        | ld r23, schedule+196      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r22 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r22, r23, r18        | ld r23, schedule+200      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r21, r23, r18        | ld r23, schedule+204      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r22 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r22, r23, r18        | ld r23, schedule+208      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r21, r23, r18        | ld r23, schedule+212      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r22 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r22, r23, r18        | ld r23, schedule+216      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r21, r23, r18        | ld r23, schedule+220      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r22 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r22, r23, r18        | ld r23, schedule+224      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r21, r23, r18        | ld r23, schedule+228      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r22 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r22, r23, r18        | ld r23, schedule+232      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r21 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r21, r23, r18        | ld r23, schedule+236      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r3    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r22 | xor r18, r14, 0            | xor r19, r16, 0            | and r20, r16, r17          | add r22, r23, r18        | ld r23, schedule+240      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor r17, r19, 0            | xor-add r18, r19, 0, r2    | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r20, r15, r21 | xor r18, r14, 0            | and r19, r16, r17          | xor-xor r20, r16, 0, 0     | add r21, r23, r18        | ld r23, schedule+244      | nop
    add r14, r14, r15        | xor-and r15, r16, r17, r18 | rol r16, r18, 30           | xor-add r17, r20, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r19, r15, r22 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r19, r23, r17        | ld r22, schedule+248      | nop
    add r14, r14, r15        | xor r15, r16, r20          | rol r16, r16, 30           | xor-add r20, r18, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r20, r16, 0, 0     | add r21, r22, r20        | ld r22, schedule+252      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r20, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r19 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r19, r22, r18        | ld r22, schedule+256      | nop
    add r14, r14, r15        | xor r15, r16, r20          | rol r16, r16, 30           | xor-add r20, r18, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r20, r16, 0, 0     | add r21, r22, r20        | ld r22, schedule+260      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r20, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r19 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r19, r22, r18        | ld r22, schedule+264      | nop
    add r14, r14, r15        | xor r15, r16, r20          | rol r16, r16, 30           | xor-add r20, r18, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r20, r16, 0, 0     | add r21, r22, r20        | ld r22, schedule+268      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r20, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r19 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r19, r22, r18        | ld r22, schedule+272      | nop
    add r14, r14, r15        | xor r15, r16, r20          | rol r16, r16, 30           | xor-add r20, r18, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r20, r16, 0, 0     | add r21, r22, r20        | ld r22, schedule+276      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r20, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r19 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r19, r22, r18        | ld r22, schedule+280      | nop
    add r14, r14, r15        | xor r15, r16, r20          | rol r16, r16, 30           | xor-add r20, r18, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r20, r16, 0, 0     | add r21, r22, r20        | ld r22, schedule+284      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r20, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r19 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r19, r22, r18        | ld r22, schedule+288      | nop
    add r14, r14, r15        | xor r15, r16, r20          | rol r16, r16, 30           | xor-add r20, r18, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r20, r16, 0, 0     | add r21, r22, r20        | ld r22, schedule+292      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r20, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r19 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r19, r22, r18        | ld r22, schedule+296      | nop
    add r14, r14, r15        | xor r15, r16, r20          | rol r16, r16, 30           | xor-add r20, r18, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r20, r16, 0, 0     | add r21, r22, r20        | ld r22, schedule+300      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r20, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r19 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r19, r22, r18        | ld r22, schedule+304      | nop
    add r14, r14, r15        | xor r15, r16, r20          | rol r16, r16, 30           | xor-add r20, r18, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r20, r16, 0, 0     | add r21, r22, r20        | ld r22, schedule+308      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r20, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r19 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r19, r22, r18        | ld r22, schedule+312      | nop
    add r14, r14, r15        | xor r15, r16, r20          | rol r16, r16, 30           | xor-add r20, r18, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r20, r16, 0, 0     | add r21, r22, r20        | ld r22, schedule+316      | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | xor-add r18, r20, 0, r2    | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r19 | xor r16, r14, 0            | xor r17, r16, 0            | xor-xor r18, r16, 0, 0     | add r19, r22, r18        | nop                       | nop
    add r14, r14, r15        | xor r15, r16, r20          | rol r16, r16, 30           | xor-add r12, r18, 0, r12   | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r21 | xor r16, r14, 0            | xor r17, r16, 0            | xor-add r11, r16, 0, r11   | nop                      | nop                       | nop
    add r14, r14, r15        | xor r15, r16, r18          | rol r16, r16, 30           | nop                        | nop                        | nop                      | nop                       | nop
    rol r14, r14, 5          | xor-add r15, r17, r15, r19 | xor-add r9, r14, 0, r9     | add r10, r10, r16          | nop                        | nop                      | nop                       | nop
    add r14, r14, r15        | nop                        | nop                        | nop                        | nop                        | nop                      | nop                       | nop
    add r8, r8, r14          | bne r13, r0, loop_2        | nop                        | nop                        | nop                        | nop                      | nop                       | nop
    st r8, digest            | st r9, digest+4            | st r10, digest+8           | st r11, digest+12          | st r12, digest+16          | nop                      | nop                       | nop
