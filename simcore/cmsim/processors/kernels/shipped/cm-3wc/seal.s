; seal on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 63                  | ld r2, constant_3ffffff    | li r3, -3
    li r4, 2044                | li r5, 1024                | ld r6, constant_ff00ff00
    ld r7, constant_ff00ff     | li r8, -1024               | li r9, 1023
    add-and r8, r0, r9, r8     | ld r9, iv                  | ld r10, segment
    rol-and r9, r9, 8, r7      | ror-and r11, r9, 8, r6     | xor r12, 0, 0
    xor r9, r9, r11            | nop                        | nop
loop_6:
    sub r11, r0, r12           | ld r13, r+8(r10)           | ld r14, r+12(r10)
    sub r15, r5, r11           | xor r16, r11, r5           | ld r17, r+16(r10)
    ror-and r13, r15, 31, 1    | ld r15, r+20(r10)          | xor r18, r13, r9
    sub-and r13, 0, r13, r16   | ror-xor r14, r9, 8, r14    | ror-xor r16, r9, 16, r17
    xor r11, r11, r13          | ror-xor r13, r9, 24, r15   | xor r15, r3, 0
loop_11:
    add r15, r15, 1            | and r17, r18, r4           | nop
    ld r17, t(r17)             | xor r19, r13, 0            | nop
    add-and r20, r14, r17, r4  | nop                        | nop
    add r14, r14, r17          | ld r17, t(r20)             | xor r20, r14, 0
    ror r17, r18, 9            | add r21, r16, r17          | add-and r22, r16, r17, r4
    ld r21, t(r22)             | ror r16, r21, 9            | xor r22, r16, 0
    ror r14, r14, 9            | add r13, r13, r21          | add-and r21, r13, r21, r4
    ld r18, t(r21)             | xor r21, r18, 0            | xor r22, r22, 0
    add r18, r17, r18          | ror r13, r13, 9            | bne r15, 0, loop_11
    xor r14, 0, 0              | xor r15, r14, 0            | xor r17, r20, 0
    xor r13, r16, 0            | xor r16, r13, 0            | xor r20, r21, 0
    xor r18, r18, 0            | xor r19, 0, 0              | xor r21, r19, 0
    xor r22, r22, 0            | nop                        | nop
rounds_24:
    .rounds 1 bound 22
    and r23, r18, r4           | nop                        | nop
    ror r18, r18, 9            | ld r24, t(r23)             | nop
    add-xor r13, r15, r24, r18 | xor r25, r13, 0            | xor r26, r19, 0
    add r13, r15, r24          | and r15, r13, r4           | nop
    xor-ror r13, r13, r18, 9   | ld r24, t(r15)             | nop
    xor-add r17, r25, r24, r13 | xor r24, r17, 0            | nop
    add-and r17, r23, r17, r4  | ror r22, r17, 9            | xor r23, r22, 0
    ld r19, t(r17)             | add r25, r12, r19          | nop
    add r16, r16, r19          | add-xor r19, r16, r19, r22 | ld r27, message(r25)
    add r14, r14, 16           | add-and r15, r15, r19, r4  | nop
    xor-ror r16, r16, r22, 9   | ld r19, t(r15)             | nop
    xor-add r18, r18, r19, r16 | nop                        | nop
    add-and r17, r17, r18, r4  | nop                        | nop
    ld r19, t(r17)             | ld r28, s-12(r14)          | nop
    xor-add r13, r13, r19, r15 | xor-ror r15, r13, r19, 9   | nop
    and r19, r13, r4           | add r13, r15, r28          | add r15, r15, r24
    ld r13, t(r19)             | rol-and r28, r13, 8, r7    | ror-and r29, r13, 8, r6
    add r13, r22, r13          | ld r22, s-8(r14)           | xor-xor r27, r27, r29, r28
    add-and r22, r17, r13, r4  | ror-xor r23, r13, 9, r22   | xor r17, r23, 0
    ror r18, r18, 9            | ld r22, t(r22)             | ror-xor r13, r13, 9, r21
    xor-ror r27, r16, r22, 9   | ld r28, s-4(r14)           | st r27, message(r25)
    xor-add r16, r16, r22, r19 | add r19, r27, r28          | rol-and r22, r23, 8, r7
    and r16, r16, r4           | rol-and r19, r19, 8, r7    | ror r28, r19, 8
    ld r19, message+4(r25)     | ror-and r23, r23, 8, r6    | and-xor r28, r28, r6, r19
    ld r16, t(r16)             | ld r19, s(r14)             | xor-xor r22, r19, r22, r23
    add-xor r19, r18, r16, r19 | st r22, message+4(r25)     | ld r22, message+12(r25)
    ld r19, message+8(r25)     | rol-and r23, r19, 8, r7    | ror-and r29, r19, 8, r6
    add r18, r18, r16          | xor r19, r19, r28          | xor r28, r20, 0
    xor-xor r22, r22, r29, r23 | xor r16, r27, r24          | xor r20, r21, 0
    st r19, message+8(r25)     | st r22, message+12(r25)    | add r18, r18, r21
    add r19, r26, 16           | xor r21, r28, 0            | xor r22, r24, 0
    bne r14, r11, rounds_24    | nop                        | nop
    add r12, r12, r5           | add r10, r10, 16           | nop
    ror-and r11, r10, 6, r2    | and r10, r10, r1           | nop
    add r9, r9, r11            | bne r12, r8, loop_6        | nop
    rol-and r0, r9, 8, r7      | ror-and r1, r9, 8, r6      | st r10, segment
    xor r0, r0, r1             | nop                        | nop
    st r0, iv                  | nop                        | nop
