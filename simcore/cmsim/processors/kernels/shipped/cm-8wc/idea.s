; idea on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ffff0000 | ld r2, constant_ffff      | li r3, 192                | ld r4, constant_ff00ff00   | ld r5, constant_ff00ff     | ld r6, iv                  | ld r7, iv+4      | xor r8, 0, 0
loop_1:
    ld r9, message(r8)       | ld r10, message+4(r8)     | xor r11, 0, 0             | nop                        | nop                        | nop                        | nop              | nop
    xor r6, r9, r6           | xor r7, r10, r7           | nop                       | nop                        | nop                        | nop                        | nop              | nop
    rol-and r6, r6, 8, r5    | ror-and r7, r6, 8, r4     | rol-and r9, r7, 8, r5     | ror-and r10, r7, 8, r4     | nop                        | nop                        | nop              | nop
    xor r6, r6, r7           | xor r7, r9, r10           | nop                       | nop                        | nop                        | nop                        | nop              | nop
    ror r9, r6, 16           | ror r10, r7, 16           | nop                       | nop                        | nop                        | nop                        | nop              | nop
rounds_6:
    .rounds 1 bound 12
    ld r12, round_keys(r11)  | ld r13, round_keys+4(r11) | ld r14, round_keys+8(r11) | ld r15, round_keys+12(r11) | ld r16, round_keys+16(r11) | ld r17, round_keys+20(r11) | add r11, r11, 24 | nop
    mulmod r7, r9, r12       | mulmod r9, r7, r15        | add r12, r6, r13          | nop                        | nop                        | nop                        | nop              | nop
    nop                      | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    nop                      | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    add-xor r6, r10, r14, r7 | add-xor r13, r6, r13, r9  | nop                       | nop                        | nop                        | nop                        | nop              | nop
    mulmod r6, r6, r16       | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    nop                      | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    nop                      | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    add r13, r13, r6         | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    mulmod r13, r13, r17     | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    nop                      | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    nop                      | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    xor r9, r7, r13          | add-xor r6, r10, r14, r13 | add-xor r10, r6, r13, r12 | add-xor r7, r6, r13, r9    | bne r11, r3, rounds_6      | nop                        | nop              | nop
    add r8, r8, 8            | ld r11, round_keys+192    | ld r12, round_keys+196    | ld r13, round_keys+200     | ld r14, round_keys+204     | nop                        | nop              | nop
    mulmod r6, r9, r11       | mulmod r7, r7, r14        | add r9, r6, r13           | add-and r10, r10, r12, r2  | nop                        | nop                        | nop              | nop
    rol-and r9, r9, 16, r1   | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    nop                      | nop                       | nop                       | nop                        | nop                        | nop                        | nop              | nop
    rol-xor r6, r6, 16, r10  | xor r7, r9, r7            | nop                       | nop                        | nop                        | nop                        | nop              | nop
    rol-and r6, r6, 8, r5    | ror-and r7, r6, 8, r4     | rol-and r9, r7, 8, r5     | ror-and r10, r7, 8, r4     | nop                        | nop                        | nop              | nop
    xor r6, r6, r7           | xor r7, r9, r10           | nop                       | nop                        | nop                        | nop                        | nop              | nop
    st r6, message-8(r8)     | st r7, message-4(r8)      | bne r8, r0, loop_1        | nop                        | nop                        | nop                        | nop              | nop
    st r6, iv                | st r7, iv+4               | nop                       | nop                        | nop                        | nop                        | nop              | nop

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
    ld r1, constant_ffff0000  | ld r2, constant_ffff     | ld r3, constant_ff00ff00 | ld r4, constant_ff00ff    | ld r5, iv              | ld r6, iv+4            | xor r7, 0, 0          | nop
