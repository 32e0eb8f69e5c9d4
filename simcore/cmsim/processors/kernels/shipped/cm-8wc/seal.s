; seal on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher seal
.block 16

.kernel stream encrypt
.context iv 4
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context segment 4
.context r 80
.context t 2060
.context s 1040
.table constant_3ffffff
    .word 0x03ffffff
    ld r1, constant_ff00ff00   | ld r2, constant_ff00ff     | ld r3, iv                 | li r4, -1024              | li r5, 1023              | li r6, 63                | ld r7, constant_3ffffff | li r8, -3
    rol-and r3, r3, 8, r2      | ror-and r4, r3, 8, r1      | li r5, 2044               | li r9, 1024               | add-and r10, r0, r5, r4  | ld r11, segment          | xor r12, 0, 0           | nop
    xor r3, r3, r4             | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
loop_3:
    sub r4, r0, r12            | ld r13, r+8(r11)           | ld r14, r+12(r11)         | ld r15, r+16(r11)         | ld r16, r+20(r11)        | xor r17, r8, 0           | nop                     | nop
    sub r13, r9, r4            | xor r14, r4, r9            | xor r15, r13, r3          | ror-xor r16, r3, 8, r14   | ror-xor r18, r3, 16, r15 | ror-xor r19, r3, 24, r16 | nop                     | nop
    ror-and r13, r13, 31, 1    | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    sub-and r13, 0, r13, r14   | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    xor r4, r4, r13            | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
loop_8:
    add r17, r17, 1            | and r13, r15, r5           | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    ld r13, t(r13)             | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    add-and r14, r16, r13, r5  | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    add r13, r16, r13          | ld r14, t(r14)             | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    add-and r20, r18, r14, r5  | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    add r14, r18, r14          | ld r20, t(r20)             | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    ror r20, r15, 9            | add r21, r19, r20          | add-and r22, r19, r20, r5 | nop                       | nop                      | nop                      | nop                     | nop
    ror r16, r13, 9            | ror r18, r14, 9            | ld r13, t(r22)            | xor r14, r19, 0           | xor r22, r16, 0          | xor r23, r15, 0          | xor r24, r18, 0         | nop
    add r15, r20, r13          | ror r19, r21, 9            | bne r17, 0, loop_8        | nop                       | nop                      | nop                      | nop                     | nop
    xor r13, 0, 0              | xor r14, r15, 0            | xor r15, r18, 0           | xor r17, r19, 0           | xor r18, 0, 0            | xor r19, r14, 0          | xor r20, r22, 0         | xor r21, r23, 0
    xor r16, r24, 0            | xor r22, r16, 0            | nop                       | nop                       | nop                      | nop                      | nop                     | nop
rounds_19:
    .rounds 1 bound 16
    add r13, r13, 16           | and r23, r14, r5           | ld r24, s+16(r13)         | nop                       | nop                      | nop                      | nop                     | nop
    ror r14, r14, 9            | ld r25, t(r23)             | add r26, r12, r18         | nop                       | nop                      | nop                      | nop                     | nop
    add r22, r22, r25          | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    xor-and r25, r22, r14, r5  | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    xor-ror r22, r22, r14, 9   | ld r27, t(r25)             | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    xor-add r15, r15, r27, r22 | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    add-and r23, r23, r15, r5  | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    ror r15, r15, 9            | ld r27, t(r23)             | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    add-xor r17, r17, r27, r15 | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    add-and r25, r25, r17, r5  | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    ror r17, r17, 9            | ld r27, t(r25)             | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    xor-add r14, r14, r27, r17 | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    add-and r14, r23, r14, r5  | ror r23, r14, 9            | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    ld r27, t(r14)             | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    xor-add r22, r22, r27, r25 | xor-ror r25, r22, r27, 9   | ld r27, s-12(r13)         | nop                       | nop                      | nop                      | nop                     | nop
    and r22, r22, r5           | add r27, r25, r27          | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    ld r28, t(r22)             | ld r29, message(r26)       | rol-and r30, r27, 8, r2   | nop                       | nop                      | nop                      | nop                     | nop
    add r15, r15, r28          | ror r27, r27, 8            | xor r28, r29, r30         | nop                       | nop                      | nop                      | nop                     | nop
    add-and r14, r14, r15, r5  | ror r27, r15, 9            | ld r28, s-8(r13)          | and-xor r29, r27, r1, r28 | nop                      | nop                      | nop                     | nop
    ld r14, t(r14)             | ld r30, message+4(r26)     | xor-rol r31, r27, r28, 8  | nop                       | nop                      | nop                      | nop                     | nop
    xor-add r14, r17, r14, r22 | xor-ror r17, r17, r14, 9   | xor-ror r22, r27, r28, 8  | and-xor r27, r31, r2, r30 | nop                      | nop                      | nop                     | nop
    and r14, r14, r5           | ld r22, s-4(r13)           | and-xor r27, r22, r1, r27 | nop                       | nop                      | nop                      | nop                     | nop
    ld r14, t(r14)             | add r22, r17, r22          | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    add r14, r23, r14          | add-xor r22, r23, r14, r24 | ld r23, message+8(r26)    | rol-and r24, r22, 8, r2   | ror-and r28, r22, 8, r1  | ld r30, message+12(r26)  | nop                     | nop
    xor-xor r22, r23, r24, r28 | rol-and r23, r22, 8, r2    | ror-and r24, r22, 8, r1   | add r14, r14, r19         | xor r28, r19, 0          | xor r31, r20, 0          | nop                     | nop
    xor-xor r23, r30, r23, r24 | ror-xor r15, r15, 9, r28   | xor r17, r17, r31         | add r18, r18, 16          | xor r19, r21, 0          | xor r20, r16, 0          | xor r21, r19, 0         | xor r16, r20, 0
    st r29, message(r26)       | st r27, message+4(r26)     | st r22, message+8(r26)    | st r23, message+12(r26)   | add r22, r25, r31        | bne r13, r4, rounds_19   | nop                     | nop
    add r12, r12, r9           | add r4, r11, 16            | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    ror-and r4, r4, 6, r7      | and r11, r4, r6            | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    add r3, r3, r4             | bne r12, r10, loop_3       | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    rol-and r0, r3, 8, r2      | ror-and r1, r3, 8, r1      | st r11, segment           | nop                       | nop                      | nop                      | nop                     | nop
    xor r0, r0, r1             | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
    st r0, iv                  | nop                        | nop                       | nop                       | nop                      | nop                      | nop                     | nop
