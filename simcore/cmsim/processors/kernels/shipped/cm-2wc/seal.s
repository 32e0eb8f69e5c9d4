; seal on cm-2wc, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, 63                  | ld r2, constant_3ffffff
    li r3, 2044                | li r4, 1024
    ld r5, constant_ff00ff00   | ld r6, constant_ff00ff
    li r7, -1024               | li r8, 1023
    add-and r7, r0, r8, r7     | ld r8, iv
    rol-and r8, r8, 8, r6      | ror-and r9, r8, 8, r5
    xor r8, r8, r9             | ld r9, segment
    xor r10, 0, 0              | nop
loop_8:
    sub r11, r0, r10           | nop
    sub r12, r4, r11           | xor r13, r11, r4
    ror-and r12, r12, 31, 1    | nop
    sub-and r12, 0, r12, r13   | ld r13, r+8(r9)
    xor r11, r11, r12          | ld r12, r+12(r9)
    ld r14, r+16(r9)           | ld r15, r+20(r9)
    xor r12, r13, r8           | ror-xor r13, r8, 8, r12
    ror-xor r14, r8, 16, r14   | ror-xor r15, r8, 24, r15
    xor r16, 0, 0              | xor r17, r12, 0
    xor r18, r13, 0            | xor r19, r14, 0
    xor r20, r15, 0            | nop
loop_19:
    and r17, r12, r3           | add r16, r16, 1
    ld r17, t(r17)             | ror r21, r12, 9
    add-and r17, r13, r17, r3  | add r19, r13, r17
    ld r13, t(r17)             | xor r18, r13, 0
    add r17, r14, r13          | add-and r13, r14, r13, r3
    ld r19, t(r13)             | ror r13, r19, 9
    add r22, r15, r19          | xor r20, r14, 0
    add-and r17, r15, r19, r3  | ror r14, r17, 9
    ld r12, t(r17)             | xor r19, r12, 0
    add r12, r21, r12          | xor r17, r15, 0
    ror r15, r22, 9            | bne r16, 3, loop_19
    xor r16, 0, 0              | nop
rounds_31:
    .rounds 1 bound 33
    ld r21, s+4(r16)           | ld r22, s+8(r16)
    ld r23, s+12(r16)          | ld r24, s+16(r16)
    add r25, r10, r16          | and r26, r12, r3
    ror r12, r12, 9            | ld r27, t(r26)
    add-xor r13, r13, r27, r12 | add r16, r16, 16
    and r13, r13, r3           | ror r27, r13, 9
    ld r28, t(r13)             | nop
    xor-add r14, r14, r28, r27 | nop
    add-and r14, r26, r14, r3  | ror r26, r14, 9
    ld r28, t(r14)             | nop
    add-xor r15, r15, r28, r26 | nop
    add-and r13, r13, r15, r3  | ror r15, r15, 9
    ld r28, t(r13)             | nop
    xor-add r12, r12, r28, r15 | nop
    add-and r12, r14, r12, r3  | ror r14, r12, 9
    ld r28, t(r12)             | nop
    xor r27, r27, r28          | nop
    add-and r13, r13, r27, r3  | ror r27, r27, 9
    ld r28, t(r13)             | nop
    add r26, r26, r28          | nop
    add-and r12, r12, r26, r3  | ror r26, r26, 9
    ld r12, t(r12)             | nop
    xor r12, r15, r12          | nop
    add-and r12, r13, r12, r3  | ror r15, r12, 9
    ld r12, t(r12)             | add r13, r27, r21
    add r12, r14, r12          | xor r14, r26, r22
    add r21, r15, r23          | xor r22, r12, r24
    ld r23, message(r25)       | rol-and r24, r13, 8, r6
    ror-and r13, r13, 8, r5    | nop
    xor-xor r13, r24, r13, r23 | ld r23, message+4(r25)
    rol-and r14, r14, 8, r6    | ror-and r24, r14, 8, r5
    xor-xor r13, r14, r24, r23 | st r13, message(r25)
    ld r14, message+8(r25)     | rol-and r23, r21, 8, r6
    ror-and r13, r21, 8, r5    | st r13, message+4(r25)
    xor-xor r13, r23, r13, r14 | ld r14, message+12(r25)
    rol-and r21, r22, 8, r6    | ror-and r22, r22, 8, r5
    xor-xor r13, r21, r22, r14 | st r13, message+8(r25)
    st r13, message+12(r25)    | add r12, r12, r17
    add r13, r27, r18          | xor r14, r26, r17
    xor r21, r17, 0            | xor r15, r15, r18
    xor r22, r18, 0            | xor r17, r19, 0
    xor r18, r20, 0            | xor r19, r21, 0
    xor r20, r22, 0            | bne r16, r11, rounds_31
    add r10, r10, r4           | add r9, r9, 16
    ror-and r11, r9, 6, r2     | and r9, r9, r1
    add r8, r8, r11            | bne r10, r7, loop_8
    rol-and r0, r8, 8, r6      | ror-and r1, r8, 8, r5
    xor r0, r0, r1             | st r9, segment
    st r0, iv                  | nop