loop_1:
    ld r8, message(r7)        | ld r9, message+4(r7)     | add r7, r7, 8            | ld r10, round_keys        | ld r11, round_keys+4   | ld r12, round_keys+12  | ld r13, round_keys+8  | ld r14, round_keys+16
    xor r5, r8, r5            | xor r6, r9, r6           | ld r8, round_keys+20     | ld r9, round_keys+24      | ld r15, round_keys+28  | ld r16, round_keys+36  | ld r17, round_keys+32 | ld r18, round_keys+40
    rol-and r5, r5, 8, r4     | ror-and r6, r5, 8, r3    | rol-and r19, r6, 8, r4   | ror-and r20, r6, 8, r3    | ld r21, round_keys+44  | ld r22, round_keys+48  | ld r23, round_keys+52 | ld r24, round_keys+60
    xor r5, r5, r6            | xor r6, r19, r20         | ld r19, round_keys+56    | ld r20, round_keys+64     | ld r25, round_keys+68  | nop                    | nop                   | nop
    ror r6, r5, 16            | mulmod r12, r6, r12      | ror r26, r6, 16          | add r27, r5, r11          | nop                    | nop                    | nop                   | nop
    mulmod r6, r6, r10        | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add-xor r5, r5, r11, r12  | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add-xor r10, r26, r13, r6 | ld r11, round_keys+72    | ld r28, round_keys+76    | ld r29, round_keys+84     | nop                    | nop                    | nop                   | nop
    mulmod r10, r10, r14      | ld r14, round_keys+80    | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add r5, r5, r10           | ld r30, round_keys+88    | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    mulmod r5, r5, r8         | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    xor r5, r6, r5            | add-xor r6, r26, r13, r5 | add-xor r8, r10, r5, r27 | add-xor r10, r10, r5, r12 | ld r12, round_keys+92  | nop                    | nop                   | nop
    mulmod r5, r5, r9         | mulmod r9, r10, r16      | add r10, r6, r15         | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add-xor r6, r8, r17, r5   | add-xor r13, r6, r15, r9 | ld r15, round_keys+96    | ld r16, round_keys+100    | ld r26, round_keys+108 | nop                    | nop                   | nop
    mulmod r6, r6, r18        | ld r18, round_keys+104   | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add r13, r13, r6          | ld r27, round_keys+112   | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    mulmod r13, r13, r21      | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    xor r5, r5, r13           | add-xor r6, r8, r17, r13 | add-xor r8, r6, r13, r10 | add-xor r9, r6, r13, r9   | ld r10, round_keys+116 | nop                    | nop                   | nop
    mulmod r5, r5, r22        | mulmod r9, r9, r24       | add r13, r6, r23         | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add-xor r6, r8, r19, r5   | add-xor r17, r6, r23, r9 | ld r21, round_keys+120   | ld r22, round_keys+124    | ld r23, round_keys+132 | nop                    | nop                   | nop
    mulmod r6, r6, r20        | ld r20, round_keys+128   | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add r17, r17, r6          | ld r24, round_keys+136   | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    mulmod r17, r17, r25      | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    xor r5, r5, r17           | add-xor r6, r8, r19, r17 | add-xor r8, r6, r17, r13 | add-xor r9, r6, r17, r9   | ld r13, round_keys+140 | nop                    | nop                   | nop
    mulmod r5, r5, r11        | mulmod r9, r9, r29       | add r11, r6, r28         | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add-xor r6, r8, r14, r5   | add-xor r17, r6, r28, r9 | ld r19, round_keys+144   | ld r25, round_keys+148    | ld r28, round_keys+156 | nop                    | nop                   | nop
    mulmod r6, r6, r30        | ld r29, round_keys+152   | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add r17, r17, r6          | ld r30, round_keys+160   | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    mulmod r12, r17, r12      | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    xor r5, r5, r12           | add-xor r6, r8, r14, r12 | add-xor r8, r6, r12, r11 | add-xor r9, r6, r12, r9   | ld r11, round_keys+164 | nop                    | nop                   | nop
    mulmod r5, r5, r15        | mulmod r9, r9, r26       | add r12, r6, r16         | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add-xor r6, r8, r18, r5   | add-xor r14, r6, r16, r9 | ld r15, round_keys+168   | ld r16, round_keys+172    | ld r17, round_keys+180 | nop                    | nop                   | nop
    mulmod r6, r6, r27        | ld r26, round_keys+176   | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add r14, r14, r6          | ld r27, round_keys+184   | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    mulmod r10, r14, r10      | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    xor r5, r5, r10           | add-xor r6, r8, r18, r10 | add-xor r8, r6, r10, r12 | add-xor r9, r6, r10, r9   | ld r10, round_keys+188 | nop                    | nop                   | nop
    mulmod r5, r5, r21        | mulmod r9, r9, r23       | add r12, r6, r22         | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add-xor r6, r8, r20, r5   | add-xor r14, r6, r22, r9 | ld r18, round_keys+192   | ld r21, round_keys+196    | ld r22, round_keys+200 | ld r23, round_keys+204 | nop                   | nop
    mulmod r6, r6, r24        | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add r14, r14, r6          | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    mulmod r13, r14, r13      | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    xor r5, r5, r13           | add-xor r6, r8, r20, r13 | add-xor r8, r6, r13, r12 | add-xor r9, r6, r13, r9   | nop                    | nop                    | nop                   | nop
    mulmod r5, r5, r19        | mulmod r9, r9, r28       | add r12, r6, r25         | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add-xor r6, r8, r29, r5   | add-xor r13, r6, r25, r9 | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    mulmod r6, r6, r30        | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add r13, r13, r6          | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    mulmod r11, r13, r11      | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    xor r5, r5, r11           | add-xor r6, r8, r29, r11 | add-xor r8, r6, r11, r12 | add-xor r9, r6, r11, r9   | nop                    | nop                    | nop                   | nop
    mulmod r5, r5, r15        | mulmod r9, r9, r17       | add r11, r6, r16         | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add-xor r6, r8, r26, r5   | add-xor r12, r6, r16, r9 | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    mulmod r6, r6, r27        | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    add r12, r12, r6          | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    mulmod r10, r12, r10      | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    xor r5, r5, r10           | add-xor r6, r8, r26, r10 | add-xor r8, r6, r10, r11 | add-xor r9, r6, r10, r9   | nop                    | nop                    | nop                   | nop
    mulmod r5, r5, r18        | mulmod r6, r9, r23       | add r8, r6, r22          | add-and r9, r8, r21, r2   | nop                    | nop                    | nop                   | nop
    rol-and r8, r8, 16, r1    | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    nop                       | nop                      | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    rol-xor r5, r5, 16, r9    | xor r6, r8, r6           | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    rol-and r5, r5, 8, r4     | ror-and r6, r5, 8, r3    | rol-and r8, r6, 8, r4    | ror-and r9, r6, 8, r3     | nop                    | nop                    | nop                   | nop
    xor r5, r5, r6            | xor r6, r8, r9           | nop                      | nop                       | nop                    | nop                    | nop                   | nop
    st r5, message-8(r7)      | st r6, message-4(r7)     | bne r7, r0, loop_1       | nop                       | nop                    | nop                    | nop                   | nop
    st r5, iv                 | st r6, iv+4              | nop                      | nop                       | nop                    | nop                    | nop                   | nop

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
    ld r1, constant_ffff0000   | ld r2, constant_ffff       | li r3, 192                 | ld r4, constant_ff00ff00   | ld r5, constant_ff00ff     | ld r6, iv                  | ld r7, iv+4      | xor r8, 0, 0
