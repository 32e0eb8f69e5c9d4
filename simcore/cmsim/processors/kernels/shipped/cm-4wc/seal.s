; seal on cm-4wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ff00ff00   | ld r2, constant_ff00ff     | ld r3, iv                  | li r4, -1024
    li r3, 1023                | rol-and r5, r3, 8, r2      | ror-and r6, r3, 8, r1      | li r7, 63
    ld r8, constant_3ffffff    | li r9, -3                  | li r10, 2044               | li r11, 1024
    add-and r3, r0, r3, r4     | xor r4, r5, r6             | ld r5, segment             | xor r6, 0, 0
loop_4:
    sub r12, r0, r6            | ld r13, r+8(r5)            | ld r14, r+12(r5)           | ld r15, r+16(r5)
    sub r13, r11, r12          | xor r16, r12, r11          | ld r17, r+20(r5)           | xor r18, r13, r4
    ror-and r13, r13, 31, 1    | ror-xor r14, r4, 8, r14    | ror-xor r15, r4, 16, r15   | ror-xor r17, r4, 24, r17
    sub-and r13, 0, r13, r16   | xor r16, r9, 0             | nop                        | nop
    xor r12, r12, r13          | nop                        | nop                        | nop
loop_9:
    add r16, r16, 1            | and r13, r18, r10          | nop                        | nop
    ld r13, t(r13)             | nop                        | nop                        | nop
    add-and r19, r14, r13, r10 | nop                        | nop                        | nop
    add r13, r14, r13          | ror r19, r18, 9            | ld r20, t(r19)             | nop
    add-and r21, r15, r20, r10 | nop                        | nop                        | nop
    add r20, r15, r20          | ld r21, t(r21)             | xor r22, r17, 0            | nop
    add r17, r17, r21          | ror r15, r20, 9            | add-and r20, r17, r21, r10 | xor r21, r15, 0
    ld r14, t(r20)             | ror r17, r17, 9            | xor r20, r14, 0            | xor r23, r18, 0
    ror r14, r13, 9            | add r18, r19, r14          | xor r13, r21, 0            | bne r16, 0, loop_9
    xor r16, 0, 0              | xor r19, 0, 0              | xor r20, r20, 0            | xor r21, r22, 0
    xor r14, r15, 0            | xor r15, r23, 0            | xor r17, r17, 0            | xor r22, r14, 0
    xor r13, r13, 0            | xor r18, r18, 0            | nop                        | nop
rounds_21:
    .rounds 1 bound 17
    and r13, r18, r10          | add r23, r6, r19           | xor r24, r21, 0            | xor r21, r13, 0
    ld r15, t(r13)             | add r19, r19, 16           | xor r25, r20, 0            | xor r26, r15, 0
    ror r18, r18, 9            | add r20, r22, r15          | nop                        | nop
    xor-and r17, r20, r18, r10 | xor r27, r17, 0            | nop                        | nop
    add-xor r15, r22, r15, r18 | xor-ror r22, r20, r18, 9   | ld r20, t(r17)             | nop
    add r16, r16, 16           | xor-add r14, r14, r20, r22 | nop                        | nop
    add-and r13, r13, r14, r10 | ror r14, r14, 9            | ld r28, s-12(r16)          | nop
    ld r21, t(r13)             | xor r20, r21, 0            | nop                        | nop
    add r21, r27, r21          | add-xor r27, r27, r21, r14 | nop                        | nop
    add-and r17, r17, r27, r10 | xor-ror r27, r21, r14, 9   | nop                        | nop
    ld r21, t(r17)             | ld r29, message+8(r23)     | nop                        | nop
    xor-add r18, r18, r21, r27 | xor r21, r26, 0            | nop                        | nop
    add-and r13, r13, r18, r10 | nop                        | nop                        | nop
    ld r26, t(r13)             | nop                        | nop                        | nop
    ror-xor r15, r15, 9, r26   | xor-ror r22, r22, r26, 9   | nop                        | nop
    add-and r15, r17, r15, r10 | add r17, r22, r28          | nop                        | nop
    ror r17, r18, 9            | ld r18, t(r15)             | rol-and r26, r17, 8, r2    | ror-and r28, r17, 8, r1
    add r14, r14, r18          | ld r18, s-8(r16)           | ld r26, message(r23)       | xor r28, r26, r28
    add-and r13, r13, r14, r10 | ror-xor r18, r14, 9, r18   | xor r26, r26, r28          | ld r28, message+4(r23)
    ld r13, t(r13)             | st r26, message(r23)       | rol-and r18, r18, 8, r2    | ror-and r26, r18, 8, r1
    xor r13, r27, r13          | xor-ror r18, r27, r13, 9   | ld r26, s-4(r16)           | xor-xor r27, r18, r26, r28
    add-and r13, r15, r13, r10 | add r15, r18, r26          | st r27, message+4(r23)     | ld r26, message+12(r23)
    ld r13, t(r13)             | ld r15, s(r16)             | rol r27, r15, 8            | ror r28, r15, 8
    add r30, r17, r13          | add-xor r13, r17, r13, r15 | ror-xor r14, r14, 9, r24   | xor r15, r24, 0
    and-xor r13, r27, r2, r29  | rol-and r18, r13, 8, r2    | ror-and r27, r13, 8, r1    | xor r17, r18, r25
    and-xor r18, r28, r1, r13  | xor-xor r25, r26, r18, r27 | add r22, r22, r25          | xor r13, r25, 0
    st r18, message+8(r23)     | st r25, message+12(r23)    | add r18, r30, r24          | bne r16, r12, rounds_21
    add r6, r6, r11            | add r5, r5, 16             | nop                        | nop
    ror-and r12, r5, 6, r8     | and r5, r5, r7             | nop                        | nop
    add r4, r4, r12            | bne r6, r3, loop_4         | nop                        | nop
    rol-and r0, r4, 8, r2      | ror-and r1, r4, 8, r1      | st r5, segment             | nop
    xor r0, r0, r1             | nop                        | nop                        | nop
    st r0, iv                  | nop                        | nop                        | nop