loop_1:
    ld r9, message(r8)         | ld r10, message+4(r8)      | xor r11, 0, 0              | nop                        | nop                        | nop                        | nop              | nop
    rol-and r12, r9, 8, r5     | ror-and r13, r9, 8, r4     | rol-and r14, r10, 8, r5    | ror-and r15, r10, 8, r4    | nop                        | nop                        | nop              | nop
    xor r12, r12, r13          | xor r13, r14, r15          | xor-ror r14, r12, r13, 16  | xor-ror r15, r14, r15, 16  | nop                        | nop                        | nop              | nop
rounds_4:
    .rounds 1 bound 12
    ld r16, round_keys(r11)    | ld r17, round_keys+4(r11)  | ld r18, round_keys+8(r11)  | ld r19, round_keys+12(r11) | ld r20, round_keys+16(r11) | ld r21, round_keys+20(r11) | add r11, r11, 24 | nop
    mulmod r13, r14, r16       | mulmod r14, r13, r19       | add r16, r12, r17          | nop                        | nop                        | nop                        | nop              | nop
    nop                        | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    nop                        | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    add-xor r12, r15, r18, r13 | add-xor r17, r12, r17, r14 | nop                        | nop                        | nop                        | nop                        | nop              | nop
    mulmod r12, r12, r20       | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    nop                        | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    nop                        | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    add r17, r17, r12          | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    mulmod r17, r17, r21       | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    nop                        | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    nop                        | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    xor r14, r13, r17          | add-xor r12, r15, r18, r17 | add-xor r15, r12, r17, r16 | add-xor r13, r12, r17, r14 | bne r11, r3, rounds_4      | nop                        | nop              | nop
    add r8, r8, 8              | ld r11, round_keys+192     | ld r16, round_keys+196     | ld r17, round_keys+200     | ld r18, round_keys+204     | nop                        | nop              | nop
    mulmod r11, r14, r11       | mulmod r12, r13, r18       | add r13, r12, r17          | add-and r14, r15, r16, r2  | nop                        | nop                        | nop              | nop
    rol-and r13, r13, 16, r1   | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    nop                        | nop                        | nop                        | nop                        | nop                        | nop                        | nop              | nop
    rol-xor r11, r11, 16, r14  | xor r12, r13, r12          | nop                        | nop                        | nop                        | nop                        | nop              | nop
    rol-and r11, r11, 8, r5    | ror-and r12, r11, 8, r4    | rol-and r13, r12, 8, r5    | ror-and r14, r12, 8, r4    | nop                        | nop                        | nop              | nop
    xor-xor r9, r11, r12, r6   | xor-xor r10, r13, r14, r7  | xor r6, r9, 0              | xor r7, r10, 0             | nop                        | nop                        | nop              | nop
    st r9, message-8(r8)       | st r10, message-4(r8)      | bne r8, r0, loop_1         | nop                        | nop                        | nop                        | nop              | nop
    st r6, iv                  | st r7, iv+4                | nop                        | nop                        | nop                        | nop                        | nop              | nop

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
    ld r1, constant_ffff0000 | ld r2, constant_ffff      | li r3, 192                | ld r4, constant_ff00ff00  | ld r5, constant_ff00ff    | xor r6, 0, 0              | nop            | nop
loop_1:
    ld r7, message(r6)       | ld r8, message+4(r6)      | xor r9, 0, 0              | nop                       | nop                       | nop                       | nop            | nop
    rol-and r7, r7, 8, r5    | ror-and r8, r7, 8, r4     | rol-and r10, r8, 8, r5    | ror-and r11, r8, 8, r4    | nop                       | nop                       | nop            | nop
    xor r7, r7, r8           | xor r8, r10, r11          | xor-ror r10, r7, r8, 16   | xor-ror r11, r10, r11, 16 | nop                       | nop                       | nop            | nop
rounds_4:
    .rounds 1 bound 12
    ld r12, round_keys(r9)   | ld r13, round_keys+4(r9)  | ld r14, round_keys+8(r9)  | ld r15, round_keys+12(r9) | ld r16, round_keys+16(r9) | ld r17, round_keys+20(r9) | add r9, r9, 24 | nop
    mulmod r8, r10, r12      | mulmod r10, r8, r15       | add r12, r7, r13          | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    add-xor r7, r11, r14, r8 | add-xor r13, r7, r13, r10 | nop                       | nop                       | nop                       | nop                       | nop            | nop
    mulmod r7, r7, r16       | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    add r13, r13, r7         | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    mulmod r13, r13, r17     | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    xor r10, r8, r13         | add-xor r7, r11, r14, r13 | add-xor r11, r7, r13, r12 | add-xor r8, r7, r13, r10  | bne r9, r3, rounds_4      | nop                       | nop            | nop
    add r6, r6, 8            | ld r9, round_keys+192     | ld r12, round_keys+196    | ld r13, round_keys+200    | ld r14, round_keys+204    | nop                       | nop            | nop
    mulmod r7, r10, r9       | mulmod r8, r8, r14        | add r9, r7, r13           | add-and r10, r11, r12, r2 | nop                       | nop                       | nop            | nop
    rol-and r9, r9, 16, r1   | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    rol-xor r7, r7, 16, r10  | xor r8, r9, r8            | nop                       | nop                       | nop                       | nop                       | nop            | nop
    rol-and r7, r7, 8, r5    | ror-and r8, r7, 8, r4     | rol-and r9, r8, 8, r5     | ror-and r10, r8, 8, r4    | nop                       | nop                       | nop            | nop
    xor r7, r7, r8           | xor r8, r9, r10           | nop                       | nop                       | nop                       | nop                       | nop            | nop
    st r7, message-8(r6)     | st r8, message-4(r6)      | bne r6, r0, loop_1        | nop                       | nop                       | nop                       | nop            | nop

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
    ld r1, constant_ffff0000 | ld r2, constant_ffff      | li r3, 192                | ld r4, constant_ff00ff00  | ld r5, constant_ff00ff    | xor r6, 0, 0              | nop            | nop
loop_1:
    ld r7, message(r6)       | ld r8, message+4(r6)      | xor r9, 0, 0              | nop                       | nop                       | nop                       | nop            | nop
    rol-and r7, r7, 8, r5    | ror-and r8, r7, 8, r4     | rol-and r10, r8, 8, r5    | ror-and r11, r8, 8, r4    | nop                       | nop                       | nop            | nop
    xor r7, r7, r8           | xor r8, r10, r11          | xor-ror r10, r7, r8, 16   | xor-ror r11, r10, r11, 16 | nop                       | nop                       | nop            | nop
rounds_4:
    .rounds 1 bound 12
    ld r12, round_keys(r9)   | ld r13, round_keys+4(r9)  | ld r14, round_keys+8(r9)  | ld r15, round_keys+12(r9) | ld r16, round_keys+16(r9) | ld r17, round_keys+20(r9) | add r9, r9, 24 | nop
    mulmod r8, r10, r12      | mulmod r10, r8, r15       | add r12, r7, r13          | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    add-xor r7, r11, r14, r8 | add-xor r13, r7, r13, r10 | nop                       | nop                       | nop                       | nop                       | nop            | nop
    mulmod r7, r7, r16       | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    add r13, r13, r7         | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    mulmod r13, r13, r17     | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    xor r10, r8, r13         | add-xor r7, r11, r14, r13 | add-xor r11, r7, r13, r12 | add-xor r8, r7, r13, r10  | bne r9, r3, rounds_4      | nop                       | nop            | nop
    add r6, r6, 8            | ld r9, round_keys+192     | ld r12, round_keys+196    | ld r13, round_keys+200    | ld r14, round_keys+204    | nop                       | nop            | nop
    mulmod r7, r10, r9       | mulmod r8, r8, r14        | add r9, r7, r13           | add-and r10, r11, r12, r2 | nop                       | nop                       | nop            | nop
    rol-and r9, r9, 16, r1   | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    nop                      | nop                       | nop                       | nop                       | nop                       | nop                       | nop            | nop
    rol-xor r7, r7, 16, r10  | xor r8, r9, r8            | nop                       | nop                       | nop                       | nop                       | nop            | nop
    rol-and r7, r7, 8, r5    | ror-and r8, r7, 8, r4     | rol-and r9, r8, 8, r5     | ror-and r10, r8, 8, r4    | nop                       | nop                       | nop            | nop
    xor r7, r7, r8           | xor r8, r9, r10           | nop                       | nop                       | nop                       | nop                       | nop            | nop
    st r7, message-8(r6)     | st r8, message-4(r6)      | bne r6, r0, loop_1        | nop                       | nop                       | nop                       | nop            | nop
